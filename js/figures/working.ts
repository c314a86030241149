// What a figure says under the piles, for each kind of working.
import { digitsIn, type Explained } from "../api/explain.js";
import type { FigureWords } from "../languages/en.js";

/** Past this many binary columns, their weights are too wide to head them. */
const WEIGHTED_BITS = 10;
/** And so past this many Fibonacci columns. */
const WEIGHTED_TERMS = 15;

export interface Reading {
  /** The lines under the piles. The last is the one that decides. */
  foot: [name: string, cells: (number | string)[]][];
  sentence: string;
  /** Says how the columns are headed, if that is by their place and not by their weight. */
  byPlace: string | null;
  /** If the columns hold other numbers than the stones, which are no Grundy values. */
  valueHeading?: string;
}

export function readingOf(
  { working, decidedBy, marked, weights, rows, outcome }: Explained,
  words: FigureWords,
): Reading {
  switch (working.kind) {
    case "sums": {
      const columns = marked ? words.unbalanced : words.balanced;
      return {
        foot: [
          [words.ones, working.sums],
          [`mod ${working.modulus}`, working.residues],
        ],
        sentence: { columns, "misere-endgame": words.endgame, search: words.search }[decidedBy],
        byPlace: weights.length > WEIGHTED_BITS ? words.bitHeads : null,
      };
    }
    case "partner": {
      const { smaller, digits } = working;
      return {
        foot: [[words.partnerOf(smaller), digitsIn(digits, weights.length)]],
        sentence: words.pairing(working, decidedBy !== "columns"),
        byPlace: weights.length > WEIGHTED_TERMS ? words.placeHeads : null,
      };
    }
    case "smallest-term": {
      const { mayTake, reachable, skipsColumns } = working;
      const cells = digitsIn(reachable, weights.length).map((isReached) => (isReached ? "+" : "-"));
      const told = mayTake > 0n ? words.smallestTerm(working, rows[0]) : outcome === "lose" && words.noMove;
      return {
        foot: [[words.mayTake(mayTake), cells]],
        sentence: [told, mayTake > 0n && words.reachable, skipsColumns && words.skipped]
          .filter(Boolean)
          .join(words.space),
        byPlace: null,
        valueHeading: rows.some(({ size, value }) => value < size) ? words.lessOne : undefined,
      };
    }
  }
}
