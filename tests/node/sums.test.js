import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as nimsum from "nimsum";
import { nimsum as command } from "./support/command.js";
import { ALL_RULES, PAIR_RULES, positions } from "./support/oracle.js";
import { afterInSum, movesOfSum, sumOracle } from "./support/sums.js";

const { solve, explain, winningMoves, legalMoves, countMoves, isLegal, play, render } = nimsum;

const [NIM, WYTHOFF, KAYLES] = [
  { game: "nim" },
  { game: "wythoff" },
  { game: "take-and-break", code: "kayles" },
];
const bash = (k) => ({ game: "bash", k });
const sumOf = (...parts) => ({ game: "sum", parts });
const THREE = sumOf(bash(3), bash(5), KAYLES);
const PARTS = [...ALL_RULES, ...PAIR_RULES].filter(({ game, misere }) => !misere && game !== "anti-nim");
const spelled = (moves) => moves.map((move) => JSON.stringify(move)).sort();

function assertAgrees(rules, position, label = sumOracle(rules)) {
  const [{ wins, value }, legal] = [label(position), movesOfSum(rules, position)];
  const winning = legal.filter((move) => !label(afterInSum(position, move)).wins);
  const [found, listed] = [explain(rules, position), winningMoves(rules, position, { limit: Infinity })];
  assert.deepEqual([found.outcome, found.grundy], [wins ? "win" : "lose", rules.misere ? null : value]);
  assert.deepEqual([spelled(listed), found.move], [spelled(winning), listed[0] ?? null]);
  assert.deepEqual(spelled(legalMoves(rules, position, { limit: Infinity })), spelled(legal));
  assert.deepEqual(countMoves(rules, position), {
    legal: BigInt(legal.length),
    winning: BigInt(winning.length),
  });
  assert.deepEqual(
    found.rows.map((row) => row.value),
    rules.parts.map((part, index) => sumOracle(sumOf(part))([position[index]]).value),
  );
  if (found.decidedBy === "columns") assert.equal(found.residues.includes(1), wins);
  for (const move of legal.slice(0, 3))
    assert.deepEqual(play(rules, position, move), afterInSum(position, move));
}

test("sums of any games agree with the whole game tree, in both conventions", () => {
  const part = fc.constantFrom(...PARTS).chain((rules) => {
    const [minLength, maxLength] = { wythoff: [2, 2], "fibonacci-nim": [1, 2] }[rules.game] ?? [0, 2];
    return fc.tuple(
      fc.constant(rules),
      fc.array(fc.nat(rules.game === "split" ? 3 : 4), { minLength, maxLength }),
    );
  });
  const agrees = (parts, misere) =>
    assertAgrees(
      { ...sumOf(...parts.map(([rules]) => rules)), misere },
      parts.map(([, piles]) => piles),
    );
  fc.assert(fc.property(fc.array(part, { maxLength: 3 }), fc.boolean(), agrees), { seed: 24, numRuns: 1200 });
});

test("the misère Nim rule holds across every pair of the games that are not searched", () => {
  const tame = PARTS.filter(
    (part) => explain({ ...sumOf(part), misere: true }, [[1, 1]]).decidedBy !== "search",
  );
  assert.deepEqual(
    [...new Set(tame.map(({ game, code }) => code ?? game))],
    ["nim", "staircase", "subtraction", "bash", "split", "lasker"],
  );
  for (const one of tame)
    for (const other of tame) {
      const rules = { ...sumOf(one, other), misere: true };
      const label = sumOracle(rules);
      for (const [first, second, third, fourth] of positions(4, 3).filter((_, place) => place % 5 === 0))
        assertAgrees(
          rules,
          [
            [first, second, third % 3],
            [one.game === "split" || other.game === "split" ? fourth : 2 * fourth + 1],
          ],
          label,
        );
    }
});

