import { html } from "lit";
import type { Messages } from "../languages/index.js";
import type { Setting } from "../state/settings.js";

const EVENTS = ["nim-change", "nim-move", "nim-answer", "nim-error", "nim-state"];

/** The widget that a snippet would show, to try out. It is one element throughout, so that typing does not make it jump. */
export class Preview {
  #widget: HTMLElement | undefined;
  #settings: Setting[] = [];
  #drawn = (_piles: string) => {};

  /** `drawn` hears of each exercise that Another draws, which the snippet must then hold. */
  render(say: Messages, settings: Setting[], drawn: (piles: string) => void) {
    this.#widget ??= this.#newWidget();
    const widget = this.#widget;
    if (JSON.stringify(settings) !== JSON.stringify(this.#settings)) {
      for (const name of widget.getAttributeNames()) widget.removeAttribute(name);
      for (const [name, value] of settings) widget.setAttribute(name, value);
    }
    [this.#settings, this.#drawn] = [settings, drawn];
    return html`<div class="preview" role="group" aria-label=${say.sharing.preview}>
      <p aria-hidden="true">${say.sharing.preview}</p>${widget}
    </div>`;
  }

  #newWidget(): HTMLElement {
    const widget = document.createElement("nim-game");
    // The page would take these for the events of its own widget.
    for (const name of EVENTS) widget.addEventListener(name, (event) => event.stopPropagation());
    widget.addEventListener(
      "nim-state",
      ({
        detail: {
          attributes: { quiz, piles = "" },
        },
      }) => {
        if (!quiz) return;
        this.#settings = this.#settings.map(([name, value]) => [name, name === "piles" ? piles : value]);
        this.#drawn(piles);
      },
    );
    return widget;
  }
}
