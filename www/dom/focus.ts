import type { LitElement, ReactiveController } from "lit";
import { buttonsIn, makeTabStop, reveal } from "./keys.js";

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/**
 * Gives each group one tab stop, and keeps the focus in the widget when the focused control goes away, as
 * a taken stone does. It never takes the focus from the page, and scrolls only for the reader's own act.
 */
export class FocusKeeper implements ReactiveController {
  #before: Element | null = null;
  #wanted: string | null = null;
  #shown: string | null = null;
  /** Whether the focus rests on the board only until there are stones to choose again. */
  #parked = false;
  /** The kind of button that the reader last moved with. */
  #movesBy = ".pick";
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** After the next update, moves the focus if it is in the widget: by default, to the stones. */
  moveTo(selector = ".pick"): void {
    this.#wanted = selector;
    this.#host.requestUpdate();
  }

  /** After the next update, brings this into view. */
  show(selector: string): void {
    this.#shown = selector;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot?.activeElement ?? null;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    if (!root) return;
    const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
    const find = (selector: string) => {
      const found = all(selector);
      return found.find(isInView) ?? found[0];
    };
    const [wanted, [board]] = [this.#wanted, all(".board")];
    if (this.#shown) reveal(all(this.#shown)[0]);
    const isLost = this.#before && (!root.activeElement || wanted);
    if (isLost) this.#movesBy = this.#before?.matches(".square") ? ".square" : ".pick";
    const isWaiting = this.#parked && root.activeElement === board;
    const target =
      isLost || isWaiting
        ? (find(wanted ?? this.#movesBy) ?? find(".pick") ?? board ?? find("[name=piles], button"))
        : null;
    target?.focus({ preventScroll: true });
    // Following an unseen focus would only move things under the pointer.
    if (wanted && target !== board && (this.#shown || target?.matches(":focus-visible"))) reveal(target);
    this.#parked = !!target && target === board;
    this.#before = this.#wanted = this.#shown = null;
    for (const group of all("[data-roving]")) {
      const buttons = buttonsIn(group);
      const stop =
        buttons.find((button) => button === root.activeElement) ??
        group.querySelector("[aria-pressed=true], [aria-current]") ??
        buttons[0];
      makeTabStop(buttons, stop);
    }
  }
}
