import { FORMAT_IDS } from "../generated/games.js";
import {
  budgetOf,
  readBudget,
  readChoice,
  readCount,
  readFunction,
  readOptions,
  readText,
  wrongResult,
} from "../input/arguments.js";
import { ask } from "../input/ask.js";
import { MOST_PILES } from "../input/piles.js";
import { readRules } from "../input/rules.js";
import type { BudgetOptions, Counterexample, CounterexampleOptions, Rules } from "../types/public.js";
import { call, callback } from "../wasm/engine.js";

/** The ids that `judge` takes. */
export const formats: readonly string[] = /* @__PURE__ */ Object.freeze(FORMAT_IDS);

/** The text that an online judge expects for this input. */
export function judge(format: string, input: string, options?: BudgetOptions): string {
  const place = formats.indexOf(readChoice(format, "format", formats));
  const [budget, bytes] = [budgetOf(options), readText(input, "input")];
  return new TextDecoder().decode(call((wasm) => wasm.judge(place, bytes, budget), bytes.length));
}

/**
 * The smallest position on which `guess`, which gives true for a win, is wrong: fewest piles, then
 * fewest stones, then dictionary order. Null if it is right on all.
 */
export function findCounterexample(
  rules: Rules,
  guess: (piles: number[]) => boolean,
  options?: CounterexampleOptions,
): Counterexample | null {
  const [open, guessWins] = [readRules(rules), readFunction(guess, "guess")];
  const { pileCount = 3, max = 12, budget } = readOptions(options, ["pileCount", "max", "budget"]);
  const [count, most, multiple] = [
    readCount(pileCount, "pileCount", MOST_PILES),
    readCount(max, "max"),
    readBudget(budget),
  ];
  const checked = callback((piles: number[]) => {
    const wins = guessWins(piles);
    if (typeof wins === "boolean") return wins;
    throw wrongResult("guess", wins, "true or false");
  });
  const [won, ...piles] = ask(open, (game) =>
    game.findCounterexample(checked, count, BigInt(most), multiple),
  );
  return won === undefined ? null : { piles: piles.map(Number), outcome: won ? "win" : "lose" };
}
