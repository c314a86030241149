// What rules as text compute, against the built-in games and against evaluators that share no code with them.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { FUZZ, refuses, seeded, times } from "./support/checks.js";
import { after, oracle, positions } from "./support/oracle.js";
import { Mistake, randomRules } from "./support/rule-texts.js";

const { grundyValues, legalMoves, solve } = nimsum;
const custom = (moves, misere = false) => ({ game: "custom", moves, misere });
const left = (text, size) => legalMoves(custom(text), [size], { limit: Infinity }).map(([{ to }]) => to[0]);

const set = (members) => ({ game: "subtraction", set: members });
const code = (name) => ({ game: "take-and-break", code: name });
const BUILT_IN = [
  [{ game: "nim" }, "t for t in 0..n-1"],
  [{ game: "bash", k: 3 }, "n-t for t in 1..3"],
  [set([2, 5]), "n-2; n-5"],
  [set("3..6"), "n-t for t in 3..6"],
  [set("squares"), "n-t*t for t in 1..isqrt(n)"],
  [set("primes"), "n-p for p in 1..n if isprime(p)"],
  [set("powers-of-2"), "n - 2**k for k in 0..20"],
  [set("fibonacci"), "n-f for f in 1..n for s in [5*f*f - 4, 5*f*f + 4] if isqrt(s)**2 == s"],
  [{ game: "split" }, "(a, b) for a in 0..n-1 for b in 0..a"],
  [code("kayles"), "(a, n-t-a) for t in [1, 2] for a in 0..n-t"],
  [code("dawsons-kayles"), "(a, n-2-a) for a in 0..n-2"],
  [code("dawsons-chess"), "0 if n <= 2; n-2; (a, n-3-a) for a in 0..n-3"],
  [code("officers"), "(a, n-1-a) for a in 1..n-1"],
  [code("lasker"), "n-t for t in 1..n\n(a, n-a) for a in 1..n-1"],
  [code("grundy"), "(a, n-a) for a in 1..n-1 if 2*a != n"],
];

for (const [rules, text] of BUILT_IN) {
  test(`${JSON.stringify(text)} is ${Object.values(rules).join(" ")}, in both conventions`, () => {
    const isSplit = rules.game === "split";
    const upTo = isSplit ? 12 : 300;
    assert.deepEqual(grundyValues(custom(text), upTo), grundyValues(rules, upTo));
    for (const misere of [false, true]) {
      for (const piles of positions(isSplit ? 2 : 3, isSplit ? 4 : 7)) {
        const [typed, builtIn] = [custom(text, misere), { ...rules, misere }].map((asked) => [
          solve(asked, piles).outcome,
          nimsum.countMoves(asked, piles),
        ]);
        assert.deepEqual(typed, builtIn, `${piles}, misère ${misere}`);
      }
    }
  });
}

/** The values by the plain mex, as far as the first size at which the rule is mistaken. */
function plainValues(moves, upTo) {
  const values = [0];
  try {
    while (values.length <= upTo) {
      const reached = moves(values.length).map((parts) => parts.reduce((xor, part) => xor ^ values[part], 0));
      values.push(times(reached.length + 1, (value) => value).find((value) => !reached.includes(value)));
    }
    return { values };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { values, reason: error.message };
  }
}

/** Random text is often what no person would mean. Gives whether it is refused before any size is asked about. */
function isMisread(text, moves) {
  try {
    grundyValues(custom(text), 0);
  } catch (error) {
    assert.match(
      error.reason,
      /^(ambiguous-(bar|or)|loose-bitwise|fraction|not-a-test|leaves-nothing|backward-range)$/,
      text,
    );
    // The one refusal that states a fact about every size.
    if (error.reason === "leaves-nothing" && !/[;\n,]/.test(text))
      assert.ok(
        plainValues((size) => moves(size).filter(([left]) => left > 0), 12).values.every((value) => !value),
        text,
      );
    return true;
  }
  return false;
}

function assertValues({ text, moves }, upTo) {
  if (isMisread(text, moves)) return "misread";
  const { values, reason } = plainValues(moves, upTo);
  const limit = `${values.length}`;
  if (reason)
    assert.throws(
      () => grundyValues(custom(text), upTo),
      (error) => error.reason === reason && error.params.limit === limit && error.code === "invalid-input",
      `${text}: ${reason} at ${limit}`,
    );
  assert.deepEqual([...grundyValues(custom(text), values.length - 1)], values, text);
  return reason;
}

const tidy = (parts) => `${parts.filter(Boolean).sort((a, b) => b - a)}` || "0";

test("random rules agree with an evaluator and with the game tree, mistakes included", () => {
  const [draw, met] = [randomRules(seeded(FUZZ)), new Map()];
  for (let round = 0; round < 1500 * FUZZ; round++) {
    const { text, moves } = draw();
    const reason = assertValues({ text, moves }, 12);
    met.set(reason, (met.get(reason) ?? 0) + 1);
    if (reason) continue;
    const listed = legalMoves(custom(text), [11], { limit: Infinity }).map(([{ to }]) => `${to}`);
    assert.deepEqual(listed, [...new Set(moves(11).map(tidy))], text);
    // A move may add stones, and then the tree is too large.
    if (
      times(5, (size) => size && moves(size).some((parts) => parts.reduce((a, b) => a + b, 0) > size)).some(
        Boolean,
      )
    )
      continue;
    for (const misere of [false, true]) {
      const wins = oracle(custom(moves, misere));
      for (const piles of positions(2, 4)) {
        const { outcome, move } = solve(custom(text, misere), piles);
        assert.equal(outcome === "win", wins(piles), `${text} on ${piles}`);
        if (move) assert.equal(wins(after(piles, move)), false, `${text} on ${piles}`);
      }
    }
  }
  assert.deepEqual(
    new Set(met.keys()),
    new Set([undefined, "misread", "overflow", "division-by-zero", "undefined", "not-shrinking"]),
  );
  assert.ok(met.get(undefined) > 400 * FUZZ, `${met.get(undefined)} rules ran to the end`);
});

