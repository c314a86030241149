import { budgetOf, readBudget, readCount, readOptions } from "../input/arguments.js";
import { readMove } from "../input/move.js";
import { drawSeed } from "../input/random.js";
import { readRules } from "../input/rules.js";
import { askAbout } from "../wasm/ask.js";
import { toBigInt, toSizes, WireReader } from "../wasm/wire.js";
import { NimError } from "./errors.js";
import type {
  BudgetOptions,
  ListOptions,
  Move,
  MoveCounts,
  MoveInput,
  Piles,
  RandomOptions,
  Rules,
  SizeOf,
} from "./types.js";

export function readListOptions(options: unknown): { limit: number; budget: number } {
  const { limit = 100, budget } = readOptions(options, ["limit", "budget"]);
  const most = 2 ** 31;
  return {
    limit: limit === Infinity ? most : Math.min(readCount(limit, "limit"), most),
    budget: readBudget(budget),
  };
}

function listMoves<P extends Piles>(
  winning: boolean,
  rules: Rules,
  piles: P,
  options: unknown,
): Move<SizeOf<P>>[] {
  const { limit, budget } = readListOptions(options);
  const [words, big] = askAbout(readRules(rules), piles, (game, sizes) =>
    game.moves(winning, sizes, limit, budget),
  );
  return new WireReader(words, big).moves() as Move<SizeOf<P>>[];
}

/** Each winning move once, starting with the one that `solve` gives. */
export function winningMoves<P extends Piles>(
  rules: Rules,
  piles: P,
  options?: ListOptions,
): Move<SizeOf<P>>[] {
  return listMoves(true, rules, piles, options);
}

/** Each legal move once. */
export function legalMoves<P extends Piles>(
  rules: Rules,
  piles: P,
  options?: ListOptions,
): Move<SizeOf<P>>[] {
  return listMoves(false, rules, piles, options);
}

/** How many moves there are, however many that is. */
export function countMoves(rules: Rules, piles: Piles, options?: BudgetOptions): MoveCounts {
  const budget = budgetOf(options);
  const [{ legal, winning }] = askAbout(readRules(rules), piles, (game, sizes) => ({
    legal: game.countMoves(false, sizes, budget),
    winning: game.countMoves(true, sizes, budget),
  }));
  return { legal: toBigInt(legal), winning: toBigInt(winning) };
}

/** The changes and their parts may come in any order. */
export function isLegal(rules: Rules, piles: Piles, move: MoveInput): boolean {
  const { words } = readMove(move);
  return askAbout(readRules(rules), piles, (game, sizes) => game.isLegal(sizes, words))[0];
}

/** The piles after the move, as a new array. */
export function play<P extends Piles>(rules: Rules, piles: P, move: MoveInput): SizeOf<P>[] {
  const { words, shown } = readMove(move);
  const [after, big] = askAbout(readRules(rules), piles, (game, sizes) => game.play(sizes, words));
  if (!after) throw new NimError("illegal-move", { name: "move", value: shown });
  return toSizes(after, big) as SizeOf<P>[];
}

/** A legal move, each as likely as any other; null if there is none. */
export function randomMove<P extends Piles>(
  rules: Rules,
  piles: P,
  options?: RandomOptions,
): Move<SizeOf<P>> | null {
  const { random, budget } = readOptions(options, ["random", "budget"]);
  const [open, multiple] = [readRules(rules), readBudget(budget)];
  const seed = drawSeed(random);
  const [words, big] = askAbout(open, piles, (game, sizes) => game.randomMove(sizes, seed, multiple));
  return (new WireReader(words, big).moves()[0] ?? null) as Move<SizeOf<P>> | null;
}
