// Every question crosses the boundary intact, in every game. The exhaustive comparison is in Rust.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { ALL_RULES, after, movesOf, oracle, PAIR_RULES, positions } from "./support/oracle.js";

const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();
const inBigints = (move) => move?.map(({ pile, to }) => ({ pile, to: to.map(BigInt) })) ?? null;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function checkPosition(rules, wins, piles) {
  const label = `piles ${piles}`;
  const legal = movesOf(rules, piles);
  const winning = legal.filter((move) => !wins(after(piles, move)));
  const { outcome, move, grundy } = nimsum.solve(rules, piles);
  assert.equal(outcome, wins(piles) ? "win" : "lose", label);
  assert.ok(winning.length ? asSet(winning).includes(JSON.stringify(move)) : move === null, label);
  assert.deepEqual(
    nimsum.solve(rules, BigUint64Array.from(piles, BigInt)),
    { outcome, move: inBigints(move), grundy: grundy === null ? null : BigInt(grundy) },
    label,
  );
  const { rows, ...explained } = nimsum.explain(rules, piles);
  assert.deepEqual([explained.outcome, explained.move, explained.grundy], [outcome, move, grundy], label);
  const ones = explained.sums.map((_, column) => sum(rows.map(({ bits }) => bits[column] ?? 0)));
  assert.deepEqual(explained.sums, ones, label);

  assert.deepEqual(asSet(nimsum.legalMoves(rules, piles, { limit: 1000 })), asSet(legal), label);
  assert.deepEqual(asSet(nimsum.winningMoves(rules, piles, { limit: 1000 })), asSet(winning), label);
  const counts = { legal: BigInt(legal.length), winning: BigInt(winning.length) };
  assert.deepEqual(nimsum.countMoves(rules, piles), counts, label);
  const drawn = nimsum.randomMove(rules, piles, { random: () => sum(piles) / 100 });
  assert.ok(legal.length ? asSet(legal).includes(JSON.stringify(drawn)) : drawn === null, label);
  for (const each of legal) assert.deepEqual(nimsum.play(rules, piles, each), after(piles, each), label);
  const known = new Set(asSet(legal));
  const larger = piles.map((size, index) => size + (index % 2));
  for (const other of movesOf(rules, larger)) {
    assert.equal(nimsum.isLegal(rules, piles, other), known.has(JSON.stringify(other)), label);
  }
}

function bestChance(rules, piles, isOurs) {
  const next = movesOf(rules, piles).map((move) => bestChance(rules, after(piles, move), !isOurs));
  if (next.length === 0) return Number(isOurs === (rules.misere === true || rules.game === "anti-nim"));
  return isOurs ? Math.max(...next) : sum(next) / next.length;
}

for (const rules of ALL_RULES) {
  const [name, wins] = [JSON.stringify(rules), oracle(rules)];

  test(`${name}: solutions and moves`, () => {
    for (const piles of [[], ...positions(2, 5), ...positions(3, 3)]) checkPosition(rules, wins, piles);
  });

  test(`${name}: odds and chances`, () => {
    const oddsOver = (starts) => {
      const [winning, total] = [starts.filter((piles) => wins(piles)).length, starts.length];
      const counts = { winning: BigInt(winning), losing: BigInt(total - winning), total: BigInt(total) };
      return { ...counts, winProbability: winning / total };
    };
    assert.deepEqual(nimsum.odds(rules, { pileCount: 3, min: 1, max: 4 }), oddsOver(positions(3, 4, 1)));
    assert.deepEqual(nimsum.odds(rules, { pileCount: 0, max: 4 }), oddsOver([[]]));
    const choices = [[1, 1, 4], [0, 5], [3]];
    const starts = choices[0].flatMap((first) => choices[1].map((second) => [first, second, 3]));
    assert.deepEqual(nimsum.odds(rules, { choices }), oddsOver(starts));
    for (const piles of positions(2, rules.game === "split" ? 2 : 3)) {
      const [{ win, lose }, best] = [
        nimsum.chanceAgainstRandom(rules, piles),
        bestChance(rules, piles, true),
      ];
      assert.ok(Math.abs(win - best) + Math.abs(lose - (1 - best)) < 1e-12, `piles ${piles}`);
    }
  });

  test(`${name}: the true rule has no counterexample`, () => {
    assert.equal(nimsum.findCounterexample(rules, wins, { pileCount: 2, max: 5 }), null);
  });
}

for (const rules of PAIR_RULES) {
  test(`${JSON.stringify(rules)}: solutions, moves, chances and counterexamples`, () => {
    const wins = oracle(rules);
    for (const piles of positions(2, 9)) {
      checkPosition(rules, wins, piles);
      const { residues, rows, weights } = nimsum.explain(rules, piles);
      if (movesOf(rules, piles).length > 0)
        assert.equal(residues.some(Boolean), wins(piles), `piles ${piles}`);
      for (const { bits, value } of rows)
        assert.equal(sum(bits.map((bit, column) => bit * weights[column])), value);
    }
    const { win } = nimsum.chanceAgainstRandom(rules, [3, 2]);
    assert.ok(Math.abs(win - bestChance(rules, [3, 2], true)) < 1e-12);
    assert.equal(nimsum.findCounterexample(rules, wins), null);
    const wrongOnce = (piles) => wins(piles) !== (`${piles}` === "4,7");
    assert.deepEqual(nimsum.findCounterexample(rules, wrongOnce).piles, [4, 7]);
  });
}
