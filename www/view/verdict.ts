import { html, nothing } from "lit";
import { hasValues } from "../../js/api/games.js";
import { titleOf } from "../../js/figures/figure.js";
import type { Messages } from "../messages/index.js";
import { type Analysis, after, attempt, type BigMove, nimSum, type Sizes } from "../state/analysis.js";
import { remembered } from "../state/memo.js";
import { MOST_STONES } from "../state/picking.js";
import type { View } from "./view.js";

const MOST_PILES_WRITTEN = 10;
/** More terms than this are summed without being written out. */
const MOST_TERMS = 8;
const MOST_CHANGES = 4;

/** "3 ⊕ 4 ⊕ 5 = 2", or the sum alone if the terms are too many, too long, or only one. */
function xorSum(analysis: Analysis): string {
  const terms = analysis.rows.filter((row) => row.counted).map((row) => row.value);
  const written = terms.join(" ⊕ ");
  const fits = terms.length > 1 && terms.length <= MOST_TERMS && written.length < 40;
  return `${fits ? `${written} = ` : ""}${nimSum(analysis)}`;
}

/** "(3, 4, 5)", cut short if the piles are many. */
export const written = (piles: Sizes) =>
  `(${[...piles.slice(0, MOST_PILES_WRITTEN), ...(piles.length > MOST_PILES_WRITTEN ? ["…"] : [])].join(", ")})`;

/** Whether the misère endgame rule takes over with this move. */
const entersEndgame = remembered(
  (analysis: Analysis, move: BigMove) =>
    analysis.about.misere &&
    analysis.decidedBy === "columns" &&
    attempt(() => after(analysis, move).decidedBy) === "misere-endgame",
);

export const onesLeft = ({ sums }: Analysis) => sums.at(-1) ?? 0;

/** A move in words: "change pile 3 from 10 to 6 and pile 4 from 15 to 7". */
export function moveInWords(
  say: Messages,
  about: Analysis["about"],
  piles: readonly bigint[],
  move: BigMove,
) {
  const stairs = about.game === "staircase";
  // On a staircase the step below changes too, but that goes without saying.
  const changes = stairs ? move.slice(-1) : move;
  const phrases = changes.slice(0, MOST_CHANGES).map(({ pile, to }) => {
    const name = say.pileName(about, pile);
    const size = piles[pile] ?? 0n;
    const [left = 0n] = to;
    // A move in a bar is typed as what it leaves.
    return stairs
      ? say.movedDown(name, size - left, size > MOST_STONES ? left : null)
      : say.changed(name, size, to);
  });
  return say.changes(phrases, changes.length - phrases.length, stairs);
}

function reason({ scene, say }: View, analysis: Analysis): string {
  const { about, decidedBy, modulus } = analysis;
  if (scene.board.isOver) return say.noMoveLeft(about.misere);
  if (decidedBy === "search") return say.bySearch;
  if (decidedBy === "misere-endgame") return say.byEndgame(about, onesLeft(analysis), modulus);
  return (about.misere ? say.beforeEndgame(about) + say.space : "") + balance(analysis, say);
}

function balance(analysis: Analysis, say: Messages): string {
  const { about, residues, modulus } = analysis;
  if (about.game === "staircase") return say.byOddSteps(xorSum(analysis));
  const balanced = residues.every((residue) => residue === 0);
  if (about.game !== "nim-k") return say.byXor(hasValues(about.game), xorSum(analysis), balanced);
  const weights = residues.flatMap((residue, column) =>
    residue ? [1n << BigInt(residues.length - 1 - column)] : [],
  );
  return say.byColumns(weights, modulus);
}

/** In play the side is named, and coloured as the reader would feel about it. */
function headline({ scene, say }: View, { outcome }: Analysis) {
  const favourite = scene.match?.favourite;
  const isGood = favourite ? favourite !== "computer" : outcome === "win";
  const text = favourite ? say[scene.board.isOver ? "wins" : "canWin"](favourite) : say.outcome[outcome];
  return html`<strong class=${isGood ? "good" : "bad"}>${text}</strong>`;
}

/** Names the position that is on screen, while the fields spell another. */
export const staleNote = ({ scene: { board }, say, page }: View) =>
  say.stale(titleOf({ ...board.about, misere: false }, page.lang), written(board.piles), board.about.misere);

function advice({ scene, say }: View, analysis: Analysis): string {
  if (scene.match || scene.shown?.as !== "winning") return "";
  const [{ about, piles }, { move }] = [analysis, scene.shown];
  const endgame = entersEndgame(analysis, move) ? say.space + say.entersEndgame(about) : "";
  return say.space + say.winBy(moveInWords(say, about, piles, move)) + endgame;
}

export function verdict(view: View) {
  const { scene, say } = view;
  const { answer, parts, isStale, match, line } = scene;
  if (!answer || !parts.has("verdict"))
    return isStale ? html`<p class="stale">${staleNote(view)}</p>` : nothing;
  const { analysis } = answer;
  const text = isStale
    ? [staleNote(view), say.space, headline(view, analysis)]
    : [headline(view, analysis), say.space, reason(view, analysis), advice(view, analysis)];
  // In play the status line speaks, and two live regions would talk over each other.
  return html`<p part="verdict" class=${isStale ? "verdict stale" : "verdict"} data-outcome=${analysis.outcome}
    ?data-stale=${isStale} aria-live=${match || line.isReplay ? "off" : "polite"}>${text}</p>`;
}
