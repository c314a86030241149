import type { Lang } from "../api/types.js";
import { figures as en, errorInWords, type FigureWords, valueTable as valuesEn } from "./en.js";
import { valueTable as valuesZh, figures as zh } from "./zh.js";

export const figureWords: Record<Lang, FigureWords> = { en, zh };

export const valueWords: Record<Lang, typeof valuesEn> = { en: valuesEn, zh: valuesZh };

export const LANGUAGES = Object.keys(figureWords) as Lang[];

/** For an error's own `message`. */
export const errorWords = errorInWords;
