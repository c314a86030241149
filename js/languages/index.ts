import type { Lang } from "../api/types.js";
import { figures as en, type FigureWords, valueTable as valuesEn } from "./en.js";
import { valueTable as valuesZh, figures as zh } from "./zh.js";

export const figureWords: Record<Lang, FigureWords> = { en, zh };

export const valueWords: Record<Lang, typeof valuesEn> = { en: valuesEn, zh: valuesZh };

export const LANGUAGES = Object.keys(figureWords) as Lang[];
