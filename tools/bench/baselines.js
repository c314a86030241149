// What a programmer would write in plain JavaScript.

/**
 * @param {number[]} members ascending
 * @param {number} upTo
 */
export function plainMex(members, upTo) {
  const set = Int32Array.from(members);
  const values = new Uint32Array(upTo + 1);
  const seenAt = new Int32Array(set.length + 2);
  for (let size = 1; size <= upTo; size++) {
    for (let index = 0; index < set.length; index++) {
      const left = size - /** @type {number} */ (set[index]);
      if (left < 0) break;
      seenAt[/** @type {number} */ (values[left])] = size;
    }
    let value = 0;
    while (seenAt[value] === size) value++;
    values[size] = value;
  }
  return values;
}

/** @param {number[]} piles */
export function columnSums(piles) {
  const sums = [];
  for (let bit = 0; bit < 32; bit++) {
    let ones = 0;
    for (let index = 0; index < piles.length; index++) {
      const size = /** @type {number} */ (piles[index]);
      ones += (size >>> bit) & 1;
    }
    sums.push(ones);
  }
  return sums;
}

/** @param {BigUint64Array} piles */
export function bigXor(piles) {
  let xor = 0n;
  for (let index = 0; index < piles.length; index++) xor ^= /** @type {bigint} */ (piles[index]);
  return xor;
}

/** @param {number[]} piles */
export function smallXor(piles) {
  let xor = 0;
  for (let index = 0; index < piles.length; index++) xor ^= /** @type {number} */ (piles[index]);
  return xor;
}

/** @param {string} text */
export function splitAndXor(text) {
  const words = text.trim().split(/\s+/);
  let xor = 0;
  for (let index = 1; index < words.length; index++) xor ^= Number(words[index]);
  return xor ? "win\n" : "lose\n";
}
