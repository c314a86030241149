// What a widget does while a piece of the split build is on its way, or has failed to come.
import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../../js/api/types.js";
import { type Piece, tryWithPieces } from "../../js/pieces.js";
import { fetching } from "../languages/fetching.js";
import { button, classes } from "../view/widgets.js";

/** What is held up: the start, the page's changes, the reader's last act, or the drawing. */
type Purpose = "start" | "page" | "reader" | "drawing";

export interface Waiter {
  lang(): Lang;
  /** What the reader has chosen and waits for, if it has a name. */
  subject(): string | undefined;
  /** A piece that was lacking has changed its status. */
  changed(): void;
  failed(error: unknown, message: string): void;
}

export class Waiting {
  readonly #lacking = new Map<Purpose, Piece[]>();
  readonly #reported = new Set<unknown>();
  readonly #waiter: Waiter;

  constructor(waiter: Waiter) {
    this.#waiter = waiter;
  }

  /** Gives the result in a list, or null while a piece is lacking. */
  attempt<T>(purpose: Purpose, work: () => T): [T] | null {
    const [result, lacking] = this.#watched(work);
    this.#lacking.set(purpose, lacking);
    return lacking.length > 0 ? null : [result as T];
  }

  /** Whether a piece that is waited for has failed, now or at an earlier try. */
  get hasFailed(): boolean {
    return this.#all().some(({ error }) => error);
  }

  lacks(purpose: Purpose): boolean {
    return !!this.#lacking.get(purpose)?.length;
  }

  retry(purpose: Purpose): void {
    for (const piece of this.#lacking.get(purpose) ?? []) void piece.fetch();
  }

  drop(purpose: Purpose): void {
    this.#lacking.delete(purpose);
  }

  /** For a part of the widget that can wait in its own place. */
  readonly orWait = (draw: () => unknown): unknown => {
    const [drawn, lacking] = this.#watched(draw);
    return lacking.length > 0 ? this.#line(lacking, "waiting") : drawn;
  };

  /** For all else. It floats at the foot of the widget, so that it moves nothing and is in view. */
  notice(): TemplateResult | typeof nothing {
    const lacking = this.#all();
    return lacking.length > 0 ? this.#line(lacking, "waiting afloat", this.#waiter.subject()) : nothing;
  }

  /** For a widget with nothing to draw yet. It speaks only once a fetch has failed. */
  alone(isDark: boolean): TemplateResult | typeof nothing {
    if (!this.hasFailed) return nothing;
    return html`<div class=${classes("frame", isDark && "dark")} part="frame" lang=${this.#waiter.lang()}>
      ${this.#line(this.#all(), "waiting")}
    </div>`;
  }

  #all(): Piece[] {
    return [...this.#lacking.values()].flat();
  }

  #watched<T>(work: () => T): [T | undefined, Piece[]] {
    const tried = tryWithPieces(work);
    for (const piece of tried[1]) piece.watchers.add(this.#waiter.changed);
    return tried;
  }

  #line(lacking: Piece[], look: string, subject?: string): TemplateResult {
    const words = fetching[this.#waiter.lang()];
    const failure = lacking.find(({ status }) => status === "failed");
    const isLoading = !failure || lacking.some(({ status }) => status === "fetching");
    if (!isLoading && !this.#reported.has(failure.error)) {
      this.#reported.add(failure.error);
      this.#waiter.failed(failure.error, words.failed);
    }
    const lead = subject && subject + words.colon;
    const retry = () => {
      for (const piece of lacking) void piece.fetch();
    };
    // The button stays through a second try, so that it keeps the focus.
    return html`<div class=${look}>
      ${isLoading ? html`<span role="status">${lead}${words.loading}</span>` : html`<span role="alert">${lead}${words.failed}</span>`}
      ${lacking.some(({ error }) => error) ? button(words.retry, isLoading ? null : retry) : nothing}
    </div>`;
  }
}
