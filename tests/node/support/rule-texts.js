// Random rules, each as text and as a function on bigints. The functions share nothing with the solver.
import { times } from "./checks.js";

export class Mistake extends Error {}

function need(claim, reason) {
  if (!claim) throw new Mistake(reason);
}

function fits(number) {
  need(BigInt.asIntN(64, number) === number, "overflow");
  return number;
}

const abs = (a) => (a < 0n ? -a : a);
const gcd = (a, b) => (b ? gcd(b, a % b) : abs(a));
const from = (first, last) => times(Math.max(Number(last - first) + 1, 0), (step) => first + BigInt(step));

function remainder(a, b) {
  need(b, "division-by-zero");
  return ((a % b) + b) % b;
}

/** An exponent this large overflows just as any larger one does. */
function exponent(b) {
  need(b >= 0n, "undefined");
  return b > 200n ? 200n + (b % 2n) : b;
}

/** By how tightly they bind, as in Python. */
const OPERATORS = [
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "<<": (a, b) => a << exponent(b), ">>": (a, b) => a >> exponent(b) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  {
    "*": (a, b) => a * b,
    "/": (a, b) => (a - remainder(a, b)) / b,
    "//": (a, b) => (a - remainder(a, b)) / b,
    "%": remainder,
  },
];
const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};
const FUNCTIONS = {
  min: (a, b) => (a + b - abs(a - b)) / 2n,
  max: (a, b) => (a + b + abs(a - b)) / 2n,
  gcd,
  abs,
  isqrt(a) {
    need(a >= 0n, "undefined");
    let root = 0n;
    for (let bit = 1n << 32n; bit; bit >>= 1n) if ((root + bit) ** 2n <= a) root += bit;
    return root;
  },
};
const [OR, AND, NOT, COMPARISON, FIRST_OPERATOR, SIGN, POWER, ATOM] = [0, 1, 2, 3, 4, 10, 11, 12];

/** Brackets are written only where they are needed, so that the order of binding is tested too. */
const within = ({ text, level }, least) => (level < least ? `(${text})` : text);
const node = (level, text, value) => ({ level, text, value });
const constant = (number) => node(ATOM, `${number}`, () => BigInt(number));

function binary(sign, left, right) {
  const place = OPERATORS.findIndex((level) => sign in level);
  const level = FIRST_OPERATOR + place;
  const value = (names) => fits(OPERATORS[place][sign](left.value(names), right.value(names)));
  return node(level, `${within(left, level)} ${sign} ${within(right, level + 1)}`, value);
}

