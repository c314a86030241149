// The package in English: the games, the figures and the errors.
import type { ErrorMessages, ErrorParams, Reason } from "../api/reasons.js";
import type { Repeat } from "../api/tabulate.js";
import type { Game, Whole } from "../api/types.js";
import { clausesOf, type GameWords, list, membersOf, type Pairing, type Terms } from "./shared.js";

/** "1 stone", "2 stones". */
export const count = (amount: Whole, noun: string) => `${amount} ${noun}${Number(amount) === 1 ? "" : "s"}`;

const or = (items: readonly unknown[]) => list(items, " or ");

// Several piles are counted out, since "from 3 to 2 + 1" would read as no change.
export const intoParts = (parts: readonly Whole[]) =>
  parts.length > 1
    ? `into ${["two", "three", "four"][parts.length - 2] ?? parts.length} piles, ${list(parts, " and ")}`
    : `to ${parts[0]}`;

const SETS: Record<string, string> = {
  squares: "a square number of stones (1, 4, 9, …)",
  primes: "a prime number of stones (2, 3, 5, …)",
  fibonacci: "a Fibonacci number of stones (1, 2, 3, 5, …)",
  "powers-of-2": "1, 2, 4, 8, … stones",
};
const CODES: Record<string, string> = {
  kayles: "Take 1 or 2 adjacent stones from a pile, which may break it in two.",
  lasker: "Take any number of stones from a pile, or break it in two.",
  grundy: "Break a pile into two unequal piles.",
};

const nim: GameWords = { title: "Nim", rule: () => "Take any number of stones from one pile." };

const games: Record<Game, GameWords> = {
  nim,
  "anti-nim": { ...nim, title: "Anti-Nim" },
  "nim-k": {
    title: "Nim-k",
    rule: ({ k }) => `Take any number of stones from up to ${count(k ?? 1, "pile")}.`,
  },
  staircase: {
    title: "Staircase Nim",
    rule: () => "Push any stones from one step to the next, down to the ground.",
  },
  subtraction: {
    title: "Subtraction game",
    rule(about) {
      const listed = `${or(membersOf(about))} stone${about.set === "1" ? "" : "s"}`;
      return `Take ${SETS[about.name ?? ""] ?? listed} from one pile.`;
    },
  },
  split: {
    title: "Split Nim",
    rule: () => "Replace a pile by two piles, each smaller than it. They may be empty.",
  },
  "take-and-break": {
    title: "Take and break",
    rule(about) {
      const clauses = clausesOf(about, [
        (takes) => `${or(takes)} to empty it`,
        (takes) => `${or(takes)} and leave some`,
        (takes) => `${or(takes)} and break the rest in two`,
      ]);
      const takes = clauses.join("; or ") || "nothing: this code allows no move";
      return CODES[about.name ?? ""] ?? `From one pile, take ${takes}.`;
    },
  },
  bash: {
    title: "Bash game",
    rule: ({ k }) => `Take ${k === 1n ? "1 stone" : `1 to ${k} stones`} from one pile.`,
    worth({ k, misere }, { rows: [row], pileCount }) {
      const modulus = (k ?? 0n) + 1n;
      if (!row || pileCount > 1) return `A pile is worth its remainder mod ${modulus}.`;
      return `${row.size} mod ${modulus} is ${row.value}, and a lone pile is lost just when that is ${misere ? 1 : 0}.`;
    },
    why: ({ k }) =>
      `One move reaches every other remainder, and a take of t is undone by a take of ${(k ?? 0n) + 1n} − t.`,
  },
  wythoff: {
    title: "Wythoff's game",
    rule: () => "Take any number of stones from one pile, or the same number from both.",
    position: "exactly two piles",
  },
  "fibonacci-nim": {
    title: "Fibonacci Nim",
    rule: ({ k }) =>
      `Take up to ${k === 1n ? "as many stones as" : `${k === 2n ? "twice" : `${k} times`} as many stones as`} the last move took; the first move may not take all.`,
    position: "one number (the stones) or two (the stones and the limit)",
    pilesLabel: "Stones (and the limit)",
  },
  custom: {
    title: "Custom game",
    rule: ({ moves }) =>
      moves ? "A move turns one pile of n into anything that the rule lists." : "This page sets the moves.",
  },
};

