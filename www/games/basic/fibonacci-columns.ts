// What Wythoff's game and Fibonacci Nim share: a table whose columns are no powers of two.
import { html } from "lit";
import type { TableRow } from "../../../js/types/internal.js";
import { termsIn } from "../../../js/types/reading.js";
import type { Family } from "../../view/family.js";
import { piles } from "./piles.js";

const MOST_TERMS_WRITTEN = 6;

/** "20 = 13 + 5 + 2", cut short in the middle if the terms are many. */
export function inTerms({ value, digits }: TableRow, weights: bigint[]): string {
  const terms: unknown[] = termsIn(digits, weights);
  if (terms.length > MOST_TERMS_WRITTEN) terms.splice(2, terms.length - 4, "…");
  return `${value} = ${terms.join(" + ") || 0}`;
}

/** Its type leaves out the verdict's words, so that neither game can fall through to those of Nim. */
export const fibonacciColumns: Omit<Family, "hint" | "reason" | "proof"> = {
  ...piles,
  boardName: (say) => say.fibonacciBoard,
  // A long heading stands on end.
  columnHeading: (weight) => (weight < 1000n ? weight : html`<span class="upright">${weight}</span>`),
  isFlippable: false,
  isReadFromEnd: true,
  remark: undefined,
};
