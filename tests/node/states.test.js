import assert from "node:assert/strict";
import { test } from "node:test";
import { nim, solveStates, stateValues } from "nimsum";
import { from, refuses, seeded, times } from "./support/checks.js";
import { positions } from "./support/oracle.js";

const isLost = (game, state) => solveStates(game, [state]).outcome === "lose";

test("Wythoff's game is lost on the golden pairs, and on two others in misère play", () => {
  function* moves([a, b]) {
    for (const take of from(1, Math.max(a, b)))
      for (const left of [
        [a - take, b],
        [a, b - take],
        [a - take, b - take],
      ])
        if (Math.min(...left) >= 0) yield [left];
  }
  const pairs = positions(2, 30);
  const isGolden = ([a, b]) => Math.min(a, b) === Math.floor((Math.abs(a - b) * (1 + Math.sqrt(5))) / 2);
  assert.deepEqual(
    stateValues({ moves }, pairs).map((value) => value === 0),
    pairs.map(isGolden),
  );
  for (const pair of positions(2, 8)) {
    const isSwapped = ["0,0", "1,2", "2,1", "0,1", "1,0", "2,2"].includes(`${pair}`);
    assert.equal(isLost({ moves, misere: true }, pair), isGolden(pair) !== isSwapped, `${pair}`);
  }
});

test("Euclid's game, played until the numbers are equal, has the value ⌊|a/b − b/a|⌋", () => {
  const moves = ({ a, b }) =>
    from(1, Math.ceil(b / a) - 1).map((k) => [{ b: Math.max(a, b - k * a), a: Math.min(a, b - k * a) }]);
  const states = positions(2, 60, 1)
    .filter(([a, b]) => a <= b)
    .map(([a, b]) => ({ a, b }));
  assert.deepEqual(
    stateValues({ moves }, states),
    states.map(({ a, b }) => Math.floor((b * b - a * a) / (a * b))),
  );
});

test("cutting a rectangle into squares of 1 takes ab − 1 cuts, so its value is that number's parity", () => {
  const cuts = ([a, b]) =>
    from(1, a - 1).map((cut) => [
      [cut, b],
      [a - cut, b],
    ]);
  const game = {
    moves: ([a, b]) => [...cuts([a, b]), ...cuts([b, a])],
    key: ([a, b]) => 100 * Math.min(a, b) + Math.max(a, b),
  };
  const sheets = positions(2, 15, 1);
  assert.deepEqual(
    stateValues(game, sheets),
    sheets.map(([a, b]) => (a * b - 1) % 2),
  );
  for (const [a, b] of positions(2, 4, 1))
    assert.equal(isLost({ ...game, misere: true }, [a, b]), (a * b) % 2 === 0);
});

test("cutting a tree's edges follows the colon principle", () => {
  const random = seeded(5);
  const tree = (edges) => {
    const below = edges && random.between(0, edges - 1);
    return edges ? [tree(below), ...tree(edges - 1 - below)] : [];
  };
  const cuts = (node) =>
    node.flatMap((child, at) => [node.toSpliced(at, 1), ...cuts(child).map((cut) => node.with(at, cut))]);
  const colon = (node) => node.reduce((xor, child) => xor ^ (colon(child) + 1), 0);
  const trees = times(60, () => tree(random.between(0, 10)));
  assert.deepEqual(
    stateValues({ moves: (node) => cuts(node).map((left) => [left]) }, trees),
    trees.map(colon),
  );
});

test("tokens on random graphs, which may split or vanish, agree with the game tree in both conventions", () => {
  const { between } = seeded(9);
  for (let round = 0; round < 300; round++) {
    // Edges lead to later nodes, so states grow.
    const graph = times(7, (node) =>
      times(node < 6 ? between(0, 3) : 0, () =>
        times([1, 1, 1, 2, 0][between(0, 4)], () => between(node + 1, 6)),
      ),
    );
    for (const misere of [false, true]) {
      const known = new Map();
      const wins = (tokens) => {
        const key = `${tokens.toSorted()}`;
        const next = tokens.flatMap((node, at) => graph[node].map((to) => tokens.toSpliced(at, 1, ...to)));
        if (!known.has(key)) known.set(key, next.length ? !next.every(wins) : misere);
        return known.get(key);
      };
      const [tokens, asked] = [times(between(0, 3), () => between(0, 6)), []];
      const { outcome, grundy, move } = solveStates(
        { misere, moves: (node) => asked.push(node) && graph[node] },
        tokens,
      );
      assert.equal(outcome === "win", wins(tokens));
      assert.equal(new Set(asked).size, asked.length, "each state is listed once");
      const values = stateValues({ misere, moves: (node) => graph[node] }, tokens);
      assert.equal(grundy, misere ? null : values.reduce((xor, value) => xor ^ value, 0));
      assert.equal(!!move, outcome === "win" && tokens.some((node) => graph[node].length > 0));
      if (!move) continue;
      assert.ok(graph[tokens[move.index]].some((to) => `${to}` === `${move.to}`));
      assert.equal(wins(tokens.toSpliced(move.index, 1, ...move.to)), false);
    }
  }
});

