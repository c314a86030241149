import { budgetOf, readBudget } from "../input/arguments.js";
import { askAbout, type Opener } from "../input/ask.js";
import { readRules, readSettings } from "../input/rules.js";
import type { BudgetOptions, Game, Piles, Rules, SizeOf, Solution } from "../types/public.js";
import { WireReader } from "../wasm/wire.js";

type Solved<P extends Piles> = Solution<SizeOf<P>>;

function solveOpened<P extends Piles>(open: Opener, piles: P, budget: number): Solved<P> {
  const [words, big] = askAbout(open, piles, (game, sizes) => game.solve(sizes, budget));
  return new WireReader(words, big).solution() as Solved<P>;
}

/** The body of every shorthand. */
export function solveGame<P extends Piles>(game: Game, piles: P, options: unknown): Solved<P> {
  const [open, { budget }] = readSettings(game, options, "budget", "options");
  return solveOpened(open, piles, readBudget(budget));
}

export function solve<P extends Piles>(rules: Rules, piles: P, options?: BudgetOptions): Solution<SizeOf<P>> {
  return solveOpened(readRules(rules), piles, budgetOf(options));
}
