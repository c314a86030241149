import assert from "node:assert/strict";
import { test } from "node:test";
import { chanceAgainstRandom, findCounterexample, grundyValues, odds } from "nimsum";
import { KAYLES, NIM, refuses, times } from "./support/checks.js";
import { positions } from "./support/oracle.js";

const HUGE = 10n ** 18n;
const assertNear = (actual, expected) => assert.ok(Math.abs(actual / expected - 1) < 1e-12, `${actual}`);

/** The XOR of values is 0 in the mean, over all masks, of (the piles' sum of signs) ^ count. */
function zeroXors(values, count) {
  const masks = 2 ** Math.max(...values).toString(2).length;
  const sign = (bits) => (bits ? -sign(bits & (bits - 1)) : 1);
  const signSums = times(masks, (mask) => values.reduce((total, value) => total + sign(value & mask), 0));
  return signSums.reduce((total, signs) => total + BigInt(signs) ** BigInt(count), 0n) / BigInt(masks);
}

test("1,000 piles up to 10^18", () => {
  const whole = { pileCount: 1000, max: 2n ** 59n - 1n };
  for (const game of ["nim", "anti-nim", "staircase"]) {
    assert.equal(odds({ game }, whole).losing, 2n ** (59n * 999n));
    const { winning, losing, total } = odds({ game }, { pileCount: 1000, min: 12345, max: HUGE });
    assert.equal(total, (HUGE - 12344n) ** 1000n);
    assert.equal(winning + losing, total);
  }
  // With an even count, a shared high part cancels.
  const shifted = odds(NIM, { pileCount: 1000, min: HUGE + 3n, max: HUGE + 100n });
  const lowParts = times(98, (index) => index + 3);
  assert.equal(shifted.losing, zeroXors(lowParts, 1000));
});

test("Nim-k with 20 piles up to 10^18", () => {
  const rules = { game: "nim-k", k: 2 };
  const balancedColumns = 1n + 1140n + 38760n + 167960n + 125970n + 15504n + 190n;
  assert.equal(odds(rules, { pileCount: 20, max: 2n ** 59n - 1n }).losing, balancedColumns ** 59n);
  for (const k of [2, 3, 7, 19]) {
    assert.equal(odds({ game: "nim-k", k }, { pileCount: 20, max: HUGE }).total, (HUGE + 1n) ** 20n);
  }
  assert.equal(odds({ game: "nim-k", k: 19 }, { pileCount: 20, max: HUGE }).losing, HUGE + 1n);
});

test("Grundy values with 1,000 piles up to 10^4", () => {
  for (const rules of [KAYLES, { game: "subtraction", set: "squares" }]) {
    const values = [...grundyValues(rules, 10_000)];
    assert.equal(odds(rules, { pileCount: 1000, max: 10_000 }).losing, zeroXors(values, 1000));
  }
  for (const rules of [{ game: "split" }, { game: "split", misere: true }, { ...KAYLES, code: "lasker" }]) {
    assert.equal(odds(rules, { pileCount: 1000, max: 10_000 }).total, 10_001n ** 1000n);
  }
});

test("500,000 piles of two choices each", () => {
  const choices = times(500_000, (index) => [0, 2 ** (index % 50)]);
  const { losing, total, winProbability } = odds(NIM, { choices });
  assert.ok(total === 2n ** 500_000n && losing === total >> 50n);
  assert.equal(winProbability, 1 - 2 ** -50);
});

test("from a lost position of n stones, the best play loses with chance 1/(n − 1)!!", () => {
  assertNear(chanceAgainstRandom(NIM, [1, 2, 3]).lose, 1 / 15);
  assertNear(chanceAgainstRandom(NIM, [2, 4, 6]).lose, 1 / 10395);
  const tiny = times(40, (index) => 2 * index + 1).reduce((chance, odd) => chance / odd, 1);
  assertNear(chanceAgainstRandom(NIM, [40, 40]).lose, tiny);
  assert.deepEqual(chanceAgainstRandom(NIM, [HUGE, 1n]), { win: 1, lose: 0 });
});

test("counterexamples are sought by fewest piles, then fewest stones, then dictionary order", () => {
  const stones = (piles) => piles.reduce((total, size) => total + size);
  const xorWins = (piles) => piles.reduce((xor, size) => xor ^ size) !== 0;
  const asked = [];
  const spy = (piles) => asked.push(piles) > 0 && xorWins(piles);
  assert.equal(findCounterexample(NIM, spy), null);
  const inOrder = (count) => positions(count, 12).sort((a, b) => stones(a) - stones(b));
  assert.deepEqual(asked, [1, 2, 3].flatMap(inOrder));
  assert.deepEqual(findCounterexample({ game: "nim-k", k: 2 }, xorWins), { piles: [1, 1], outcome: "win" });
  assert.deepEqual(findCounterexample({ game: "anti-nim" }, xorWins), { piles: [0], outcome: "win" });
});

test("a guess must give a boolean, and may spoil its argument", () => {
  for (const answer of [1, "win", undefined, Promise.resolve(true)]) {
    refuses(() => findCounterexample(NIM, () => answer), { code: "invalid-input", field: "guess" });
  }
  const spoiler = (piles) => piles.splice(0).some((size) => size > 0);
  assert.deepEqual(findCounterexample(NIM, spoiler), { piles: [1, 1], outcome: "lose" });
});

test("a hundred piles of Nim-k are counted on the default budget, wherever their range starts", () => {
  const lost = (min, max) => odds({ game: "nim-k", k: 3 }, { pileCount: 100, min, max }).losing;
  const counts = [0, 1, 2, 123].map((min) => lost(min, 1000));
  assert.ok(lost(1, 10n ** 18n) > counts[0]);
  assert.deepEqual(
    counts,
    [...new Set(counts)].sort((a, b) => (a < b ? 1 : -1)),
  );
  // A column that all hundred piles share is balanced, as 4 divides 100.
  assert.equal(lost(1025, 2024), counts[1]);
});
