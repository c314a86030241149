// Staircase Nim: only the odd steps count.
import { MOST_STONES } from "../state/picking.js";
import type { Family } from "./family.js";
import { byBalance, piles, xorSum } from "./piles.js";

export const stairs: Family = {
  ...piles,
  pilesHeading: (say) => say.step,
  pileName: (say, about, pile) => say.stepName(about, pile),
  foot: (say, table) =>
    piles
      .foot(say, table)
      .map((line) => (line.part === "sums" ? { ...line, name: say.onesOnOddSteps } : line)),

  prompt: (say) => say.pickOnStep,
  stoneName: (say, step, size, [left = 0n]) => say.push(step, size - left, left),
  inWords(say, from, move) {
    // The step below changes too, but that goes without saying.
    const { pile = 0, to: [left = 0n] = [] } = move.at(-1) ?? {};
    const size = from.piles[pile] ?? 0n;
    // A move in a bar is typed as what it leaves.
    return say.movedDown(say.stepName(from.about, pile), size - left, size > MOST_STONES ? left : null);
  },

  reason: (say, analysis) => byBalance(say, analysis, say.byOddSteps(xorSum(analysis))),
};
