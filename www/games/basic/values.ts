// Games that are Nim on their Grundy values, whether or not a move breaks a pile.

import { prose } from "../../../js/figures/figure.js";
import type { Family } from "../../view/family.js";
import { balanceProof } from "./balance-proof.js";
import { piles, promptFor } from "./piles.js";

export const values: Family = {
  ...piles,
  isFlippable: false,
  prompt: (view) => promptFor(view, view.say[view.scene.board.about.breaksPiles ? "pickParts" : "pickStone"]),
  hint(say, analysis) {
    if (analysis.decidedBy === "search") return say.quiz.searchedTable;
    const { about, pileCount } = analysis;
    return pileCount > 1 || about.misere || about.breaksPiles ? piles.hint(say, analysis) : say.quiz.lonePile;
  },
  reason(say, analysis) {
    const worth = say.figures.games[analysis.about.game].worth?.(analysis.about, analysis);
    // For one pile a formula is the whole reason.
    return prose(say, worth, (!worth || analysis.pileCount > 1) && piles.reason(say, analysis));
  },
  proof(view, answer) {
    const [{ say }, { analysis }] = [view, answer];
    const { about } = analysis;
    return balanceProof(view, answer, {
      opening: [
        say.whyValues,
        about.breaksPiles && say.whyParts,
        say.figures.games[about.game].why?.(about, analysis),
      ],
    });
  },
};
