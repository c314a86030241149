// Nim and anti-Nim: the piles in binary. The other families start from this one.
import { html } from "lit";
import { pileFamily } from "../../../js/families/piles.js";
import { prose } from "../../../js/figures/figure.js";
import { MOST_STONES } from "../../../js/figures/stones.js";
import { workingOf } from "../../../js/types/reading.js";
import type { Messages } from "../../languages/en/index.js";
import { entersEndgame } from "../../questions/proof.js";
import type { Analysis } from "../../state/analysis.js";
import { board } from "../../view/board.js";
import type { Family } from "../../view/family.js";
import type { View } from "../../view/view.js";
import { pilesOf } from "../../view/view.js";
import { balanceProof, onesLeft } from "./balance-proof.js";

/** More terms than this are summed without being written out. */
const MOST_TERMS = 8;
const MOST_CHANGES = 4;

/** "3 ⊕ 4 ⊕ 5 = 2", or the sum alone if the terms are too many, too long, or only one. */
export function xorSum(analysis: Analysis): string {
  const terms = analysis.rows.filter((row) => row.counted).map((row) => row.value);
  const written = terms.join(" ⊕ ");
  const fits = terms.length > 1 && terms.length <= MOST_TERMS && written.length < 40;
  return `${fits ? `${written} = ` : ""}${analysis.marked}`;
}

/** The misère rule around what a family says of its balance. */
export function byBalance(say: Messages, analysis: Analysis, balance: string): string {
  const { about, decidedBy } = analysis;
  const modulus = Number(workingOf(analysis, "sums").modulus);
  if (decidedBy === "misere-endgame") return say.byEndgame(about, onesLeft(analysis), modulus);
  return prose(say, about.misere && say.beforeEndgame(about), balance);
}

export const isDrawnAsStones = (size: bigint) => size > 0n && size <= MOST_STONES;

/** Where every pile is a bar, there is no stone to pick. */
export const promptFor = (view: View, stones: string) =>
  pilesOf(view).some(isDrawnAsStones) ? stones : view.say.pickBar;

export const piles: Family = {
  ...pileFamily,
  draw: board,
  piles: (position) => position,
  boardName: (say) => say.board,
  rowsHeading: (say) => say.pile,
  rowName: (say, _, pile) => say.pileName(pile),
  columnHeading: (weight) => (weight < 1024n ? weight : html`2<sup>${weight.toString(2).length - 1}</sup>`),
  isFlippable: true,

  prompt: (view) => promptFor(view, view.say.pickStone),
  stoneName: (say, pile, size, [left = 0n]) => say.take(pile, size - left, left),
  inWords({ say }, from, move) {
    const told = move.slice(0, MOST_CHANGES);
    const phrases = told.map(({ pile, to }) =>
      say.changed(say.pileName(pile), from.position[pile] ?? 0n, to),
    );
    return say.changes(phrases, move.length - told.length);
  },

  hint: (say, { about }) => (about.misere ? say.quiz.misereTable : say.quiz.table),
  reason: (say, analysis) =>
    byBalance(say, analysis, say.byXor(analysis.about.hasValues, xorSum(analysis), !analysis.marked)),
  remark: ({ say, ask }, analysis, move) =>
    ask(entersEndgame, analysis, move).value && say.entersEndgame(analysis.about),
  proof: balanceProof,
};
