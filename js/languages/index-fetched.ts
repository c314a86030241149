// Stands in for index.ts in the split build. A language is entered here when its words arrive.
import type { ErrorMessages, ErrorParams } from "../api/reasons.js";
import type * as bundled from "./index.js";

export const figureWords: Partial<typeof bundled.figureWords> = {};

export const valueWords: Partial<typeof bundled.valueWords> = {};

export const LANGUAGES: typeof bundled.LANGUAGES = ["en", "zh"];

/** The wordings that have come, and how each language names the place of a mistake. */
export const errorsIn: Record<
  "en" | "zh",
  Partial<ErrorMessages> & { placeOf?(params: ErrorParams): string }
> = { en: {}, zh: {} };

/** A Chinese page does not fetch English just for an error's `message`. */
export const errorWords: typeof bundled.errorWords = (reason, params) => {
  const words = errorsIn.en[reason] ? errorsIn.en : errorsIn.zh;
  return (words.placeOf?.(params) ?? "") + (words[reason]?.(params) ?? reason);
};
