// The field for a rule as text, and a few rules to start from.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { STARTER_NAMES, STARTERS, type Starter, starterFor } from "../state/starters.js";
import { faultIn, focusListeners } from "./fields.js";
import type { FrameView } from "./view.js";
import { select, textOf } from "./widgets.js";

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
        spellcheck="false" aria-invalid=${!!fault} aria-describedby=${fault ? "problem" : nothing}
        .value=${live(lines(text))} @focus=${focus} @blur=${blur}
        @input=${(event: Event) => dispatch({ type: "type", name: "moves", text: textOf(event) })}></textarea>
    </div>
  </div>`;
}
