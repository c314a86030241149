import type { Lang } from "../types/public.js";
import type { FigureWords } from "./en.js";
import { figures as en } from "./en.js";
import { figures as zh } from "./zh.js";

export const figureWords: Record<Lang, FigureWords> = { en, zh };

export const LANGUAGES = Object.keys(figureWords) as Lang[];
