import { html } from "lit";
import { digitsIn } from "../../js/api/explain.js";
import type { Row } from "../../js/generated/exports.js";
import type { Messages } from "../languages/index.js";
import type { Sizes } from "../state/analysis.js";

const MOST_PILES_WRITTEN = 10;

export type Sentence = string | false | null | undefined;

/** Sentences run on in English and abut in Chinese; the missing ones are left out. */
export const prose = (say: Messages, ...sentences: Sentence[]) => sentences.filter(Boolean).join(say.space);

export const claim = (say: Messages, title: string, ...text: Sentence[]) =>
  html`<strong>${title}</strong>${say.space}${prose(say, ...text)}`;

/** "(3, 4, 5)", cut short if the piles are many. */
export const written = (piles: Sizes) =>
  `(${[...piles.slice(0, MOST_PILES_WRITTEN), ...(piles.length > MOST_PILES_WRITTEN ? ["…"] : [])].join(", ")})`;

const MOST_TERMS_WRITTEN = 6;

/** "20 = 13 + 5 + 2", cut short in the middle if the terms are many. */
export function inTerms({ value, digits }: Row, weights: bigint[]): string {
  const used = digitsIn(digits, weights.length);
  const terms: unknown[] = weights.filter((_, column) => used[column]);
  if (terms.length > MOST_TERMS_WRITTEN) terms.splice(2, terms.length - 4, "…");
  return `${value} = ${terms.join(" + ") || 0}`;
}

/** The heading of a column that is no power of two. A long one stands on end. */
export const plainWeight = (weight: bigint) =>
  weight < 1000n ? weight : html`<span class="upright">${weight}</span>`;