test("by default, states are one just when they are equal", () => {
  const listings = (states) => {
    let count = 0;
    stateValues({ moves: () => ++count && [] }, states);
    return count;
  };
  const atoms = [
    1,
    "1",
    1n,
    true,
    "true",
    null,
    undefined,
    Infinity,
    "",
    "a,b",
    '"a","b"',
    "[1]",
    2n ** 64n,
    2n ** 65n,
    -(2n ** 64n),
  ];
  const different = [
    ...atoms,
    ...atoms.flatMap((atom) => [[atom], { a: atom }]),
    [],
    {},
    [[]],
    ["a", "b"],
    [1, 2],
    [12],
    [[1], 2],
    { "a:1,b": 1 },
    { a: 1, b: 1 },
    Uint8Array.of(1),
    Uint8Array.of(2),
  ];
  assert.equal(listings([...different, ...structuredClone(different)]), different.length);
  assert.equal(
    listings([{ a: 1, b: [0] }, { b: [-0], a: 1 }, Object.assign(Object.create(null), { a: 1, b: [0] })]),
    1,
  );
  class Board {}
  for (const state of [new Set([1]), new Map(), new Board(), [new Date()], { rule() {} }])
    refuses(() => listings([state]), { code: "invalid-input", reason: "needs-key" });
});

test("a slip that computes NaN is refused, and not taken for a state with no move", () => {
  const takes = [1, 2];
  const left = (n) => (n > 0 ? [1, 2].map((index) => n - takes[index]) : []);
  const slips = [
    [{ moves: (n) => left(n).map((m) => [m]) }, 6],
    [{ moves: ([n]) => left(n).map((m) => [[m]]) }, [6]],
    [{ moves: ({ n }) => left(n).map((m) => [{ n: m }]) }, { n: 6 }],
  ];
  for (const [game, state] of slips)
    for (const misere of [false, true])
      assert.throws(() => solveStates({ ...game, misere }, [state]), {
        code: "invalid-input",
        message: /holds NaN/,
      });
  assert.deepEqual(stateValues({ moves: () => [], key: String }, [NaN]), [0]);
});

test("a game may be a class's instance, and may call the package", () => {
  class Nim {
    most = 3;
    moves(pile) {
      return from(1, Math.min(this.most, pile.size)).map((take) => [new Set(from(1, pile.size - take))]);
    }
    key = (pile) => nim([pile.size]).grundy;
  }
  assert.deepEqual(stateValues(new Nim(), [new Set(from(1, 6))]), [2]);
});

const chain = { moves: (n) => (n ? [[n - 1]] : []) };

test("a deep chain needs no stack of JavaScript's", () => {
  assert.deepEqual(stateValues(chain, [200_001, 7]), [1, 1]);
  assert.deepEqual(solveStates({ ...chain, misere: true }, [0, 100_000]).move, { index: 1, to: [99_999] });
});

test("a cycle, a throwing callback and endless play each end in a clear error, and the next call works", () => {
  const thrown = { reason: "budget" };
  const fail = () => {
    throw thrown;
  };
  function* inPlace(board) {
    if (board[0] === 0) return;
    board[0]--;
    yield [board];
    board[0]++;
  }
  const invalid = (reason, message, field = "moves") => ({ code: "invalid-input", reason, message, field });
  const endless = { code: "too-large", message: /play ends/ };
  const cases = [
    [
      { moves: ([n]) => [[[n < 5 ? n + 1 : 3]]] },
      [0],
      invalid("cycle", /state \[[345]\] can be reached again/),
    ],
    [{ moves: (name) => [["end", name]].slice(+(name === "end")) }, "loop", invalid("cycle", /"loop"/)],
    [{ moves: fail }, 1, (error) => error === thrown],
    [{ ...chain, key: fail }, 1, (error) => error === thrown],
    [
      {
        *moves() {
          yield [0];
          fail();
        },
      },
      1,
      (error) => error === thrown,
    ],
    [{ moves: (n) => [[n + 1]] }, 0, endless],
    [{ moves: (text) => [[`${text}x`]] }, "", endless],
    [{ moves: (tree) => [[[tree]]] }, [], endless],
    [{ moves: (n) => [[2n * n]] }, 1n, endless],
    [
      {
        *moves() {
          for (;;) yield [0];
        },
      },
      1,
      endless,
    ],
    [{ moves: inPlace }, [3], invalid("changed-state", /Give a copy/)],
    [{ moves: (n) => [n - 1] }, 1, invalid("wrong-result", /an array of states for each move/)],
    [{ moves: async () => [] }, 1, invalid("wrong-result", /a Promise/)],
    [{ ...chain, key: () => {} }, 1, invalid("wrong-result", /undefined/, "key")],
  ];
  for (const [game, state, expected] of cases) {
    for (const misere of [false, true])
      assert.throws(
        () => solveStates({ ...game, misere }, [state], { budget: 0.02 }),
        expected,
        `${game.moves}`,
      );
    assert.deepEqual(stateValues(chain, [3]), [1]);
  }
  refuses(() => solveStates({ ...chain, mesere: true }, [3]), { field: "mesere" });
  refuses(() => stateValues(chain, 3), { field: "states" });
  refuses(() => stateValues({ moves: (text) => [[`${text}x`]] }, [""], { budget: Infinity }), endless);
});

test("a move that changes its board, or a row that a copy shares, is refused", () => {
  const emptying = (copy) => ({
    moves: (board) =>
      [0, 1]
        .filter((column) => board[0][column])
        .map((column) => {
          const next = copy(board);
          next[0][column] = 0;
          return [next];
        }),
  });
  for (const copy of [(board) => board, (board) => [...board]])
    for (const key of [undefined, String])
      assert.throws(() => solveStates({ ...emptying(copy), key }, [[[1, 1]]]), { reason: "changed-state" });
  assert.equal(solveStates(emptying(structuredClone), [[[1, 1]]]).outcome, "lose");
});
