// What the widget's sentences are made from, in every language.
import type { ErrorMessages, Reason } from "../../js/api/reasons.js";
import type { FigureWords } from "../../js/languages/en.js";

/** The phrases that the widget and its exported figures must word alike. */
export function wordsFrom(figures: FigureWords) {
  const { games, names, partnerOf, pairing, mayTake, skipped, lessOne, smallestTerm, allowance } = figures;
  return { games, names, partnerOf, pairing, mayTake, skipped, lessOne, smallestTerm, allowance };
}

/** One column of a Nim-k move, with its piles named. */
export interface ColumnStory {
  weight: bigint;
  fixedOnes: number;
  raised: string[];
  lowered: string[];
  onesAfter: number;
}

/** The pile that a winning move changes, and what the move makes of its value. */
export interface Rebalance {
  pile: string;
  value: bigint;
  sum: bigint;
  target: bigint;
}

export const MOST_COLUMNS_NAMED = 4;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

type ErrorWords = Partial<Record<"errors" | "solverErrors", Partial<ErrorMessages>>>;

/** The solver's errors are looked at last, since reading them may fetch them. */
export const wordingOf = (words: ErrorWords, reason: Reason) =>
  (words.errors?.[reason] ?? words.solverErrors?.[reason]) as ErrorMessages[Reason];