test("Ferguson's three take-away games are worth 3, with two winning moves", () => {
  const rules = sumOf(bash(3), bash(5), bash(7));
  assert.deepEqual([solve(rules, [[9], [10], [14]]).grundy, countMoves(rules, "9 10 14").winning], [3, 2n]);
  assert.deepEqual(nimsum.sum([[9], [10], [14]], { parts: rules.parts }), solve(rules, [[9], [10], [14]]));
});

test("a formula reaches huge piles, and results mirror bigints", () => {
  const { grundy, move } = solve(sumOf(NIM, KAYLES, WYTHOFF), [[10n ** 18n], [10n ** 18n], [1, 2]]);
  const kayles = solve(KAYLES, [10n ** 18n]).grundy;
  assert.deepEqual([grundy, move], [(10n ** 18n) ^ kayles, { part: 0, move: [{ pile: 0, to: [kayles] }] }]);
  const many = Array.from({ length: 20_000 }, (_, index) => index + 1);
  assert.equal(
    solve(
      sumOf(...many.map(bash)),
      many.map((k) => [7 * k]),
    ).grundy,
    many.reduce((xor, k) => xor ^ ((7 * k) % (k + 1)), 0),
  );
});

test("a position's text is read as people write it, and comes back as text", () => {
  const expected = solve(THREE, [[9], [10, 4], [7]]);
  for (const text of [
    "9; 10 4; 7",
    "9;10,4;7;",
    "９；10，4；7",
    "[[9], [10, 4], [7]]",
    "(9; 10, 4; 7)",
    "9 [10, 4] 7",
    "(9) (10 4) (7)",
    "9;\r\n10 4;\r\n7\r\n",
  ])
    assert.deepEqual(solve(THREE, text), expected, text);
  assert.deepEqual(solve(THREE, "9, 10, 7"), solve(THREE, [[9], [10], [7]]));
  for (const text of ["3 4", "[3, 4]", "[[3, 4]]"]) assert.equal(solve(sumOf(NIM), text).grundy, 7, text);
  assert.equal(play(THREE, "9; []; 7", { part: 2, move: [{ pile: 0, to: [3, 3] }] }), "9; []; 3 3");
});

test("what cannot be a sum, or its position or move, is refused with the part named", () => {
  const refusals = [
    [() => solve(sumOf(NIM, { ...NIM, misere: true }), "1 2"), "invalid-input", "parts[1].misere"],
    [() => solve(sumOf({ ...NIM, misere: false }), "1"), "invalid-input", "parts[0].misere"],
    [() => solve(sumOf({ game: "anti-nim" }), "1"), "invalid-input", "parts[0].misere"],
    [() => solve(sumOf(THREE), "1"), "unsupported", "parts[0].game"],
    [() => solve(sumOf(NIM, bash(0)), "1 2"), "invalid-input", "parts[1].k"],
    [() => solve(sumOf(NIM, { game: "custom", moves: "n+1" }), "1 2"), "invalid-input", "parts[1].moves"],
    [() => solve({ game: "sum" }, []), "invalid-input", "parts"],
    [() => solve(THREE, [[1], [2]]), "invalid-input", "piles"],
    [() => solve(THREE, "9 10 4 7"), "invalid-input", "piles"],
    [() => solve(THREE, "9;; 10; 7"), "invalid-input", "piles[1][0]"],
    [() => solve(THREE, [9, 10, 7]), "invalid-input", "piles[0]"],
    [() => solve(THREE, [[1], [2, -1], [3]]), "invalid-input", "piles[1][1]"],
    [() => solve(THREE, "1; 2 x; 3"), "invalid-input", "piles[1][1]"],
    [() => solve(sumOf(NIM, WYTHOFF), "1; 2"), "invalid-input", "piles[1]"],
    [() => solve(sumOf(NIM, WYTHOFF), "1; 1e18 7"), "too-large", "piles[1]"],
    [() => play(THREE, "1 2 3", [{ pile: 0, to: [0] }]), "invalid-input", "move"],
    [() => play(THREE, "1 2 3", { part: 3, move: [{ pile: 0, to: [0] }] }), "illegal-move", "move"],
    [() => nimsum.odds(THREE, { pileCount: 1, max: 3 }), "unsupported", "rules"],
    [() => nimsum.grundyValues(THREE, 5), "unsupported", "rules"],
    [() => nimsum.findCounterexample(THREE, () => true), "unsupported", "rules"],
  ];
  for (const [call, code, field] of refusals)
    assert.throws(call, { name: "NimError", code, field }, `${call}`);
  assert.throws(() => solve(THREE, "1; 2 x; 3"), /^NimError: Part 2: Pile 2 is “x”/);
  for (const move of [
    { part: -1, move: [] },
    { part: 0, move: [] },
    { part: 0.5, move: [{ pile: 0, to: [0] }] },
    { part: 0, move: [{ pile: 0, to: [5] }] },
  ])
    assert.equal(isLegal(THREE, "9 10 7", move), false);
});

