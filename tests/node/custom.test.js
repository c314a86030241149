import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { KAYLES, refuses, times } from "./support/checks.js";

const { grundyValues, solve } = nimsum;
const custom = (moves) => ({ game: "custom", moves });

test("moves may repeat, hold zeros and come in any order", () => {
  const untidy = custom((size) =>
    [1, 2].flatMap((take) => times(Math.max(size - take + 1, 0), (left) => [left, 0, size - take - left])),
  );
  assert.deepEqual(grundyValues(untidy, 100), grundyValues(KAYLES, 100));
  assert.deepEqual(nimsum.countMoves(untidy, [7, 2]), nimsum.countMoves(KAYLES, [7, 2]));
  const emptying = custom(() => [[], [0, 0]]);
  assert.deepEqual(nimsum.legalMoves(emptying, [4]), [[{ pile: 0, to: [0] }]]);
});

test("a move that does not shrink the pile, or is not a list of piles, is refused", () => {
  const stuck = custom((size) => [[size === 3 ? 3 : 0]]);
  refuses(() => solve(stuck, [5]), { code: "invalid-input", field: "moves", message: /pile of 3 leaves 3/ });
  for (const listed of [undefined, 1, [1], [[-1]], [[0.5]], [["0"]], [null], Promise.resolve([])]) {
    const rules = custom(() => listed);
    refuses(() => solve(rules, [5]), { code: "invalid-input", field: "moves" });
  }
});

test("whatever a caller's function throws passes through unchanged", () => {
  const lookalike = { reason: "budget" };
  for (const thrown of [new RangeError("mine"), new WebAssembly.RuntimeError("mine"), lookalike, undefined]) {
    const fail = () => {
      throw thrown;
    };
    for (const call of [
      () => solve(custom(fail), [5]),
      () => nimsum.isLegal(custom(fail), [5], [{ pile: 0, to: [1] }]),
      () => nimsum.findCounterexample(KAYLES, fail),
      () => nimsum.randomMove(KAYLES, [5], { random: fail }),
    ]) {
      // Enough to exhaust the wasm's stack if each leaked a frame.
      for (let round = 0; round < 1000; round++) assert.throws(call, (caught) => caught === thrown);
    }
  }
  assert.equal(solve(KAYLES, [5]).grundy, 4);
});

test("a function may call back in, and be refused there", () => {
  const piles = [6, 9, 4];
  const borrowed = custom((size) => {
    refuses(() => nimsum.nim([-1]), { field: "piles[0]" });
    solve(
      custom((inner) => [[inner - 1]]),
      [size, 7, 7, 7],
    );
    return nimsum.legalMoves(KAYLES, [size]).map(([{ to }]) => to);
  });
  assert.deepEqual(nimsum.explain(borrowed, piles).rows, nimsum.explain(KAYLES, piles).rows);
});

test("endless calling back in fails like any endless recursion, and does no harm", () => {
  const endless = custom((size) => solve(endless, [size]));
  assert.throws(() => solve(endless, [1]));
  assert.equal(solve(KAYLES, [5]).grundy, 4);
});

test("tables are never kept, since the function may change", async () => {
  let take = 1;
  const rules = custom((size) => (size >= take ? [[size - take]] : []));
  await nimsum.prepare(rules, [5]);
  assert.deepEqual([...grundyValues(rules, 5)], [0, 1, 0, 1, 0, 1]);
  take = 2;
  assert.deepEqual([...grundyValues(rules, 5)], [0, 0, 1, 1, 0, 0]);
  assert.equal(nimsum.period(rules), null);
});

test("a function that changes within a call cannot crash it, or win with no move", () => {
  let calls = 0;
  const fickle = {
    ...custom((size) => times(calls++ % 3, (index) => [index % size, size - 1])),
    misere: true,
  };
  for (const rules of [fickle, { ...fickle, misere: false }]) {
    for (const ask of [solve, nimsum.explain, nimsum.countMoves, nimsum.chanceAgainstRandom]) {
      for (let size = 1; size < 7; size++) {
        try {
          ask(rules, [size, 2]);
        } catch (error) {
          assert.equal(error.reason, "changed-moves");
        }
      }
    }
  }
  const asked = new Set();
  const once = custom((size) => (asked.has(size) || !asked.add(size) ? [] : [[size - 1]]));
  for (const ask of [solve, nimsum.winningMoves]) {
    asked.clear();
    refuses(() => ask(once, [3]), { code: "invalid-input", field: "moves", reason: "changed-moves" });
  }
});

test("a pile that a number would round is refused, and never asked about", () => {
  const lastDigit = custom((size) => [[size % 10]]);
  assert.deepEqual(nimsum.legalMoves(lastDigit, [2 ** 53 - 1]), [[{ pile: 0, to: [1] }]]);
  refuses(() => nimsum.legalMoves(lastDigit, [2n ** 53n + 1n]), { code: "too-large" });
});
