import { budgetOf, readWhole } from "../input/arguments.js";
import { ask } from "../input/ask.js";
import { readRules } from "../input/rules.js";
import type { BudgetOptions, MisereQuotient, Period, Rules } from "../types/public.js";
import { exactNumber } from "../wasm/wire.js";

/** One pile's normal-play Grundy values, for the sizes 0 to `upTo`. */
export function grundyValues(rules: Rules, upTo: number, options?: BudgetOptions): Uint32Array {
  const [open, last, budget] = [readRules(rules), readWhole(upTo, "upTo"), budgetOf(options)];
  return ask(open, (game) => game.values(last, budget));
}

/** The least period of one pile's values, or null if none is proved within the budget. */
export function period(rules: Rules, options?: BudgetOptions): Period | null {
  const budget = budgetOf(options);
  const [start, length] = ask(readRules(rules), (game) => game.period(budget));
  if (start === undefined || length === undefined) return null;
  return { preperiod: Number(start), period: exactNumber(length, "A range L..R has the period L + R.") };
}

/** The least misère quotient of an octal code, or null if none is proved within the budget. */
export function misereQuotient(rules: Rules, options?: BudgetOptions): MisereQuotient | null {
  const budget = budgetOf(options);
  return ask(readRules(rules), (game) => game.misereQuotient(budget)) ?? null;
}
