import { html, nothing } from "lit";
import { titleOf } from "../../js/figures/figure.js";
import { prose, written } from "../games/prose.js";
import type { Analysis } from "../state/analysis.js";
import type { View } from "./view.js";

function reason({ scene, say, family }: View, analysis: Analysis): string {
  if (scene.board.isOver) return say.noMoveLeft(analysis.about.misere);
  return analysis.decidedBy === "search" ? say.bySearch : family.reason(say, analysis);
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

function advice({ scene, say, family }: View, analysis: Analysis): string {
  if (scene.match || scene.shown?.as !== "winning") return "";
  const { move } = scene.shown;
  return (
    say.space +
    prose(say, say.winBy(family.inWords(say, analysis, move)), family.remark?.(say, analysis, move))
  );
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
