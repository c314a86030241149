import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { KAYLES, LARGEST_PILE, NIM, refuses, times } from "./support/checks.js";

const { antiNim, explain, nim, nimK, solve, split, staircase, subtraction, takeAndBreak } = nimsum;
const change = (pile, ...to) => ({ pile, to });

test("the worked example of Nim-k", () => {
  const solution = { outcome: "win", move: [change(2, 6), change(3, 7)], grundy: null };
  assert.deepEqual(nimK([3, 5, 10, 15], { k: 2 }), solution);
  const row = (size, pile) => {
    return { pile, size, value: size, counted: true, bits: [8, 4, 2, 1].map((bit) => (size & bit) / bit) };
  };
  assert.deepEqual(explain({ game: "nim-k", k: 2 }, [3, 5, 10, 15]), {
    ...solution,
    decidedBy: "columns",
    modulus: 3,
    rows: [3, 5, 10, 15].map(row),
    sums: [2, 2, 3, 3],
    residues: [2, 2, 0, 0],
  });
});

test("Nim-k brings in piles that lack the top bit", () => {
  assert.deepEqual(nimK([1, 2], { k: 2 }).move, [change(0, 0), change(1, 0)]);
  const only = [change(0, 11), change(3, 11)];
  assert.deepEqual(nimsum.winningMoves({ game: "nim-k", k: 2 }, [15, 3, 8, 18]), [only]);
});

test("Nim moves the first pile that can, to its XOR with the sum", () => {
  const piles = [1, 6, 12, 34, 45, 23, 56, 101, 212];
  assert.deepEqual(nim(piles), { outcome: "win", move: [change(8, 212 - 134)], grundy: 154 });
  assert.deepEqual(nim([2, 5, 7, 9, 9, 4]).move, [change(1, 1)]);
  assert.deepEqual(nim([2 ** 32]), { outcome: "win", move: [change(0, 0)], grundy: 2 ** 32 });
});

test("a staircase starts at step 1 or at the ground, and may win from an even step", () => {
  assert.deepEqual(staircase([1]).move, [change(0, 0)]);
  assert.equal(staircase([1], { ground: true }).outcome, "lose");
  assert.deepEqual(staircase([7, 1], { ground: true }).move, [change(0, 8), change(1, 0)]);
  assert.equal(nimsum.winningMoves({ game: "staircase" }, [1, 2, 3]).length, 2);
  const { rows } = explain({ game: "staircase", ground: true }, [99, 2, 99, 1]);
  assert.deepEqual(
    rows.map(({ counted, bits }) => `${counted} ${bits}`),
    ["false ", "true 1,0", "false ", "true 0,1"],
  );
});

test("split gives two piles, zeros included", () => {
  assert.deepEqual(split([1]), { outcome: "win", move: [change(0, 0, 0)], grundy: 1 });
  assert.deepEqual([...nimsum.grundyValues({ game: "split" }, 7)], [0, 1, 2, 4, 7, 8, 11, 13]);
  assert.equal(split([LARGEST_PILE]).grundy, 2n ** 64n - 3n);
});

test("a pile of 10^18 gets its value and move from a period or a formula", () => {
  const size = 10n ** 18n;
  for (const [rules, grundy] of [
    [{ game: "subtraction", set: [2, 5] }, [0n, 0n, 1n, 1n, 0n, 2n, 1n][size % 7n]],
    [{ game: "subtraction", set: "3..1000000000" }, (size % 1000000003n) / 3n],
    [{ game: "subtraction", set: "powers-of-2" }, size % 3n],
    [{ game: "take-and-break", code: "lasker" }, size - 1n],
    [KAYLES, 1n],
  ]) {
    assert.equal(solve(rules, [size]).grundy, grundy);
    const piles = [size + 1n, 2n * size];
    const { move } = solve(rules, piles);
    assert.equal(solve(rules, move ? nimsum.play(rules, piles, move) : piles).outcome, "lose");
  }
});

test("misère play: an end with no move is a win, and Kayles needs a search", () => {
  assert.deepEqual(nim([]), { outcome: "lose", move: null, grundy: 0 });
  assert.deepEqual(antiNim([0, 0]), { outcome: "win", move: null, grundy: null });
  assert.equal(takeAndBreak([8], { code: "kayles", misere: true }).outcome, "win");
  assert.equal(takeAndBreak([1, 5], { code: "kayles", misere: true }).outcome, "lose");
  assert.equal(takeAndBreak([40], { code: "kayles", misere: true }).outcome, "win");
  assert.equal(explain({ ...KAYLES, misere: true }, [8]).decidedBy, "search");
  assert.equal(explain({ game: "anti-nim" }, [1, 1, 0]).decidedBy, "misere-endgame");
  assert.equal(explain({ game: "anti-nim" }, [1, 2]).decidedBy, "columns");
});

test("each game's function takes its rules without the game", () => {
  for (const [call, game, options] of [
    [nim, "nim", {}],
    [antiNim, "anti-nim", {}],
    [nimK, "nim-k", { k: 3 }],
    [staircase, "staircase", { ground: true }],
    [subtraction, "subtraction", { set: [2n, 5] }],
    [split, "split", {}],
    [takeAndBreak, "take-and-break", { code: ".77" }],
  ]) {
    for (const given of [options, { ...options, misere: true }]) {
      assert.deepEqual(call([1, 4, 9, 2], given), solve({ game, ...given }, [1, 4, 9, 2]));
    }
  }
});

test("results mirror the piles, which are never changed", () => {
  const numbers = { outcome: "win", move: [change(0, 1)], grundy: 2 };
  const bigints = { outcome: "win", move: [change(0, 1n)], grundy: 2n };
  for (const Kind of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Int32Array, Uint32Array]) {
    assert.deepEqual(nim(Kind.of(9, 3, 4, 5).subarray(1)), numbers);
  }
  for (const piles of [[3, 4n, 5], BigInt64Array.of(3n, 4n, 5n), BigUint64Array.of(3n, 4n, 5n)]) {
    assert.deepEqual(nim(piles), bigints);
    assert.deepEqual(nimsum.play(NIM, piles, numbers.move), [1n, 4n, 5n]);
    assert.deepEqual(nimsum.winningMoves(NIM, piles), [bigints.move]);
    assert.equal(explain(NIM, piles).rows[1].size, 4n);
    assert.equal(piles.join(), "3,4,5");
  }
  assert.deepEqual(nimsum.play(NIM, Object.freeze([3, 4, 5]), bigints.move), [1, 4, 5]);
  assert.equal(nim(new BigInt64Array(0)).grundy, 0n);
});

test("an inexact number is refused, coming in or going out", () => {
  const [safe, advice] = [Number.MAX_SAFE_INTEGER, { code: "too-large", message: /bigints/ }];
  assert.equal(nim([safe]).grundy, safe);
  refuses(() => nim([1, safe + 1]), { ...advice, field: "piles[1]" });
  refuses(() => split([safe]), advice);
  refuses(() => nimsum.play({ game: "staircase" }, [safe, 1], [change(0, 2n ** 53n), change(1, 0)]), advice);
});

test("rows hold the first 1,000 piles and the move's, and sums hold all", () => {
  const { rows, sums } = explain(NIM, [...times(1500, () => 1), 4]);
  assert.deepEqual(
    rows.map(({ pile }) => pile),
    [...times(1000, (index) => index), 1500],
  );
  assert.deepEqual(sums, [1, 0, 1500]);
  assert.deepEqual(explain(NIM, []).residues, [0]);
});