test("a random start has the outcome asked for, and a random move is legal", () => {
  const rules = sumOf(bash(2), WYTHOFF, { game: "fibonacci-nim" });
  for (const outcome of ["win", "lose"]) {
    const position = nimsum.randomPosition(rules, { pileCount: 2, max: 4, outcome });
    assert.deepEqual(
      [position.map(({ length }) => length), sumOracle(rules)(position).wins],
      [[2, 2, 1], outcome === "win"],
    );
    assert.ok(isLegal(rules, position, nimsum.randomMove(rules, position)));
  }
  assert.equal(
    nimsum.randomPosition(sumOf(NIM, NIM, NIM), { pileCount: 1, min: 2, max: 3, outcome: "lose" }),
    null,
  );
});

test("a long search is prepared in slices, and is then answered within a frame", async () => {
  for (const [rules, position] of [
    [sumOf(NIM, WYTHOFF), "5; 60 70"],
    [{ ...sumOf(KAYLES, WYTHOFF), misere: true }, "18; 20 25"],
  ]) {
    assert.throws(() => solve(rules, position, { budget: 0.003 }), { reason: "budget" });
    await nimsum.prepare(rules, position);
    assert.ok(solve(rules, position, { budget: 0.003 }).outcome);
  }
});

test("a sum's figure names each part, and the command line gives the same", () => {
  const figure = render(THREE, "9; 10 4; 7", { format: "text" });
  assert.match(
    figure,
    /Part 1: Bash game, k = 3\. Part 2: Bash game, k = 5\. Part 3: Take and break, Kayles/,
  );
  assert.match(figure, /3 +7 → \d(, \d)? +2 \| 1 0\n.*A winning move: in part 3, pile 1 from 7/s);
  assert.equal(
    command(["solve", "--game", "sum", "--parts", "Bash(3) + bash (k=5), 0.77", "9; 10 4; 7"]).stdout,
    figure,
  );
  assert.match(render(sumOf(NIM, WYTHOFF), "3; 2 4", { format: "svg", lang: "zh" }), /子游戏 2：横轴/);
  assert.match(
    command("solve --game sum --parts bash 1").stderr,
    /bash needs its k in brackets, as in bash\(3\)/,
  );
  assert.match(
    render({ ...sumOf(NIM, NIM), misere: true }, "2 2; 1", { format: "text" }),
    /wins\. Some single pile is worth more than 1/,
  );
  assert.match(
    render(sumOf({ game: "staircase" }), "1 2 3", { format: "text", figure: "stones" }),
    /● ●● ●●●/,
  );
  assert.doesNotMatch(render(sumOf({ game: "custom", moves: "n-1 if n<9" }), "3", { format: "svg" }), /n<9/);
  for (const parts of ["nim(3)", "kayles(7)", "bash(3", "chess", "3", ""])
    assert.match(
      command(["solve", "--game", "sum", "--parts", parts, "1"]).stderr,
      /not a part|No part is given/,
      parts,
    );
});
