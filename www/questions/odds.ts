// The first player's chances.

import { chanceOf, odds } from "../../js/solver/odds.js";
import type { Described, Setup } from "../../js/types/internal.js";
import { FRAME, PAUSE, rulesKey } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import type { Question } from "./question.js";
import { quick, slow } from "./question.js";

/** The plot goes up to piles of this size. */
export const PLOTTED = 32;

const key = (setup: Described, ...others: unknown[]) => [rulesKey(setup), setup.about.misere, ...others];

/** It waits for a keystroke to be painted. */
export const exactOdds = slow(
  ({ rules }: Described, pileCount: number, max: bigint) => ({
    isLong: true,
    needs: null,
    compute: () => odds(rules, { pileCount, max, budget: PAUSE }),
  }),
  key,
);

/** For each largest pile from 1, up to the first that is refused. */
export const chancesBySize: Question<[Described, number], number[]> = {
  key,
  tasks: ({ rules }, pileCount) =>
    Array.from({ length: PLOTTED }, (_, below) => ({
      isLong: below === 0,
      needs: null,
      compute: () => attempt(() => odds(rules, { pileCount, max: below + 1, budget: FRAME }).winProbability),
    })),
  answer: (chances) => chances.slice(0, [...chances, null].indexOf(null)) as number[],
};

export const chanceFromHere = quick(({ rules, position }: Setup) =>
  chanceOf(rules, position, { budget: FRAME }),
);