/** English gives the shape, so a phrase that another language lacks is a compile error. */
export type FigureWords = typeof figures;

export const figures = {
  games,
  /** The named sets and codes. The solver reads each of these back. */
  names: {
    squares: "squares",
    primes: "primes",
    fibonacci: "Fibonacci",
    "powers-of-2": "powers of 2",
    kayles: "Kayles",
    "dawsons-kayles": "Dawson's Kayles",
    "dawsons-chess": "Dawson's Chess",
    officers: "Officers",
    lasker: "Lasker's Nim",
    grundy: "Grundy's game",
  } as Record<string, string>,
  coded: (name: string, code: string) => `${name} (${code})`,
  comma: ", ",
  space: " ",
  misere: "last move loses",
  pile: "Pile",
  step: "Step",
  ground: "ground",
  stones: "Stones",
  value: "Grundy",
  ones: "ones",
  win: "The player to move wins.",
  lose: "The player to move loses.",
  balanced: "The bottom row is all zeros.",
  unbalanced: "The bottom row is not all zeros.",
  endgame: "No counted value is above 1, so the position is lost exactly when the bottom row is 1.",
  search: "The columns need not decide this game; the verdict is proved from its moves.",
  oddSteps: "Only odd steps count.",
  noMove: "No move is left.",
  bitHeads: "Columns are headed by bit number.",
  placeHeads: "Columns are headed by their place: 0, 1, 2, 3 stand for 1, 2, 3, 5, and so on.",
  partnerOf: (size: bigint) => `partner of ${size}`,
  pairing({ smaller, larger, partner, zeros }: Pairing, isException: boolean): string {
    const found = partner === larger ? `${partner}, the other pile` : `${partner}, not ${larger}`;
    if (isException) return `As the last move loses, the partner of ${smaller} is ${found}.`;
    if (smaller === 0n) return `The partner of 0 is ${found}.`;
    const [parity, side] = zeros % 2 ? ["odd", "right"] : ["even", "left"];
    return `The row of ${smaller} ends in ${count(zeros, "zero")}, an ${parity} number, so its partner lies one column to the ${side}: ${found}.`;
  },
  mayTake: (most: bigint) => `may take ${most}`,
  lessOne: "Less 1",
  reachable: "A + marks each column that may be taken.",
  skipped: "Columns with no term are left out.",
  smallestTerm({ term, mayTake }: Terms, { size, value } = { size: 0n, value: 0n }): string {
    if (term === 0n) return "Only the last stone is left, and it must be taken.";
    const written = `${value < size ? "Set the last stone aside. " : ""}The smallest term of ${value}`;
    return `${written} is ${term}, ${term > mayTake ? "but at most" : "and up to"} ${mayTake} may be taken.`;
  },
  more: (count: number) =>
    `${count} more ${count > 1 ? "piles are" : "pile is"} not shown; the totals are for the whole position.`,
  move: (changes: string) => `A winning move: ${changes}.`,
  otherMove: (changes: string) => `The move shown is not a winning one: ${changes}.`,
  shownMove: (changes: string) => `The move shown: ${changes}.`,
  allowance: (most: bigint) => `Up to ${most} may be taken.`,
  unlisted: (count: number) => `${count} more ${count > 1 ? "piles are" : "pile is"} not shown.`,
  graph: {
    legend:
      "Filled positions are lost for the player to move, and the others are won. Heavy green arrows are winning moves.",
    move: "The dashed arrow is the move shown.",
    values: (misere: boolean): string =>
      `The number on the right of each is its Grundy value${misere ? " in normal play" : ""}.`,
    unordered: "Piles in another order are the same position.",
    allowance: "A position is the stones, and the most that may be taken.",
  },
  change: (pile: number, from: Whole, to: readonly Whole[]) => `pile ${pile} from ${from} ${intoParts(to)}`,
  push: (step: number, count: bigint) => `push ${count} down from step ${step}`,
};

export const valueTable = {
  heads: ["Size", "Grundy", "Outcome"],
  win: "win",
  lose: "lose",
  misere: "The values and any period are those of normal play; the outcomes are misère.",
  proved: ({ preperiod, period }: Repeat) =>
    `Period ${period}${preperiod ? ` from size ${preperiod}` : ""}, proved.`,
  unproved: ({ preperiod, period }: Repeat, last: number) =>
    `Unproved: from size ${preperiod} to ${last} the values repeat with period ${period}. Larger sizes may break that.`,
  noPeriod: "No period is proved.",
  bar: "The bar on top marks the first period.",
};

