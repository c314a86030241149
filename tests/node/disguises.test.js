// The reductions of docs/debugging.md. Each problem is searched from its own statement.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nim, nimK, split, staircase, takeAndBreak, wythoff } from "nimsum";
import { from, times } from "./support/checks.js";
import { positions } from "./support/oracle.js";

function assertReduces(states, next, solved) {
  const known = new Map();
  const wins = (state) =>
    known.get(`${state}`) ?? known.set(`${state}`, !next(state).every(wins)).get(`${state}`);
  assert.equal(new Set(states.map(wins)).size, 2);
  for (const state of states) assert.equal(solved(state).outcome === "win", wins(state), `${state}`);
}

const ascending = (max, gap) =>
  from(1, 5)
    .flatMap((count) => positions(count, max))
    .filter((list) => list.every((item, at) => item >= (list[at - 1] ?? 0) + gap));
const lowered = (gap) => (list) =>
  list.flatMap((item, at) => from((list[at - 1] ?? 0) + gap, item - 1).map((to) => list.with(at, to)));
const gaps = (list, gap) => list.map((item, at) => item - (list[at - 1] ?? 0) - gap).reverse();

test("coins on a strip are a staircase", () => {
  assertReduces(ascending(8, 1), lowered(1), (squares) => staircase(gaps(squares, 1)));
});

test("non-decreasing piles are a staircase", () => {
  assertReduces(ascending(5, 0), lowered(0), (piles) => staircase(gaps(piles, 0)));
});

const flipped = (row, places) => row.map((coin, at) => coin ^ places.includes(at));
const heads = (row) => row.flatMap((coin, at) => (coin ? at + 1 : []));
const turns = (most) => (row) => {
  const others = (before, count) => [
    [],
    ...(count ? times(before, (at) => others(at, count - 1).map((rest) => [at, ...rest])).flat() : []),
  ];
  return heads(row).flatMap((place) =>
    others(place - 1, most - 1).map((rest) => flipped(row, [place - 1, ...rest])),
  );
};

test("turning up to two coins is Nim, and up to three is split", () => {
  assertReduces(positions(8, 1), turns(2), (row) => nim(heads(row)));
  assertReduces(positions(8, 1), turns(3), (row) => split(heads(row)));
});

test("facing counters are Nim on the gaps, although they may step back", () => {
  // Play can loop, so won and lost positions are grown from the end. A row is [left, right] on 5 squares.
  const rows = positions(2, 4).filter(([left, right]) => left < right);
  const states = rows.flatMap((one) => rows.flatMap((other) => [0, 1].map((side) => [side, one, other])));
  const next = ([side, ...board]) =>
    board.flatMap((row, at) =>
      (side ? from(row[0] + 1, 4) : from(0, row[1] - 1))
        .filter((to) => to !== row[side])
        .map((to) => [1 - side, ...board.with(at, row.with(side, to))]),
    );
  const known = new Map();
  for (let round = 0; round < 40; round++) {
    for (const state of states) {
      const after = next(state).map((reached) => known.get(`${reached}`));
      if (after.includes("lose")) known.set(`${state}`, "win");
      else if (after.every(Boolean)) known.set(`${state}`, "lose");
    }
  }
  for (const state of states)
    assert.equal(nim(state.slice(1).map(([left, right]) => right - left - 1)).outcome, known.get(`${state}`));
});

test("placing dominoes on a strip is Dawson's Kayles", () => {
  const placed = (row) =>
    row.flatMap((free, at) => (free && row[at + 1] ? [flipped(row, [at, at + 1])] : []));
  const runs = (row) =>
    row
      .join("")
      .split("0")
      .map((run) => run.length);
  assertReduces(positions(11, 1), placed, (row) => takeAndBreak(runs(row), { code: "dawsons-kayles" }));
});

test("a queen that heads for the corner is Wythoff's game", () => {
  const steps = ([x, y]) =>
    from(1, 15)
      .flatMap((far) => [
        [x - far, y],
        [x, y - far],
        [x - far, y - far],
      ])
      .filter((to) => Math.min(...to) >= 0);
  assertReduces(positions(2, 15), steps, wythoff);
});

test("dividing up to k numbers is Nim-k on their counts of prime factors", () => {
  const factors = (n) => (n === 1 ? 0 : 1 + factors(n / from(2, n).find((d) => n % d === 0)));
  const once = (list, first = 0) =>
    list.flatMap((n, at) =>
      at < first
        ? []
        : from(1, n - 1)
            .filter((d) => n % d === 0)
            .map((d) => [list.with(at, d), at]),
    );
  const next = (list) => once(list).flatMap(([one, at]) => [one, ...once(one, at + 1).map(([two]) => two)]);
  assertReduces(positions(3, 12, 1), next, (list) => nimK(list.map(factors), { k: 2 }));
});
