// The table of values from 0.
import { NimError } from "../../js/api/errors.js";
import { tabulate, valuedRules } from "../../js/api/tabulate.js";
import type { Rules } from "../../js/api/types.js";
import { readCount } from "../../js/input/arguments.js";
import { readNumber } from "../../js/input/settings.js";
import { blamedOn, type Described, FRAME } from "./analysis.js";

/** Every cell is a button, and laying out more would hold the page up. */
const MOST_SHOWN = 1000;

/** The last size, or what is wrong with its text. Neither if there is no text. */
export function readUpTo(text: string | undefined): { upTo: number | null; fault: unknown } {
  try {
    return {
      upTo: text?.trim() ? readCount(readNumber(text, "size"), "size", MOST_SHOWN) : null,
      fault: null,
    };
  } catch (error) {
    if (!(error instanceof NimError)) throw error;
    return { upTo: null, fault: blamedOn("upto", error) };
  }
}

/** The search for a period gets the same work whatever the budget, so that the screen and its exports find the same. */
export const valuesUpTo = (rules: Rules, upTo: number, budget: number) =>
  tabulate(rules, upTo, budget, FRAME / 3);

/** The same, as work that may take long. */
export function valuesTask({ rules, about }: Described, upTo: number) {
  const sizes = Array.from({ length: upTo + 1 }, (_, size) => BigInt(size));
  // Misère outcomes may each need a search. The largest is the likeliest to be refused.
  const searched = (about.misere ? [...sizes].reverse() : []).map((size) => ({ rules, piles: [size] }));
  return {
    needs: [{ rules: valuedRules(rules), piles: sizes }, ...searched],
    compute: (budget: number) => valuesUpTo(rules, upTo, budget),
  };
}
