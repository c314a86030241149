import { html } from "lit";
import type { Messages } from "../languages/index.js";
import type { Sizes } from "../state/analysis.js";

const MOST_PILES_WRITTEN = 10;

export type Sentence = string | false | null | undefined;

/** Sentences run on in English and abut in Chinese; the missing ones are left out. */
export const prose = (say: Messages, ...sentences: Sentence[]) => sentences.filter(Boolean).join(say.space);

export const claim = (say: Messages, title: string, ...text: Sentence[]) =>
  html`<strong>${title}</strong>${say.space}${prose(say, ...text)}`;

/** "(3, 4, 5)", cut short if the piles are many. With no pile left it is "(0)". */
export const written = (piles: Sizes) =>
  `(${[...piles.slice(0, MOST_PILES_WRITTEN), ...(piles.length > MOST_PILES_WRITTEN ? ["…"] : [])].join(", ") || "0"})`;
