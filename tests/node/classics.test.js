// What Bash, Wythoff and Fibonacci Nim add to the contract.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as nimsum from "nimsum";
import { inFreshProcess, LARGEST_PILE, refuses } from "./support/checks.js";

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

test("wythoff's first winning move is the one that its proof gives", () => {
  const left = (piles) => nimsum.play(WYTHOFF, piles, nimsum.wythoff(piles).move);
  assert.deepEqual(
    [
      [10, 13],
      [13, 10],
      [4, 5],
    ].map(left),
    [
      [10, 6],
      [6, 10],
      [1, 2],
    ],
  );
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

test("wythoff's figure is in Fibonacci columns, with the partner under the piles, and has the queen's board", () => {
  assert.equal(
    nimsum.render(WYTHOFF, [6, 9], { format: "text" }),
    `Wythoff's game

Pile        Stones | 8 5 3 2 1
-------------------+----------
   1         6 → 4 | 0 1 0 0 1
   2         9 → 7 | 1 0 0 0 1
-------------------+----------
      partner of 6 | 1 0 0 1 0

9 · · · · · · Q
8 · · · · · · ·
7 · · · · o · ·
6 · · · · · · ·
5 · · · # · · ·
4 · · · · · · ·
3 · · · · · # ·
2 · # · · · · ·
1 · · # · · · ·
0 # · · · · · ·
  0 1 2 3 4 5 6

Pile 1 runs across and pile 2 up. The queen moves left, down, or diagonally down and left. Q is the queen, and o is where she goes. Each # is lost for the player to move.

The player to move wins. The row of 6 ends in 0 zeros, an even number, so its partner lies one column to the left: 10, not 9. A winning move: pile 1 from 6 to 4, pile 2 from 9 to 7.
`,
  );
});

const FIBONACCI = { game: "fibonacci-nim" };

test("a move of fibonacci-nim lists both numbers, and may be given by the first", () => {
  const whole = [
    { pile: 0, to: [18] },
    { pile: 1, to: [4] },
  ];
  for (const piles of [[20], [20, 19], [20, 4], [20, 99]]) {
    assert.deepEqual(nimsum.fibonacciNim(piles), { outcome: "win", move: whole, grundy: null });
    for (const move of [whole, whole.slice(0, 1), [...whole].reverse()])
      assert.deepEqual(nimsum.play(FIBONACCI, piles, move), [18, 4]);
  }
  for (const move of [
    whole.slice(1),
    [whole[0], { pile: 1, to: [3] }],
    [{ pile: 0, to: [0] }],
    [...whole, { pile: 2, to: [0] }],
  ])
    assert.equal(nimsum.isLegal(FIBONACCI, [20], move), false);
  assert.deepEqual(
    [nimsum.fibonacciNim([13]), nimsum.subtraction([13], { set: "fibonacci" })].map(({ outcome }) => outcome),
    ["lose", "win"],
  );
});

test("fibonacci-nim's odds are over openings, and its k and its numbers have limits", () => {
  assert.equal(nimsum.odds(FIBONACCI, { pileCount: 1, min: 1, max: LARGEST_PILE }).losing, 91n);
  refuses(() => nimsum.odds(FIBONACCI, { pileCount: 2, max: 9 }), {
    code: "invalid-input",
    field: "pileCount",
  });
  for (const piles of [[], [1, 2, 3]])
    refuses(() => nimsum.fibonacciNim(piles), { code: "invalid-input", field: "piles" });
  refuses(() => nimsum.fibonacciNim([9], { k: 1e6 + 1 }), { code: "too-large", field: "k" });
  refuses(() => nimsum.fibonacciNim([9], { k: 0 }), { code: "invalid-input", field: "k" });
  assert.deepEqual(
    nimsum.findCounterexample(FIBONACCI, ([stones]) => ![0, 1, 2, 3, 5, 8].includes(stones)).piles,
    [1, 1],
  );
});

test("the largest k reaches the largest pile in little memory, and in slices", () => {
  const { slices, terms, wasm } = inFreshProcess(async ({ load, wasmBytes }) => {
    const { explain, nim, prepare } = await load();
    nim([]);
    const [rules, piles, reports] = [{ game: "fibonacci-nim", k: 1e6 }, [2n ** 63n - 1n], []];
    await prepare(rules, piles, { onProgress: (progress) => reports.push(progress) });
    const { weights } = explain(rules, piles, { budget: 0.003 });
    return { slices: reports.length, terms: weights.map(String), wasm: wasmBytes() };
  });
  assert.equal(
    terms.map(BigInt).reduce((sum, term) => sum + term),
    LARGEST_PILE,
  );
  assert.ok(slices > 5 && wasm < 2 ** 24, `${slices} slices, ${wasm} bytes`);
});

test("fibonacci-nim's figure shows which columns may be taken, in misère play without the last stone", () => {
  const text = (rules, piles) => nimsum.render(rules, piles, { format: "text" });
  assert.match(
    text(FIBONACCI, [20, 4]),
    /\| 13 8 5 3 2 1\n.*\n.*20 → 18 \| {2}1 0 1 0 1 0\n.*\n.*may take 4 \| {2}- - - \+ \+ \+\n/,
  );
  assert.match(
    text({ ...FIBONACCI, misere: true }, [14, 12]),
    /loses\. Set the last stone aside\. The smallest term of 13 is 13, but at most 12/,
  );
  assert.match(text({ ...FIBONACCI, misere: true }, [1]), /wins\. No move is left\.\n$/);
  assert.match(text({ ...FIBONACCI, misere: true }, [14, 12]), /Less 1 .*\n.*\n +1 +14 +13 \|/);
  assert.match(text(FIBONACCI, [1]), /loses\. No move is left\.\n$/);
});

test("the judges' samples", () => {
  assert.equal(nimsum.judge("hdu-2516", "2 13 10000 0"), "Second win\nSecond win\nFirst win\n");
  assert.equal(nimsum.judge("luogu-p2252", "8 4"), "1\n");
});
