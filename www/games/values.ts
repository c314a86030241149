// Games that are Nim on their Grundy values, whether or not a move breaks a pile.
import type { Family } from "./family.js";
import { piles } from "./piles.js";
import { prose } from "./prose.js";

export const values: Family = {
  ...piles,
  valueHeading: (say) => say.value,
  isFlippable: false,
  prompt: (say, about) => (about.breaksPiles ? say.pickParts : say.pickStone),
  hint(say, analysis) {
    if (analysis.decidedBy === "search") return say.quiz.searchedTable;
    const { about, pileCount } = analysis;
    return pileCount > 1 || about.misere || about.breaksPiles ? piles.hint(say, analysis) : say.quiz.lonePile;
  },
  reason(say, analysis) {
    const worth = say.games[analysis.about.game].worth?.(analysis.about, analysis);
    // For one pile a formula is the whole reason.
    return prose(say, worth, (!worth || analysis.pileCount > 1) && piles.reason(say, analysis));
  },
};
