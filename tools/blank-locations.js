/** Rust's `Location`: a path's address and length, then a line and a column. */
const LOCATION_BYTES = 16;
const PATH = /^[ -~]+\.rs$/;
const LONGEST_PATH = 400;

/**
 * Zeroes each record of where a panic could arise, and the path that it names. Nothing reads them once the
 * panics are stubbed, but no tool drops unread data. The paths would also tell of the machine that built it.
 * @param {Buffer} data The read-only data, which is changed in place.
 * @param {number} base Its address in memory.
 * @returns {number} How many records there were.
 */
export function blankLocations(data, base) {
  /** @type {[start: number, end: number][]} */
  const spans = [];
  for (let at = -base & 3; at + LOCATION_BYTES <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at) - base, data.readUInt32LE(at + 4)];
    const isText = start >= 0 && length < LONGEST_PATH && start + length <= data.length;
    if (isText && PATH.test(data.toString("latin1", start, start + length)))
      spans.push([at, at + LOCATION_BYTES], [start, start + length]);
  }
  for (const [start, end] of spans) data.fill(0, start, end);
  return spans.length / 2;
}
