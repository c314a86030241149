// The errors that only the other games, the judges and the games on states can give, in English.

import { count } from "../languages/shared.js";
import type { errors } from "./en.js";
import type { ErrorMessages, ErrorParams } from "./reasons.js";

const POSITIONS: Record<string, [title: string, position: string]> = {
  wythoff: ["Wythoff's game", "exactly two piles"],
  "fibonacci-nim": ["Fibonacci Nim", "one number (the stones) or two (the stones and the limit)"],
};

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

export const moreErrors: Omit<ErrorMessages, keyof typeof errors> = {
  "pile-count"({ name, value, limit, game = "" }) {
    const [title, position] = POSITIONS[game] ?? [];
    return name === "piles"
      ? `${title} takes ${position}, but ${value} ${value === "1" ? "is" : "are"} given.`
      : `A random start of ${title} is ${limit} pile${limit === "1" ? "" : "s"}, but ${name} gives ${value}.`;
  },
  "part-count"({ name, item, value, limit }) {
    const given =
      name === "line" ? `step ${item} of the line` : name === "move" ? "the move" : "the position";
    return `The sum has ${count(Number(limit), "part")}, but ${given} has ${value}. Put “;” between the parts’ piles, as in 9; 10 4; 7.`;
  },
  "part-syntax"({ name, value, expected }) {
    if (expected) return `${value} needs its ${name} in brackets, as in ${expected}.`;
    const fault = value ? `“${value}” is not a part.` : "No part is given.";
    return `${fault} Write games as in nim bash(3) subtraction(2 5) fibonacci-nim kayles. The piles go in the position.`;
  },
  "part-convention": () =>
    "A part has no convention of its own. Set misere on the whole sum, and use nim for anti-nim.",
  "nested-sum": () => "A part cannot be a sum. List its parts among the others.",
  "too-many-parts": (p) => `There are too many parts. The most is ${p.limit}.`,
  "not-piles": () =>
    "This question ranges over lists of piles, and has no meaning in a game whose position is not one.",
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
    `“${p.value}” computes one number here, and offers no choice. ` +
    "Put “;” between moves, as in n-1; n-2, and write each comparison in full, as in t==1 or t==4.",
  "ambiguous-power": (p) =>
    `In “${p.value}”, ^ may mean a power or XOR. Write ** for a power, or put spaces around ^ for XOR.`,
  "ambiguous-bar": (p) =>
    `In “${p.value}”, | is a bitwise or. For “d divides n”, write n%d == 0; for a choice, put “;” between moves or “or” between comparisons.`,
  "loose-bitwise": (p) =>
    `In “${p.value}”, the bitwise sign binds before a comparison and after + and -. ` +
    "Join comparisons with “or” or “and”, as in t==1 or t==4, or add brackets, as in n-(n&-n).",
  fraction: (p) =>
    `“${p.value}” is rounded down to a whole number before it is used, as 1/2 is to 0. Divide last, as in n/2, n*2/3 or (n+1)/2. A square root is isqrt(n).`,
  "not-a-test": (p) =>
    `“${p.value}” is no comparison, and any number but 0 counts as true. Write each comparison in full, as in t==1 or t==4, or n%d == 0.`,
  "leaves-nothing": (p) =>
    `“${p.value}” is never above 0, so it cannot be what a move leaves. Write what is left of the pile: to take 1, write n-1.`,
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
    `The states or their moves are too many or too large to keep, with ${p.value} met so far. ` +
    "Check that play ends, and give a key() if a state is large or links back to itself.",
  "no-choices": (p) => `Pile ${p.item} has no choices. List at least one size.`,
  "input-ended": (p) => `The input ends too soon: expected ${p.expected}.`,
  "input-word": (p) => `Expected ${p.expected} (a whole number, 0 or more), but found “${p.value}”.`,
  "input-left-over": (p) => `Expected the end of the input, but “${p.value}” is left over.`,
  "wrong-result": (p) => `${p.name}() must give ${p.expected}, but gave ${p.value}.`,
  "graph-too-large": (p) =>
    `The graph has more than 40 positions, too many to read. Try the piles ${p.expected}.`,
  "svg-only": (p) => `A graph is drawn only as SVG, but the format is ${p.value}.`,
  "code-too-long": (p) => `The code is too long. It may have ${p.limit} digits after the point.`,
};