export function randomRules({ between, pick }) {
  const variable = (name) => node(ATOM, name, (names) => names[name]);

  function expression(scope, depth) {
    if (depth === 0) return between(0, 2) ? variable(pick(scope)) : constant(between(0, 6));
    const [a, b, c] = times(3, () => expression(scope, between(0, depth - 1)));
    const [name, sign, other] = [FUNCTIONS, COMPARISONS, COMPARISONS].map((table) =>
      pick(Object.keys(table)),
    );
    const given = [a, b].slice(0, FUNCTIONS[name].length);
    const [x, y, z] = [a, b, c].map((operand) => within(operand, COMPARISON + 1));
    const small = binary("%", a, constant(50));
    const holds = (sign, left, right) => (names) => COMPARISONS[sign](left.value(names), right.value(names));
    const isPrime = (number) => number > 1n && from(2n, number - 1n).every((factor) => number % factor);
    return pick([
      ...times(5, () => binary(pick(Object.keys(pick(OPERATORS))), a, b)),
      binary(pick(["+", "-"]), a, b),
      node(ATOM, `${name}(${given.map(({ text }) => text).join(", ")})`, (names) =>
        fits(FUNCTIONS[name](...given.map(({ value }) => value(names)))),
      ),
      node(ATOM, `isprime(${small.text})`, (names) => BigInt(isPrime(small.value(names)))),
      node(POWER, `${within(a, ATOM)}**${within(b, SIGN)}`, (names) =>
        fits(a.value(names) ** exponent(b.value(names))),
      ),
      pick([
        node(SIGN, `-${within(a, SIGN)}`, (names) => fits(-a.value(names))),
        node(SIGN, `~${within(a, SIGN)}`, (names) => ~a.value(names)),
      ]),
      node(COMPARISON, `${x} ${sign} ${y}`, (names) => BigInt(holds(sign, a, b)(names))),
      node(COMPARISON, `${x} ${sign} ${y} ${other} ${z}`, (names) =>
        BigInt(holds(sign, a, b)(names) && holds(other, b, c)(names)),
      ),
      pick([
        node(NOT, `${pick(["not ", "!"])}${within(a, NOT)}`, (names) => BigInt(!a.value(names))),
        node(
          AND,
          `${within(a, AND)} ${pick(["and", "&&"])} ${within(b, NOT)}`,
          (names) => a.value(names) && b.value(names),
        ),
        node(
          OR,
          `${within(a, OR)} ${pick(["or", "||"])} ${within(b, AND)}`,
          (names) => a.value(names) || b.value(names),
        ),
      ]),
    ]);
  }

  function items(scope) {
    const [a, b] = times(2, () => expression(scope, between(0, 2)));
    const [first, last, small] = [
      binary("%", a, constant(4)),
      binary("%", b, constant(9)),
      binary("%", a, constant(130)),
    ];
    function divisors(number) {
      need(number > 0n, "undefined");
      return from(1n, number).filter((divisor) => number % divisor === 0n);
    }
    return pick([
      ...times(3, () =>
        node(0, `${first.text}..${last.text}`, (names) => from(first.value(names), last.value(names))),
      ),
      node(0, "1..n", ({ n }) => from(1n, n)),
      node(0, `[${within(a, AND)}, ${within(b, AND)}]`, (names) => [a.value(names), b.value(names)]),
      node(0, `divisors(${small.text})`, (names) => divisors(small.value(names))),
      node(0, `digits(${small.text})`, (names) => [...`${small.value(names)}`].map(BigInt)),
    ]);
  }

  function pile(scope) {
    const [any, n, last] = [expression(scope, between(0, 3)), variable("n"), variable(scope.at(-1))];
    const less = binary("-", n, constant(between(1, 3)));
    return pick([
      ...times(3, () => binary("%", any, n)),
      binary("-", less, last),
      binary("-", last, constant(between(1, 9))),
      binary("-", less, binary("%", any, constant(5))),
      binary("/", n, constant(between(2, 4))),
      between(0, 3) ? less : any,
    ]);
  }

  /** Gives the text, and a function from a size to the clause's moves. */
  function clause(isPlain) {
    const scope = ["n"];
    const tail = times(isPlain ? 0 : between(0, 3), () => {
      if (between(0, 2) === 0) {
        const test = expression(scope, between(1, 3));
        return [`if ${test.text}`, (names) => (test.value(names) ? [names] : [])];
      }
      const [name, list] = [pick(["a", "b", "t"]), items(scope)];
      scope.push(name);
      return [
        `for ${name} in ${list.text}`,
        (names) => list.value(names).map((item) => ({ ...names, [name]: item })),
      ];
    });
    const parts = times(isPlain ? 1 : pick([1, 1, 1, 1, 2, 2, 3, 0]), () => pile(scope));
    const listed = parts.map(({ text }) => text).join(", ");
    const lists = scope.length > 1 ? [`(${listed})`, `[${listed}]`] : [`(${listed})`];
    const head = parts.length === 1 ? within(parts[0], NOT) : pick(lists);
    const movesFrom = (names, place) => {
      if (place < tail.length) return tail[place][1](names).flatMap((inner) => movesFrom(inner, place + 1));
      const left = parts.map(({ value }) => value(names));
      if (left.some((part) => part < 0n)) return [];
      need(
        left.every((part) => part < names.n),
        "not-shrinking",
      );
      return [left.map(Number)];
    };
    return [[head, ...tail.map(([text]) => text)].join(" "), (size) => movesFrom({ n: BigInt(size) }, 0)];
  }

  /** A plain rule has no loops, conditions or breaks. */
  return (isPlain = false) => {
    const clauses = times(between(1, 3), () => clause(isPlain));
    return {
      text: clauses.map(([text]) => text).join(pick(["; ", "\n"])),
      moves: (size) => clauses.flatMap(([, moves]) => moves(size)),
    };
  };
}
