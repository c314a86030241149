import { html } from "lit";
import { hasValues } from "../../js/traits.js";
import type { Messages } from "../messages/index.js";
import { type Analysis, type BigMove, nimSum } from "../model/analysis.js";
import type { Scene } from "./scene.js";

/** More terms than this are summed without being written out. */
const MOST_TERMS = 8;
const MOST_CHANGES = 4;

/** "3 ⊕ 4 ⊕ 5 = 2", or the sum alone if the terms are too many, too long, or only one. */
export function xorSum(analysis: Analysis): string {
  const terms = analysis.rows.filter((row) => row.counted).map((row) => row.value);
  const written = terms.join(" ⊕ ");
  const fits = terms.length > 1 && terms.length <= MOST_TERMS && written.length < 40;
  return `${fits ? `${written} = ` : ""}${nimSum(analysis)}`;
}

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
    return stairs ? say.movedDown(name, size - (to[0] ?? 0n)) : say.changed(name, size, to.join(" + "));
  });
  return say.changes(phrases, changes.length - phrases.length, stairs);
}

function reason({ analysis, match, say }: Scene): string {
  const { about, decidedBy, modulus } = analysis;
  if (match.over) return say.noMoveLeft(about.misere);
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
function headline({ analysis, match, say }: Scene) {
  const { opponent, favourite, over } = match;
  const isGood = opponent ? favourite !== "computer" : analysis.outcome === "win";
  const text = opponent ? say[over ? "wins" : "canWin"](favourite) : say.outcome[analysis.outcome];
  return html`<strong class=${isGood ? "good" : "bad"}>${text}</strong>`;
}

export function verdict(scene: Scene) {
  const { analysis, explorer, suggestions, match, say } = scene;
  const { outcome, about, piles } = analysis;
  const move = match.opponent ? null : suggestions.current(analysis);
  const advice = move && [
    say.space + say.winBy(moveInWords(say, about, piles, move)),
    suggestions.entersEndgame(analysis, move) ? say.space + say.entersEndgame(about) : "",
  ];
  // In play the status line speaks, and two live regions would talk over each other.
  return html`<p part="verdict" class=${explorer.settled ? "verdict" : "verdict stale"} data-outcome=${outcome} aria-live=${match.opponent ? "off" : "polite"}>
    ${headline(scene)}${say.space}${reason(scene)}${advice}
  </p>`;
}
