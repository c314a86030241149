import type { LitElement, ReactiveController } from "lit";

const buttonsIn = (group: Element | undefined) => [...(group?.querySelectorAll("button") ?? [])];

function makeTabStop(buttons: HTMLElement[], stop: Element | undefined): void {
  for (const button of buttons) {
    const index = button === stop ? "0" : "-1";
    if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
  }
}

/** Within a `data-roving` group, such as a pile's row, arrow keys move between the buttons. */
export function rove(event: KeyboardEvent): void {
  const button = event.target as HTMLButtonElement;
  const group = button.closest("[data-roving]");
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = buttonsIn(group);
  const index = buttons.indexOf(button);
  const groups = [...(group.parentElement?.querySelectorAll("[data-roving]") ?? [])].filter((row) =>
    row.querySelector("button"),
  );
  const across = (by: number) => {
    const others = buttonsIn(groups[groups.indexOf(group) + by]);
    return others[index] ?? others.at(-1);
  };
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: buttons[index - 1],
    ArrowRight: buttons[index + 1],
    ArrowUp: across(-1),
    ArrowDown: across(1),
    Home: buttons[0],
    End: buttons.at(-1),
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  const target = targets[event.key];
  if (!target) return;
  makeTabStop(buttonsIn(target.closest("[data-roving]") ?? undefined), target);
  target.focus();
}

/**
 * Gives each group one tab stop, and keeps the focus in the widget when the focused control goes away, as
 * a taken stone does. It never takes the focus from the page.
 */
export class FocusKeeper implements ReactiveController {
  #before: Element | null = null;
  #wanted: string | null = null;
  /** Whether the focus rests on the board only until there are stones to choose again. */
  #parked = false;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Moves the focus after the next update, if it is in the widget: by default, to the stones. */
  moveTo(selector = ".pick"): void {
    this.#wanted = selector;
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot?.activeElement ?? null;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    if (!root) return;
    const find = (selector: string | null) => (selector ? root.querySelector<HTMLElement>(selector) : null);
    const board = find(".board");
    const lost = this.#before && (!root.activeElement || this.#wanted);
    const waiting = this.#parked && root.activeElement === board;
    const wanted = this.#before ? find(this.#wanted) : null;
    const target =
      wanted ?? (lost || waiting ? (find(".pick") ?? board ?? find("[name=piles], button")) : null);
    target?.focus({ preventScroll: true });
    this.#parked = !!target && target === board;
    this.#before = this.#wanted = null;
    for (const group of root.querySelectorAll("[data-roving]")) {
      const buttons = buttonsIn(group);
      const stop =
        buttons.find((button) => button === root.activeElement) ??
        group.querySelector("[aria-pressed=true]") ??
        buttons[0];
      makeTabStop(buttons, stop);
    }
  }
}
