// The moves from a few small piles, which show a rule's writer how it was understood.
import { NimError } from "../errors/nim-error.js";
import type { FigureWords } from "../languages/en.js";
import { legalMoves } from "../solver/moves.js";

/** An odd prime, an even size, and one with two digits and many divisors. */
const SIZES = [5, 6, 12];
/** For a rule that takes more than those hold. */
const LARGER_SIZES = [30, 100, 1000];
const MOST_WRITTEN = 6;
const BUDGET = 0.0005;

/** Null if the rule fails on this size, which matters only once a position reaches it. */
function leftOf(moves: string, size: number): string[] | null {
  try {
    const listed = legalMoves({ game: "custom", moves }, [size], { limit: MOST_WRITTEN + 1, budget: BUDGET });
    const left = listed.flat().map(({ to }) => (to.length > 1 ? `(${to.join(", ")})` : `${to}`));
    return left.length > MOST_WRITTEN ? [...left.slice(0, MOST_WRITTEN - 2), "…"] : left;
  } catch (error) {
    if (error instanceof NimError) return null;
    throw error;
  }
}

/** "Read as: 5 → 4 or 2; 6 → 5 or 3; 12 → 11 or 6." */
export function sampleMoves(moves: string, { samples: words }: FigureWords): string {
  const sample = (size: number) => ({ size, left: leftOf(moves, size) });
  const samples = SIZES.map(sample);
  const larger =
    !samples.some(({ left }) => left?.length) && LARGER_SIZES.map(sample).find(({ left }) => left?.length);
  const told = (larger ? [...samples.slice(1), larger] : samples).flatMap(({ size, left }) =>
    left ? words.from(size, left) : [],
  );
  return told.length > 0 ? words.lead + told.join(words.between) + words.stop : "";
}
