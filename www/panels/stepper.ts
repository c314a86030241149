import { html, nothing } from "lit";
import type { View } from "../view/view.js";
import { button, classes } from "../view/widgets.js";

/**
 * The buttons that go through a figure one step at a time, and the working behind the part in hand. While they
 * are in use under a tall figure, they float at the foot of the window.
 */
export function stepper(
  view: View,
  name: "filled" | "labelled",
  all: number,
  working: string,
  isInUse = false,
) {
  const { say, dispatch, scene, focus } = view;
  const done = scene.looking[name];
  const turn = (to: number | null, isAllowed = true) => {
    const press = () => {
      dispatch({ type: "look", change: { [name]: to } });
      if (to) focus.show(name === "filled" ? ".tabulated [aria-pressed=true]" : ".in-hand");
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
  return html`<div class=${classes("stepping", (isInUse || done !== null) && "afloat")}>
    <p class="working" aria-live="polite">${working}</p>
    <div class="row actions steps">
      ${button(html`<span data-room=${room}>${label}</span>`, turn((done ?? -1) + 1, (done ?? 0) < all), name)}
      ${done === null ? nothing : others(done)}
    </div>
  </div>`;
}
