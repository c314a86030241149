// Stands in for index.ts in the split build. A language is entered here when its words arrive.
import type * as bundled from "./index.js";

export const figureWords: Partial<typeof bundled.figureWords> = {};

export const valueWords: Partial<typeof bundled.valueWords> = {};

export const LANGUAGES: typeof bundled.LANGUAGES = ["en", "zh"];

export const errorsIn: Partial<Record<(typeof LANGUAGES)[number], typeof bundled.errorWords>> = {};

/** A Chinese page does not fetch English just for an error's `message`. */
export const errorWords: typeof bundled.errorWords = (reason, params) =>
  (errorsIn.en ?? errorsIn.zh)?.(reason, params) ?? reason;
