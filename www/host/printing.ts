import type { ReactiveController } from "lit";

/** Whether the page is being printed. The widget is redrawn at once, as printing does not wait. */
export class Printing implements ReactiveController {
  isOn = false;
  #listening: AbortController | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const turn = (isOn: boolean) => {
      this.isOn = isOn;
      this.#redraw();
    };
    addEventListener("beforeprint", () => turn(true), { signal });
    addEventListener("afterprint", () => turn(false), { signal });
    // A test environment such as jsdom has no media.
    globalThis.matchMedia?.("print").addEventListener("change", ({ matches }) => turn(matches), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }
}
