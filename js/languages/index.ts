import type { ErrorMessages, ErrorParams, Reason } from "../api/reasons.js";
import type { Lang } from "../api/types.js";
import { figures as en, type FigureWords, valueTable as valuesEn } from "./en.js";
import { errors, placeOf } from "./en-errors.js";
import { solverErrors } from "./en-solver-errors.js";
import { valueTable as valuesZh, figures as zh } from "./zh.js";

export const figureWords: Record<Lang, FigureWords> = { en, zh };

export const valueWords: Record<Lang, typeof valuesEn> = { en: valuesEn, zh: valuesZh };

export const LANGUAGES = Object.keys(figureWords) as Lang[];

const english: ErrorMessages = { ...errors, ...solverErrors };

/** For an error's own `message`. */
export const errorWords = (reason: Reason, params: ErrorParams) => placeOf(params) + english[reason](params);
