import { html, nothing } from "lit";
import type { View } from "../view/view.js";
import { button } from "../view/widgets.js";

/**
 * A figure under the buttons that go through it one step at a time, and over the working behind the part in hand.
 * While the reader steps, a tall figure scrolls in a box of its own, so that all three stay in view.
 */
export function stepped(
  view: View,
  name: "filled" | "labelled",
  all: number,
  figure: unknown,
  working: string,
) {
  const { say, dispatch, scene, focus } = view;
  const done = scene.looking[name];
  const turn = (to: number | null, isAllowed = true) => {
    const press = () => {
      dispatch({ type: "look", change: { [name]: to } });
      if (to === null) focus.moveTo(`.steps .${name}`);
    };
    return isAllowed && !scene.isStale ? press : null;
  };
  // The button keeps its width, so that no other slides under the pointer.
  const [label, room] = done === null ? [say.steps[name], say.steps.next] : [say.steps.next, say.steps[name]];
  const others = (done: number) => [
    button(say.steps.back, turn(done - 1, done > 0), "link"),
    button(say.steps.all, turn(null), "link"),
  ];
  return html`<div class="row actions steps">
      ${button(html`<span data-room=${room}>${label}</span>`, turn((done ?? -1) + 1, (done ?? 0) < all), name)}
      ${done === null ? nothing : others(done)}
    </div>
    <div class=${done === null ? "" : "stepped"}>${figure}</div>
    <p class="working" aria-live="polite">${working}</p>`;
}
