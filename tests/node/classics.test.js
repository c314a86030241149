// What Bash, Wythoff and Fibonacci Nim add to the contract.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as nimsum from "nimsum";
import { LARGEST_PILE, refuses } from "./support/checks.js";

test("bash needs k, which may be as large as a pile", () => {
  assert.deepEqual(nimsum.bash([14], { k: 3 }), { outcome: "win", move: [{ pile: 0, to: [12] }], grundy: 2 });
  assert.equal(nimsum.bash([LARGEST_PILE], { k: LARGEST_PILE - 1n }).outcome, "lose");
  assert.deepEqual(nimsum.period({ game: "bash", k: 3 }), { preperiod: 0, period: 4 });
  for (const options of [undefined, { k: 0 }, { k: 1.5 }])
    refuses(() => nimsum.bash([1], options), { code: "invalid-input", field: "k" });
});

const WYTHOFF = { game: "wythoff" };

test("wythoff is exact where doubles are not, and up to the limit", () => {
  assert.deepEqual(nimsum.wythoff([165580140, 267914295]), { outcome: "lose", move: null, grundy: null });
  const both = [0, 1].map((pile) => ({ pile, to: [0n] }));
  assert.ok(
    nimsum.winningMoves(WYTHOFF, [LARGEST_PILE, LARGEST_PILE]).some((move) => isDeepStrictEqual(move, both)),
  );
  assert.equal(nimsum.countMoves(WYTHOFF, [LARGEST_PILE, LARGEST_PILE]).legal, 3n * LARGEST_PILE);
  const { weights, residues } = nimsum.explain(WYTHOFF, [8944394323791464, 8944394323791464]);
  assert.deepEqual([weights[0], residues.some(Boolean)], [8944394323791464, true]);
});

test("wythoff takes exactly two piles, in every call", () => {
  const { solve, explain, legalMoves, countMoves, randomMove, chanceAgainstRandom, isLegal, render } = nimsum;
  const calls = [solve, explain, legalMoves, countMoves, randomMove, chanceAgainstRandom];
  calls.push(
    (...given) => isLegal(...given, [{ pile: 1, to: [0] }]),
    (...given) => render(...given, { format: "text" }),
  );
  for (const call of calls)
    for (const piles of [[], [1], [1, 2, 3]])
      refuses(() => call(WYTHOFF, piles), {
        code: "invalid-input",
        field: "piles",
        message: /exactly two piles/,
      });
  refuses(() => nimsum.odds(WYTHOFF, { pileCount: 3, max: 5 }), {
    code: "invalid-input",
    field: "pileCount",
  });
  refuses(() => nimsum.odds(WYTHOFF, { choices: [[1]] }), { code: "invalid-input", field: "choices" });
  refuses(() => nimsum.findCounterexample(WYTHOFF, () => true, { pileCount: 1 }), { field: "pileCount" });
  refuses(() => nimsum.grundyValues(WYTHOFF, 5), { code: "unsupported" });
});

test("wythoff's figure is in Fibonacci columns, with the partner under the piles", () => {
  assert.equal(
    nimsum.render(WYTHOFF, [6, 9], { format: "text" }),
    `Wythoff's game

Pile        Stones | 8 5 3 2 1
-------------------+----------
   1         6 → 4 | 0 1 0 0 1
   2         9 → 7 | 1 0 0 0 1
-------------------+----------
      partner of 6 | 1 0 0 1 0

The player to move wins. The row of 6 ends in an even number of zeros, so its partner lies one column to the left: 10, not 9. A winning move: pile 1 from 6 to 4, pile 2 from 9 to 7.
`,
  );
});