function subject({ name, item, expected }: ErrorParams): string {
  if (name === "piles" && item) return `Pile ${item}`;
  if (name === "set" && item) return `Member ${item} of the set`;
  if (name === "choices" && item) return `A choice for pile ${item}`;
  if (name === "line") return `A pile in step ${item} of the line`;
  if (name === "move") return "A pile that the move leaves";
  if (name === "size") return "The size";
  if (name === "upto") return "The last size (upto)";
  if (name === "moves") return "A pile that moves() leaves";
  return name === "input" ? `The value${expected && ` for ${expected}`}` : name;
}

const quoted = (params: ErrorParams): string => `${subject(params)} is “${params.value}”`;

function accepted({ name }: ErrorParams): string {
  return `It must be a whole number, ${name === "k" || name === "set" ? 1 : 0} or more.`;
}

/** A search's cost grows with every pile, so only the position that was tried is promised. */
function withinReach({ reach }: ErrorParams, isSearch: boolean): string {
  if (!reach) return "Try fewer or smaller piles.";
  return isSearch
    ? `Cut the larger piles down to ${reach}, and it is answered at once.`
    : `Try piles up to ${reach}.`;
}

const anyNumber = ({ limit }: ErrorParams): string =>
  limit ? ` So far this game is solved for any number of piles, each of at most ${limit} stones.` : "";

const EXPECTED: Record<string, string> = {
  "a value": "a number, a name or “(”",
  "a number": "a whole number with no leading zero (for a product, write 2*n)",
  "no decimals": "a whole number (for a half, write n/2)",
  "no assignment": "only what is left, as in n-1",
  "a list": "“..”, or brackets around the list, as in [1, 3, 4]",
  "a condition": "“if” before a condition, or “;” before another move",
  "a name": "a new name, such as t",
  "a range": "a range with both its ends, such as 1..n",
  "no brackets": "the brackets to close before “for”, as in n-t for t in 1..3",
  "a clause": "“;” and a second clause with its own “if”",
  "the rest": "an operator, “for”, “if” or “;”",
};

/** Where a rule failed on some pile, and not in being read. */
const whenRun = ({ clause, limit }: ErrorParams, said: string) =>
  clause ? ` when n is ${limit}${clause === said ? "" : `, in the clause “${clause}”`}` : "";

