// The field for a rule as text, and a few rules to start from.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Lang } from "../../js/api/types.js";
import { oneLine } from "../../js/figures/heading.js";
import { sampleMoves } from "../../js/figures/samples.js";
import { shorten } from "../../js/input/arguments.js";
import { remembered } from "../state/memo.js";
import type { Board } from "../state/scene.js";
import { STARTER_NAMES, STARTERS, type Starter, starterFor } from "../state/starters.js";
import { faultIn, focusListeners } from "./fields.js";
import { type FrameView, send } from "./view.js";
import { button, classes, select, textOf } from "./widgets.js";

export function starters({ scene, say, dispatch }: FrameView) {
  const chosen = starterFor(scene.fields.moves);
  const options: [Starter | "", string][] = STARTER_NAMES.map((name) => [name, say.starters[name].title]);
  // Arrow keys choose each option that they pass, so the reader's own rule stays among them.
  const ownRule = chosen ? scene.looking.ownRule : scene.fields.moves;
  if (ownRule !== null) options.push(["", say.ownRule]);
  const choose = (name: Starter | "") => {
    dispatch({ type: "look", change: { ownRule } });
    dispatch({ type: "set", name: "moves", text: name ? STARTERS[name] : (ownRule ?? "") });
  };
  return select(say.startFrom, "example", options, chosen ?? "", choose);
}

const samplesOf = remembered(({ about }: Board, lang: Lang) => about.moves && sampleMoves(about.moves, lang));

/** It keeps its room while the text is at fault, so that the table stays put. */
function understood({ scene: { board, fields }, page }: FrameView) {
  const samples = board && samplesOf(board, page.lang);
  return samples
    ? html`<p id="samples" class=${classes("caption", board.about.moves !== fields.moves && "covered")}>${samples}</p>`
    : nothing;
}

/** Says that an edited rule has lost its name, and offers it back. */
export function namingOffer(view: FrameView) {
  const [{ formerNaming: former, fields, isStale }, { say }] = [view.scene, view];
  if (!former || starterFor(fields.moves)) return nothing;
  const keep = button(say.keepNaming, send(view, { type: "rename", change: former }, !isStale), "link");
  return html`<p class="caption" role="status">${say.namingDropped(shorten(oneLine(former.label || former.description)))}${say.space}${keep}</p>`;
}

/** An unseen copy of the text lies under the field. It gives the field its height, and marks a mistake. */
export function ruleField(view: FrameView) {
  const { scene, say, dispatch } = view;
  const [text, fault] = [scene.fields.moves, faultIn(view, "moves")];
  const { focus, blur } = focusListeners(view);
  const { offset, length = 0 } = fault?.params ?? {};
  // A field reads every kind of line break as this one.
  const lines = (part: string) => part.replace(/\r\n?/g, "\n");
  const copy =
    offset === undefined
      ? lines(text)
      : html`${lines(text.slice(0, offset))}<mark class=${length ? "" : "gap"}>${lines(text.slice(offset, offset + length))}</mark>${lines(text.slice(offset + length))}`;
  return html`<div class="field moves">
    <label for="moves">${say.fields.moves}</label>
    <div class="editor">
      <div aria-hidden="true">${copy}${"\u200b"}</div>
      <textarea id="moves" name="moves" rows="1" autocomplete="off" autocapitalize="off" autocorrect="off"
        spellcheck="false" aria-invalid=${!!fault} aria-describedby=${fault ? "problem" : "samples"}
        .value=${live(lines(text))} @focus=${focus} @blur=${blur}
        @input=${(event: Event) => dispatch({ type: "type", name: "moves", text: textOf(event) })}></textarea>
    </div>
    ${understood(view)}${namingOffer(view)}
  </div>`;
}
