// What a widget's fields mean and who wins there, from the rules alone. It reads only the texts listed here.
import { after, movesOf, oracle } from "./oracle.js";

const SETS = { "2 5": [2, 5], "1 3": [1, 3], "1..2": [1, 2], "1 2": [1, 2] };
const CODES = { kayles: "0.77", 0.77: "0.77", 0.137: "0.137", grundy: "grundy" };

const below = (size) => Array.from({ length: Math.max(size, 0) }, (_, index) => index);
/** Each move once, with its larger part first. */
const RULES = {
  "n-1; n/2": (n) => [...new Set([n - 1, n >> 1])].map((left) => [left]),
  "n-t for t in 1..n/2": (n) => below(n >> 1).map((t) => [n - t - 1]),
  "d for d in divisors(n) if d < n": (n) => below(n).flatMap((d) => (n % d === 0 ? [[d]] : [])),
  "n-d for d in digits(n) if d > 0": (n) => [...new Set(`${n}`)].flatMap((d) => (d > 0 ? [[n - d]] : [])),
  "(a, n-a) for a in 1..n-1 if 2*a != n": (n) => below((n - 1) >> 1).map((a) => [n - a - 1, a + 1]),
  "n-2\n(n-3, 1)": (n) => [...(n > 1 ? [[n - 2]] : []), ...(n > 2 ? [n > 3 ? [n - 3, 1] : [1]] : [])],
};

const PILE_COUNTS = { wythoff: [2], "fibonacci-nim": [1, 2] };

export const TEXTS = {
  game: [
    "nim",
    "anti-nim",
    "nim-k",
    "staircase",
    "subtraction",
    "split",
    "take-and-break",
    "bash",
    "wythoff",
    "fibonacci-nim",
    "custom",
  ],
  piles: [
    "1 2",
    "3 4 2",
    "3 4 2 ",
    "1 1 4",
    "2,2",
    "5 3",
    "4 6",
    "4",
    "0 3 1",
    "3 1 2 2",
    "",
    "1 2x 3",
    "-1",
  ],
  k: ["1", "2", "3", "0", ""],
  set: [...Object.keys(SETS), "0", "2.."],
  code: [...Object.keys(CODES), "0.9"],
  moves: [...Object.keys(RULES), "n-", ""],
};

/** The rules and piles that the fields spell, or null if they spell none. */
export function meaningOf({ game, piles, k, set, code, moves, misere, ground }) {
  const withK = { k: /^[1-9]$/.test(k) ? Number(k) : undefined };
  const settings = {
    "nim-k": withK,
    bash: withK,
    "fibonacci-nim": withK,
    subtraction: { set: SETS[set] },
    "take-and-break": { code: CODES[code] },
    staircase: { ground },
    custom: { text: moves, moves: RULES[moves] },
  }[game];
  if (Object.values(settings ?? {}).includes(undefined) || !/^[\d ,]*$/.test(piles)) return null;
  const rules = { game, ...settings, misere: misere || game === "anti-nim" };
  const sizes = (piles.match(/\d+/g) ?? []).map(Number);
  return (PILE_COUNTS[game]?.includes(sizes.length) ?? true) ? { rules, piles: sizes } : null;
}

const oracles = new Map();

/** Whether the player to move wins; undefined if the whole tree is too large to search in a test. */
export function wins(rules, piles) {
  const stones = piles.reduce((sum, size) => sum + (rules.game === "split" ? 2 ** size : size), 0);
  if (stones > (rules.game === "split" ? 40 : 34) || piles.length > 7) return undefined;
  const key = JSON.stringify(rules);
  if (!oracles.has(key)) oracles.set(key, oracle(rules));
  return oracles.get(key)(piles);
}

export const clearsEmpties = ({ game, text }) =>
  game === "split" || game === "take-and-break" || /\(.*,/.test(text);

export const pilesAfter = (rules, piles, move) =>
  after(piles, move).filter((size) => size > 0 || !clearsEmpties(rules));

export const isMove = (rules, piles, move) =>
  movesOf(rules, piles).some((legal) => JSON.stringify(legal) === JSON.stringify(move));

export const isStep = (rules, piles, next) =>
  movesOf(rules, piles).some((move) => `${pilesAfter(rules, piles, move)}` === `${next}`);
