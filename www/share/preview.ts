import { html } from "lit";
import type { Messages } from "../languages/index.js";
import { Memo } from "../state/memo.js";
import type { Setting } from "../state/settings.js";

const EVENTS = ["nim-change", "nim-move", "nim-answer", "nim-error", "nim-state"];

/** The widget that a snippet would show, to try out. It is one element throughout, so that typing does not make it jump. */
export class Preview {
  #widget: HTMLElement | undefined;
  readonly #shown = new Memo<void>();

  render(say: Messages, settings: Setting[]) {
    this.#widget ??= newWidget();
    const widget = this.#widget;
    this.#shown.get([JSON.stringify(settings)], () => {
      for (const name of widget.getAttributeNames()) widget.removeAttribute(name);
      for (const [name, value] of settings) widget.setAttribute(name, value);
    });
    return html`<div class="preview" role="group" aria-label=${say.sharing.preview}>
      <p aria-hidden="true">${say.sharing.preview}</p>${widget}
    </div>`;
  }
}

function newWidget(): HTMLElement {
  const widget = document.createElement("nim-game");
  // The page would take these for the events of its own widget.
  for (const name of EVENTS) widget.addEventListener(name, (event) => event.stopPropagation());
  return widget;
}
