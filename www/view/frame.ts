// The whole widget, from top to bottom.
import { html, nothing } from "lit";
import { familyOf } from "../games/index.js";
import { handleKey } from "../host/keys.js";
import type { Panels } from "../panels/folds.js";
import { depth } from "../pieces/index.js";
import { exploring, history } from "./actions.js";
import { board } from "./board.js";
import { controls } from "./controls.js";
import { notice } from "./notice.js";
import { status } from "./status.js";
import { verdict } from "./verdict.js";
import type { FrameView, View } from "./view.js";
import { classes } from "./widgets.js";

function game(view: View, panels: Panels) {
  const { line, showsStones, isPlayed, shown, parts } = view.scene;
  const stones = showsStones ? board(view) : nothing;
  const isBare = parts.has("stones") && !parts.has("table") && !isPlayed;
  // Outside play it lies under the stage, which can then keep its height while the picture is pressed.
  const picture = showsStones && !isBare ? view.family.picture?.(view) : nothing;
  const stage = () => {
    if (isPlayed) return depth().playedStage(view, stones, picture);
    return line.isReplay
      ? [depth().replayBar(view), stones, status(view), verdict(view)]
      : [stones, verdict(view), status(view)];
  };
  const isEmpty = !showsStones && !parts.has("verdict") && !shown && !view.scene.isStale;
  return html`<div class=${classes("stage", isEmpty && "unseen")}
      @keydown=${(event: KeyboardEvent) => isPlayed && depth().closeListOnEscape(view, event)}>${stage()}</div>
    ${isPlayed ? depth().setup(view) : [picture, line.isReplay ? depth().moveList(view) : nothing, exploring(view)]}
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
      ${view.waiting.notice()}
    </div>
    <div class="leaving" aria-hidden="true"></div>
  </div>`;
}