test("long tables of plain rules, which are made a batch at a time, agree too", () => {
  const draw = randomRules(seeded(FUZZ + 1));
  for (let round = 0; round < 200 * FUZZ; round++) assertValues(draw(true), 1100);
  const moves = (size) => [[size - 1], [Math.floor((size * 2 ** 23) / (2 ** 24 + 1))]];
  assertValues({ text: "n-1; n*2**23/(2**24+1)", moves }, 1100);
  // Halving is a shift, but only while the divisor stays the same power of two.
  for (const [text, divisor] of [
    ["n/4", () => 4],
    ["n/(2+n/300)", (size) => 2 + Math.floor(size / 300)],
  ]) {
    const divided = (size) => [Math.floor(size / divisor(size))];
    assertValues({ text, moves: (size) => [divided(size)] }, 1100);
    const others = (size) => [[size - 1], [size - 3]].filter(([left]) => left >= 0);
    assertValues({ text: `n-1; n-3; ${text}`, moves: (size) => [...others(size), divided(size)] }, 1100);
  }
  const lateMistakes = [
    ["n-1; n/abs(n-700)-n-1", "division-by-zero"],
    ["n-1; 9223372036854775108+n & 0", "overflow"],
    ["n-1; n/(n-700)-n", "division-by-zero"],
    ["n/2; n-1+(n == 700)", "not-shrinking"],
  ];
  for (const [text, reason] of lateMistakes)
    refuses(() => grundyValues(custom(text), 2000), { reason, message: /700/ });
});

test("a large pile, whether few of the smaller sizes matter or most, has the value that the whole table gives", () => {
  const random = seeded(7);
  const texts = [
    "n/2; n/3",
    "n/2; n-n/7-1; (n/5, n/3)",
    "n-1000; n/2",
    "n-3; n/2 if n%2 == 0",
    "n/t for t in 2..30",
    "() if n%2; (n/4, n/4+n%2-1, n/9)",
  ];
  for (const text of texts) {
    const table = grundyValues(custom(text), 30_000);
    for (let round = 0; round < 40; round++) {
      // Spaces make it another rule, with nothing kept, or else the same one as some rounds before.
      const rules = custom(text + " ".repeat(1 + (round % 10)));
      const piles = times(random.between(1, 3), () => random.between(0, 30_000));
      const { grundy, move } = solve(rules, piles);
      const xor = (sizes) => sizes.reduce((sum, size) => sum ^ table[size], 0);
      assert.equal(grundy, xor(piles), `${text} on ${piles}`);
      assert.equal(move ? xor(after(piles, move)) : grundy, 0, `${text} on ${piles}`);
    }
  }
});

test("only the sizes that are needed are visited, in both conventions", () => {
  const [text, huge] = ["n/2; n/3", 10n ** 18n];
  for (const misere of [false, true]) {
    const known = new Map([[0n, misere]]);
    const wins = (n) => known.get(n) ?? known.set(n, !wins(n / 2n) || !wins(n / 3n)).get(n);
    for (const size of [huge, huge / 7n, huge + 12345n, 2n ** 63n - 1n, 99n])
      assert.equal(
        solve(custom(text, misere), [size], { budget: 0.003 }).outcome === "win",
        wins(size),
        `${size}`,
      );

    const asked = new Set();
    const moves = (n) => asked.add(n) && [[Math.floor(n / 2)], [Math.floor(n / 3)]];
    assert.equal(solve(custom(moves, misere), [1e15]).outcome === "win", wins(10n ** 15n));
    assert.ok(asked.size < 1000, `${asked.size} sizes`);
    const tree = oracle(custom(moves, misere));
    assert.equal(solve(custom(text, misere), [5000, 777]).outcome === "win", tree([5000, 777]));
  }
});

test("divisors and primes agree with trial division, and hold for the hardest large numbers", () => {
  const divisors = (n) => left("d for d in divisors(n) if d < n", n);
  const isPrime = (n) => left("0 if isprime(n)", n).length > 0;
  const random = seeded(3);
  const squaresOfPrimes = [997, 1009, 1013].flatMap((p) => [p * p, p * 1019, p ** 3]);
  // 1,373,653 and 25,326,001 pass Miller–Rabin to the bases 2 and 3.
  for (const n of [
    ...times(400, (n) => n + 1),
    ...times(300, () => random.between(1e6, 2e10)),
    ...squaresOfPrimes,
    1373653,
    25326001,
  ]) {
    const found = new Set();
    for (let d = 1; d * d <= n; d++) if (n % d === 0) found.add(d).add(n / d);
    found.delete(n);
    assert.deepEqual([divisors(n), isPrime(n)], [[...found].sort((a, b) => a - b), found.size === 1], `${n}`);
  }
  const [p, q] = [3037000453n, 3037000493n];
  assert.deepEqual(divisors(p * q), [1n, p, q]);
  assert.deepEqual(divisors(q * q), [1n, q]);
  assert.deepEqual([2n ** 61n - 1n, 3825123056546413051n].map(isPrime), [true, false]);
  for (const n of [q * q - 1n, q * q, 2n ** 63n - 1n]) {
    const [root] = left("isqrt(n)", n);
    assert.ok(root ** 2n <= n && n < (root + 1n) ** 2n, `${n}`);
  }
});
