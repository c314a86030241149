import { budgetOf, readBudget } from "../input/arguments.js";
import { readRules, readSettings } from "../input/rules.js";
import { askAbout, type Opener } from "../wasm/ask.js";
import { WireReader } from "../wasm/wire.js";
import type {
  BudgetOptions,
  Convention,
  Explanation,
  Game,
  NimKOptions,
  Piles,
  Row,
  Rules,
  SizeOf,
  Solution,
  StaircaseOptions,
  SubtractionOptions,
  TakeAndBreakOptions,
  Whole,
} from "./types.js";

type Solved<P extends Piles> = Solution<SizeOf<P>>;

function solveOpened<P extends Piles>(open: Opener, piles: P, budget: number): Solved<P> {
  const [words, big] = askAbout(open, piles, (game, sizes) => game.solve(sizes, budget));
  return new WireReader(words, big).solution() as Solved<P>;
}

function solveGame<P extends Piles>(game: Game, piles: P, options: unknown): Solved<P> {
  const [open, { budget }] = readSettings(game, options, "budget", "options");
  return solveOpened(open, piles, readBudget(budget));
}

/** The outcome for the player to move, and a winning move if there is one. */
export function solve<P extends Piles>(rules: Rules, piles: P, options?: BudgetOptions): Solution<SizeOf<P>> {
  return solveOpened(readRules(rules), piles, budgetOf(options));
}

/** Take one or more stones from one pile. */
export function nim<P extends Piles>(piles: P, options?: Convention): Solution<SizeOf<P>> {
  return solveGame("nim", piles, options);
}

/** Nim, where whoever takes the last stone loses. */
export function antiNim<P extends Piles>(piles: P, options?: Convention): Solution<SizeOf<P>> {
  return solveGame("anti-nim", piles, options);
}

/** Take any stones from 1 to k piles. */
export function nimK<P extends Piles>(piles: P, options: NimKOptions): Solution<SizeOf<P>> {
  return solveGame("nim-k", piles, options);
}

/** Move one or more stones one step down. The first pile is step 1, or with `ground` the ground. */
export function staircase<P extends Piles>(piles: P, options?: StaircaseOptions): Solution<SizeOf<P>> {
  return solveGame("staircase", piles, options);
}

/** Take from one pile an amount that is in the set. */
export function subtraction<P extends Piles>(
  piles: P,
  options: SubtractionOptions & BudgetOptions,
): Solution<SizeOf<P>> {
  return solveGame("subtraction", piles, options);
}

/** Replace a pile by two piles, each smaller than it. */
export function split<P extends Piles>(piles: P, options?: Convention): Solution<SizeOf<P>> {
  return solveGame("split", piles, options);
}

/** Take stones and maybe break the rest in two, as an octal code says. */
export function takeAndBreak<P extends Piles>(
  piles: P,
  options: TakeAndBreakOptions & BudgetOptions,
): Solution<SizeOf<P>> {
  return solveGame("take-and-break", piles, options);
}

interface ExplanationRecord extends Pick<Explanation, "decidedBy" | "modulus"> {
  words: BigUint64Array;
  sums: Uint32Array;
  residues: Uint32Array;
}

/** The solution, with the column table behind it. */
export function explain<P extends Piles>(
  rules: Rules,
  piles: P,
  options?: BudgetOptions,
): Explanation<SizeOf<P>> {
  const budget = budgetOf(options);
  const [record, big] = askAbout(
    readRules(rules),
    piles,
    (game, sizes): ExplanationRecord => game.explain(sizes, budget),
  );
  const words = new WireReader(record.words, big);
  const solution = words.solution();
  const rows = words.list((): Row<Whole> => {
    const [pile, size, value, counted] = [words.count(), words.size(), words.size(), words.count() === 1];
    const bits = counted ? Array.from(value.toString(2).padStart(record.sums.length, "0"), Number) : [];
    return { pile, size, value, counted, bits };
  });
  const { decidedBy, modulus, sums, residues } = record;
  return { ...solution, decidedBy, modulus, rows, sums: [...sums], residues: [...residues] } as Explanation<
    SizeOf<P>
  >;
}
