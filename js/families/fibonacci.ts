// Fibonacci Nim. A position is the stones and, after the opening, the limit. Only the stones are a pile.

import type { FigureWords } from "../languages/en.js";
import { canonical } from "../solver/positions.js";
import { digitsIn, workingOf } from "../types/reading.js";
import type { GameFamily, Sketched } from "./family.js";
import { words as own } from "./fibonacci-words.js";
import { pileFamily, sketchOfPiles } from "./piles.js";

const limitNote = ({ rules, position }: Sketched, { lang }: FigureWords) =>
  own[lang].allowance(canonical(rules, position)[1] ?? 0n);

export const fibonacciFamily: GameFamily = {
  ...pileFamily,
  sketch: (setup, move, words) => ({
    ...sketchOfPiles({ ...setup, position: setup.position.slice(0, 1) }, move, words),
    note: limitNote(setup, words),
  }),
  reading({ misere }, table, { lang, noMove }) {
    const [working, words] = [workingOf(table, "smallest-term"), own[lang]];
    const { mayTake, reachable, skipsColumns } = working;
    const told =
      mayTake > 0n
        ? [words.smallestTerm(working, table.rows[0]), words.reachable]
        : [table.outcome === "lose" && noMove];
    return {
      foot: [{ name: words.mayTake(mayTake), cells: digitsIn(reachable, table.weights.length).map(Boolean) }],
      sentences: [...told, skipsColumns && words.skipped],
      valueHeading: misere && words.lessOne,
    };
  },
  legend: ({ lang }) => own[lang].legend,
};
