// What Wythoff's game and Fibonacci Nim share: a table whose columns are no powers of two.
import { html } from "lit";
import { termsIn } from "../../js/api/explain.js";
import type { Row } from "../../js/generated/exports.js";
import type { Family } from "./family.js";
import { piles } from "./piles.js";

const MOST_TERMS_WRITTEN = 6;

/** "20 = 13 + 5 + 2", cut short in the middle if the terms are many. */
export function inTerms({ value, digits }: Row, weights: bigint[]): string {
  const terms: unknown[] = termsIn(digits, weights);
  if (terms.length > MOST_TERMS_WRITTEN) terms.splice(2, terms.length - 4, "…");
  return `${value} = ${terms.join(" + ") || 0}`;
}

/** Its type leaves out the foot and the proof, so that neither game can fall through to those of Nim. */
export const fibonacciColumns: Omit<Family, "foot" | "hint" | "reason" | "why"> = {
  ...piles,
  boardName: (say) => say.fibonacciBoard,
  // A long heading stands on end.
  columnHeading: (weight) => (weight < 1000n ? weight : html`<span class="upright">${weight}</span>`),
  isFlippable: false,
  isReadFromEnd: true,
  remark: undefined,
};
