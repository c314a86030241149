// Nim and anti-Nim: the piles in binary. The other families start from this one.
import { html } from "lit";
import type { Messages } from "../languages/index.js";
import { type Analysis, after, type BigMove, workingOf } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { remembered } from "../state/memo.js";
import type { Family } from "./family.js";
import { prose } from "./prose.js";

/** More terms than this are summed without being written out. */
const MOST_TERMS = 8;
const MOST_CHANGES = 4;

export const onesLeft = (analysis: Analysis) => workingOf(analysis, "sums").sums.at(-1) ?? 0;

/** "3 ⊕ 4 ⊕ 5 = 2", or the sum alone if the terms are too many, too long, or only one. */
export function xorSum(analysis: Analysis): string {
  const terms = analysis.rows.filter((row) => row.counted).map((row) => row.value);
  const written = terms.join(" ⊕ ");
  const fits = terms.length > 1 && terms.length <= MOST_TERMS && written.length < 40;
  return `${fits ? `${written} = ` : ""}${analysis.marked}`;
}

/** Whether the misère endgame rule takes over with this move. */
const entersEndgame = remembered(
  (analysis: Analysis, move: BigMove) =>
    analysis.about.misere &&
    analysis.decidedBy === "columns" &&
    attempt(() => after(analysis, move).decidedBy) === "misere-endgame",
);

/** The misère rule around what a family says of its balance. */
export function byBalance(say: Messages, analysis: Analysis, balance: string): string {
  const { about, decidedBy } = analysis;
  const modulus = Number(workingOf(analysis, "sums").modulus);
  if (decidedBy === "misere-endgame") return say.byEndgame(about, onesLeft(analysis), modulus);
  return prose(say, about.misere && say.beforeEndgame(about), balance);
}

export const piles: Family = {
  boardName: (say) => say.board,
  pilesHeading: (say) => say.pile,
  pileName: (say, _, pile) => say.pileName(pile),
  valueHeading: () => null,
  columnHeading: (weight) => (weight < 1024n ? weight : html`2<sup>${weight.toString(2).length - 1}</sup>`),
  isFlippable: true,
  foot(say, table) {
    const { sums, residues, modulus } = workingOf(table, "sums");
    return [
      { name: say.onesInColumn, cells: sums, part: "sums" },
      { name: `mod ${modulus}`, cells: residues, part: "residues" },
    ];
  },

  prompt: (say) => say.pickStone,
  stoneName: (say, pile, size, [left = 0n]) => say.take(pile, size - left, left),
  inWords(say, from, move) {
    const told = move.slice(0, MOST_CHANGES);
    const phrases = told.map(({ pile, to }) => say.changed(say.pileName(pile), from.piles[pile] ?? 0n, to));
    return say.changes(phrases, move.length - told.length);
  },

  hint: (say, { about }) => (about.misere ? say.quiz.misereTable : say.quiz.table),
  reason: (say, analysis) =>
    byBalance(say, analysis, say.byXor(analysis.about.hasValues, xorSum(analysis), !analysis.marked)),
  remark: (say, analysis, move) => entersEndgame(analysis, move) && say.entersEndgame(analysis.about),
};
