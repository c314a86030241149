import assert from "node:assert/strict";
import { test } from "node:test";
import { countMoves, isLegal, legalMoves, play, randomMove, solve, winningMoves } from "nimsum";
import { KAYLES, LARGEST_PILE, NIM, refuses, seeded, times } from "./support/checks.js";
import { ALL_RULES, movesOf } from "./support/oracle.js";

const change = (pile, ...to) => ({ pile, to });

test("lists stop at the limit, and counts do not", () => {
  assert.equal(legalMoves(NIM, [1000]).length, 100);
  assert.equal(legalMoves(NIM, [1000], { limit: 0 }).length, 0);
  assert.equal(legalMoves(NIM, [1000], { limit: Infinity }).length, 1000);
  const piles = times(301, () => LARGEST_PILE);
  assert.deepEqual(winningMoves(NIM, piles, { limit: 1 }), [solve(NIM, piles).move]);
  assert.deepEqual(countMoves(NIM, piles), { legal: 301n * LARGEST_PILE, winning: 301n });
  const all = { legal: 2n ** 189n - 1n, winning: 1n };
  assert.deepEqual(countMoves({ game: "nim-k", k: 3 }, piles.slice(0, 3)), all);
});

test("a move's changes and parts may come in any order", () => {
  assert.deepEqual(play({ game: "nim-k", k: 2 }, [3, 5], [change(1, 2), change(0, 1)]), [1, 2]);
  assert.deepEqual(play(KAYLES, [9, 7, 9], [change(1, 2, 4)]), [9, 4, 2, 9]);
});

test("a forbidden move is not legal, and cannot be played", () => {
  for (const [rules, ...move] of [
    [NIM],
    [NIM, change(0, 3)],
    [NIM, change(0, -1)],
    [NIM, change(0, 1.5)],
    [NIM, change(0, 2 ** 32)],
    [NIM, change(0, 2n ** 64n)],
    [NIM, change(0, 1, 1)],
    [NIM, change(2, 0)],
    [NIM, change(-1, 0)],
    [NIM, change(2 ** 32, 0)],
    [NIM, change(0, 1), change(1, 1)],
    [{ game: "nim-k", k: 2 }, change(0, 1), change(0, 2)],
    [{ game: "staircase" }, change(1, 4)],
    [{ game: "staircase" }, change(0, 5), change(1, 4)],
    [{ game: "staircase", ground: true }, change(0, 2)],
    [{ game: "subtraction", set: [2, 5] }, change(1, 4)],
    [KAYLES, change(1, 1, 1)],
  ]) {
    assert.equal(isLegal(rules, [3, 5], move), false);
    refuses(() => play(rules, [3, 5], move), { code: "illegal-move", field: "move" });
  }
  refuses(() => play(NIM, [3, 5], [change(1, 9)]), { message: /pile 2 → 9/ });
  refuses(() => isLegal(NIM, [3, 5], change(0, 1)), { code: "invalid-input", field: "move" });
});

test("a random move is uniform in every game", () => {
  const random = seeded(1).fraction;
  for (const rules of ALL_RULES.filter(({ misere }) => !misere)) {
    const counts = new Map(movesOf(rules, [1, 5, 3]).map((move) => [JSON.stringify(move), 0]));
    for (let draw = 0; draw < 200 * counts.size; draw++) {
      const key = JSON.stringify(randomMove(rules, [1, 5, 3], { random }));
      counts.set(key, counts.get(key) + 1);
    }
    // Over four standard deviations wide.
    for (const [key, count] of counts)
      assert.ok(Math.abs(count - 200) < 60, `${rules.game} ${key}: ${count}`);
  }
});

test("a random move reaches every size of a huge pile", () => {
  const random = seeded(2).fraction;
  const sizes = times(64, () => randomMove(NIM, [LARGEST_PILE], { random })[0].to[0]);
  assert.equal(
    sizes.reduce((bits, size) => bits | size),
    LARGEST_PILE,
  );
  refuses(() => randomMove(NIM, [3], { random: () => 1 }), { code: "invalid-input" });
});
