import type { Lang } from "../api/types.js";
import { figures as en, type FigureWords } from "./en.js";
import { figures as zh } from "./zh.js";

export const figureWords: Record<Lang, FigureWords> = { en, zh };

export const LANGUAGES = Object.keys(figureWords) as Lang[];
