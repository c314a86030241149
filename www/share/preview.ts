import { Directive, directive, type PartInfo } from "lit/directive.js";
import type { Setting } from "../state/settings.js";

const EVENTS = ["nim-change", "nim-move", "nim-answer", "nim-error", "nim-state"];

/** A widget within ours. The page would take its events for those of its own. */
export function quietWidget(settings: Setting[]) {
  const widget = document.createElement("nim-game");
  for (const name of EVENTS) widget.addEventListener(name, (event) => event.stopPropagation());
  for (const [name, value] of settings) widget.setAttribute(name, value);
  return widget;
}

/** The widget that a snippet would show, to try out. It is one element throughout, so that typing does not make it jump. */
class Preview extends Directive {
  readonly #widget = quietWidget([]);
  #settings: Setting[] = [];
  #drawn = (_position: string) => {};

  constructor(part: PartInfo) {
    super(part);
    this.#widget.addEventListener("nim-state", ({ detail }) => {
      const { quiz, piles = "", position = piles } = detail.attributes;
      if (!quiz) return;
      this.#settings = this.#settings.map(([name, value]) => [name, detail.attributes[name] ?? value]);
      this.#drawn(position);
    });
  }

  /** `drawn` hears of each exercise that Another draws, which the snippet must then hold. */
  render(settings: Setting[], drawn: (position: string) => void) {
    const widget = this.#widget;
    if (JSON.stringify(settings) !== JSON.stringify(this.#settings)) {
      for (const name of widget.getAttributeNames()) widget.removeAttribute(name);
      for (const [name, value] of settings) widget.setAttribute(name, value);
    }
    [this.#settings, this.#drawn] = [settings, drawn];
    return widget;
  }
}

export const preview = directive(Preview);