const errors: ErrorMessages = {
  negative: (p) => `${quoted(p)}, which is negative. ${accepted(p)}`,
  "not-whole": (p) => `${quoted(p)}, which is not whole. ${accepted(p)}`,
  "not-a-number": (p) => `${quoted(p)}, which is not a number. ${accepted(p)} ${p.expected}`.trim(),
  "ambiguous-grouping": (p) =>
    `In “${p.value}”, the commas, points or spaces may group thousands, mark decimals or separate ${p.name === "set" ? "members" : "piles"}. Write each number without them, and put a space between numbers.`,
  "ambiguous-caret": (p) =>
    `${quoted(p)}, where ^ may mean XOR. Only powers of 2 and 10 are read, written like 2^5.`,
  "ambiguous-minus": (p) =>
    `${quoted(p)}, where - may mean a range or a minus. Write the number out, or use “..”.`,
  "ambiguous-call": (p) => `“${p.value}” may be a calculation, and not a list. Write the numbers out.`,
  "ambiguous-repeat": (p) =>
    `In Rust, “${p.value}” repeats its first number; elsewhere it lists two. Write the numbers out, with commas.`,
  brackets: (p) => `The brackets in “${p.value}” do not match. Use one pair, or none.`,
  "several-lists": (p) => `“${p.value}” has nested brackets, or more than one list. Use one pair, or none.`,
  "stray-text": (p) => `“${p.value}” stands outside the brackets. Give the list alone.`,
  "too-small": (p) => `${quoted(p)}. It must be at least ${p.limit}.`,
  "empty-set": () => "The set is empty. Give at least one amount to take, such as 2, 5.",
  "zero-in-set": () => "The set holds 0, but a move takes at least one stone.",
  "backward-range": (p) => `The range “${p.value}” runs backwards. Put the smaller end first.`,
  ellipsis: (p) =>
    `“${p.value}” leaves members to be guessed. Write the members out, or a range such as 2..10.`,
  "unknown-set": (p) =>
    `“${p.value}” is not a set. Give numbers, ranges, or squares, primes, fibonacci or powers-of-2.`,
  "unknown-code": (p) =>
    `“${p.value}” is not a code. Give one like 0.77, or kayles, dawsons-kayles, dawsons-chess, officers, lasker or grundy.`,
  "not-octal": (p) => `${p.value} is not an octal digit. A code's digits run from 0 to 7.`,
  "code-start": (p) => `The digit before the point is 0 or 4, as in 0.77, but this code has “${p.value}”.`,
  "not-shrinking": (p) =>
    `${p.clause ? `By “${p.clause}”, a` : "A"} move from a pile of ${p.limit} leaves ${p.value}. It must leave only smaller piles.`,
  "rule-syntax": (p) =>
    p.value || p.offset
      ? `Expected ${EXPECTED[p.expected] ?? `“${p.expected}”`}, but ${p.value ? `found “${p.value}”` : "the rule ends"}.`
      : "The rule is empty. List what one move can leave of a pile of n, such as n-1; n/2.",
  "unknown-name": (p) => `“${p.value}” is not known here. The pile is n, and “for” brings in any other name.`,
  "unknown-function": (p) =>
    `“${p.value}” is not a function here. There are min, max, abs, gcd, isqrt and isprime, and after “in”, divisors and digits.`,
  "argument-count": (p) =>
    `In “${p.value}”, the function takes ${p.limit === "1" ? "one number" : "two numbers or more"}.`,
  "ambiguous-comma": () =>
    "A comma could part two moves, or two piles. Put “;” between moves, and round brackets around the piles of one move.",
  "ambiguous-or": (p) =>
    `“${p.value}” computes one number, and does not join moves. Put “;” between moves, as in n-1; n/2, or brackets around a number.`,
  "ambiguous-power": (p) =>
    `In “${p.value}”, ^ may mean a power or XOR. Write ** for a power, or put spaces around ^ for XOR.`,
  overflow: (p) => `“${p.value}” does not fit in 64 bits${whenRun(p, p.value)}.`,
  "division-by-zero": (p) => `“${p.value}” divides by zero${whenRun(p, p.value)}.`,
  undefined: (p) =>
    `“${p.value}” is given a number too small for it${whenRun(p, p.value)}. Rule that size out with “if”.`,
  "rule-too-long": (p) => `The rule is too long. It may have ${p.limit} characters.`,
  "rule-too-deep": (p) => `The rule is nested more than ${p.limit} deep.`,
  "rule-too-costly": (p) =>
    `“${p.value}” has too many moves or steps for one pile when n is ${p.limit}. Shorten its loops${p.limit === "1" ? "" : ", or try smaller piles"}.`,
  cycle: (p) => `The state ${p.value} can be reached again from itself, so play need not end.`,
  "needs-key": (p) =>
    p.value === "NaN"
      ? "A state holds NaN. Check for arithmetic on undefined, or give the game a key() if NaN is meant."
      : `A state holds a ${p.value}, which cannot be compared. Give the game a key(), or use arrays and plain objects.`,
  "changed-state": (p) =>
    `A state was changed in place, and is now ${p.value}. Give a copy each time, of any inner array too.`,
  "too-many-states": (p) =>
    `The states or their moves are too many or too large to keep, with ${p.value} met so far. Check that play ends, and give a key() if a state is large or links back to itself.`,
  "no-choices": (p) => `Pile ${p.item} has no choices. List at least one size.`,
  "input-ended": (p) => `The input ends too soon: expected ${p.expected}.`,
  "input-word": (p) => `Expected ${p.expected} (a whole number, 0 or more), but found “${p.value}”.`,
  "input-left-over": (p) => `Expected the end of the input, but “${p.value}” is left over.`,
  "wrong-type": (p) => `${p.name} must be ${p.expected}, but is ${p.value}.`,
  "wrong-result": (p) => `${p.name}() must give ${p.expected}, but gave ${p.value}.`,
  "unknown-choice": (p) =>
    `${quoted(p)}. It must be one of: ${p.expected}.${p.name === "game" ? " Names such as kayles are codes of take-and-break." : ""}`,
  "unknown-option": (p) => `“${p.value}” is not an option here. Accepted: ${p.expected}.`,
  "always-misere": () => "misere is false, but anti-Nim is always misère. Use the game nim for normal play.",
  unreadable: (p) => `${p.name} could not be read. Pass plain data.`,
  "illegal-move": (p) => `The rules forbid the move ${p.value} here. legalMoves lists those that they allow.`,
  "illegal-step": (p) => `Step ${p.item} of the line, to “${p.value}”, is not a legal move.`,
  "no-such-move": (p) => `No legal move leads to “${p.value}”. Give all the piles that it leaves.`,
  "not-winning": (p) => `No winning move leads to “${p.value}”.`,
  "line-too-long": (p) => `The line has too many steps. The most is ${p.limit}.`,
  "graph-too-large": (p) =>
    `The graph has more than 40 positions, too many to read. Try the piles ${p.expected}.`,
  "svg-only": (p) => `A graph is drawn only as SVG, but the format is ${p.value}.`,
  "number-too-large": (p) =>
    `${quoted(p)}, which is above the largest ${p.name === "piles" ? "pile" : "allowed"}, ${p.limit}.`,
  "unsafe-number": (p) => `${quoted(p)}, and a number above 2^53 − 1 is not exact. ${p.expected}`,
  "pile-count"({ name, value, limit, game = "nim" }) {
    const { title, position } = games[game];
    return name === "piles"
      ? `${title} takes ${position}, but ${value} ${value === "1" ? "is" : "are"} given.`
      : `A random start of ${title} is ${count(Number(limit), "pile")}, but ${name} gives ${value}.`;
  },
  "too-many-piles": (p) => `There are too many piles. The most is ${p.limit}.`,
  "too-many-stones": (p) => `The staircase holds too many stones. The most is ${p.limit} in all.`,
  "text-too-long": (p) => `The text has ${p.value} characters. The most is ${p.limit}.`,
  "set-too-large": (p) =>
    `The set has more than ${p.limit} members to take from. Only a lone range may have more.${p.reach ? ` ${withinReach(p, false)}` : ""}`,
  "member-too-large": (p) =>
    `A pile is large enough to take ${p.value}, but only a lone range may go above ${p.limit}. ${withinReach(p, false)}`,
  "code-too-long": (p) => `The code is too long. It may have ${p.limit} digits after the point.`,
  budget: (p) =>
    `This takes more work than the budget allows. ${p.value ? `${p.value} states were met: check that play ends, and give a short key(). A` : "Try smaller piles; a"} larger budget goes further, but may not be enough.${anyNumber(p)}`,
  "table-limit": (p) =>
    `A pile of ${p.value} is past the table of values, which ends at ${p.limit}, and no period is proved for these rules. ${withinReach(p, false)}`,
  "search-limit": (p) =>
    `An exact answer needs a search of more positions than fit in memory.${anyNumber(p)} ${withinReach(p, true)}`,
  "too-many-moves": (p) =>
    `There are too many moves to list. Use a limit of ${p.limit} at most, or countMoves.`,
  memory: () => "This needs more than the solver's 512 MB of memory. Try a smaller input.",
  "no-values": () =>
    "These rules have no Grundy values for single piles. Those need piles that are played apart; grundyValues and period need normal play too.",
  "no-wasm": () =>
    "The solver needs WebAssembly with SIMD: Chrome 109, Firefox 113, Safari 16.4, Node 20 or later.",
  "cannot-start": (p) =>
    `The solver cannot run here: ${p.value}.${/TextDecoder|TextEncoder|MessageChannel/.test(p.value) ? " Jest's jsdom environment lacks TextDecoder, TextEncoder and MessageChannel. Put Node's own on globalThis in a set-up file." : ""}`,
  "wasm-blocked": () =>
    "The page's Content Security Policy blocks the solver. Add 'wasm-unsafe-eval' to script-src.",
  "not-ready": () => "The solver is not ready. Call await nimsum.init() first.",
  crashed: () => "The solver stopped unexpectedly, and gave no answer. The next call starts it afresh.",
};

export function errorInWords(reason: Reason, params: ErrorParams): string {
  const place = `Line ${params.line}${params.column ? `, column ${params.column}` : ""}: `;
  return (params.line ? place : "") + errors[reason](params);
}
