// The whole widget, from top to bottom.
import { html, nothing } from "lit";
import { familyOf } from "../games/index.js";
import { handleKey } from "../host/keys.js";
import type { Panels } from "../panels/folds.js";
import { exploring, history, makeMove, replayBar, setup, toolbar } from "./actions.js";
import { board } from "./board.js";
import { controls } from "./controls.js";
import { exercise } from "./exercise.js";
import { moveList } from "./move-list.js";
import { notice } from "./notice.js";
import { closeListOnEscape } from "./picking.js";
import { status, thrownNote } from "./status.js";
import { verdict } from "./verdict.js";
import type { FrameView, View } from "./view.js";
import { classes } from "./widgets.js";

function game(view: View, panels: Panels) {
  const { match, quiz, line, showsStones, isPlayed, isSuggesting, shown, parts } = view.scene;
  const stones = showsStones ? board(view) : nothing;
  const isBare = parts.has("stones") && !parts.has("table") && !isPlayed;
  // Outside play it lies under the stage, which can then keep its height while the picture is pressed.
  const picture = showsStones && !isBare ? view.family.picture?.(view) : nothing;
  // Below a tall board, a hint and the button to make a move float at the foot of the window.
  const turn = classes("turn", ((isSuggesting && !quiz?.attempt) || shown?.as === "picked") && "afloat");
  const stack = (told: unknown) =>
    html`<div class="stack">${stones}${picture}<div class=${turn}>${told}${makeMove(view)}</div></div>`;
  const stage = () => {
    if (quiz) return exercise(view, quiz, stack);
    if (match) return html`${toolbar(view)}${stack(status(view))}${verdict(view)}${thrownNote(view)}`;
    return line.isReplay
      ? [replayBar(view), stones, status(view), verdict(view)]
      : [stones, verdict(view), status(view)];
  };
  const isEmpty = !showsStones && !parts.has("verdict") && !shown && !view.scene.isStale;
  return html`<div class=${classes("stage", isEmpty && "unseen")}
      @keydown=${(event: KeyboardEvent) => closeListOnEscape(view, event)}>${stage()}</div>
    ${isPlayed ? setup(view) : [picture, moveList(view), exploring(view)]}
    ${panels.render(view)}`;
}

/** `watcher` hears of presses before their controls do. */
export function frame(view: FrameView, panels: Panels, watcher?: EventListenerObject) {
  const { scene, say, page } = view;
  const { board } = scene;
  const isEditable = page.isStarted && scene.parts.has("controls");
  const look = classes("frame", page.dark && "dark", page.isThemed && "themed");
  return html`<div class=${look} part="frame" lang=${say.tag} role="group" aria-label=${say.widget}
    @pointerover=${watcher} @click=${watcher} @input=${watcher} @keydown=${watcher}>
    <div class="content" @keydown=${handleKey} @keypress=${handleKey} @keyup=${handleKey}>
      ${isEditable ? controls(view) : nothing}
      ${history(view, isEditable)}
      ${notice(view, isEditable)}
      ${board ? game({ ...view, scene: { ...scene, board }, family: familyOf(board.about) }, panels) : nothing}
    </div>
    <div class="leaving" aria-hidden="true"></div>
  </div>`;
}
