import type { ReactiveController } from "lit";
import { partAndMove } from "../../js/types/reading.js";
import { showChosenCell, showDecidingColumn, showStep } from "../dom/scrolling.js";
import { setupIn } from "../state/analysis.js";
import { Memo } from "../state/memo.js";
import type { Scene } from "../state/scene.js";
import { fatesOf } from "../view/stones.js";

const LEAVING_MS = 450;
const MOST_LEAVING = 120;
/** In ems. */
const ROOM_FOR_A_FEW_COLUMNS = 42;

/** What follows a redraw: taken stones drift away, and the deciding column and the chosen value come into view. */
export class Motion implements ReactiveController {
  #made: Scene["made"] = null;
  #isMeasurable = false;
  #leaving: DOMRect[] = [];
  readonly #column = new Memo<void>();
  readonly #cell = new Memo<void>();
  readonly #step = new Memo<void>();
  readonly #root: () => ParentNode;
  readonly #sceneNow: () => Scene;
  readonly #page: { readonly ems: number };

  constructor(root: () => ParentNode, sceneNow: () => Scene, page: { readonly ems: number }) {
    this.#root = root;
    this.#sceneNow = sceneNow;
    this.#page = page;
  }

  /** The stones are measured while the old position is still on the page. */
  hostUpdate(): void {
    const { made, board } = this.#sceneNow();
    const isNew = made !== this.#made;
    this.#made = made;
    if (!made || !board || !isNew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { part, move } =
      board.about.eachPart.length > 0 ? partAndMove(made.move) : { part: null, move: made.move };
    const from = setupIn({ ...board, position: made.from }, part);
    this.#leaving = move.slice(0, MOST_LEAVING).flatMap(({ pile }) => {
      const stones = [
        ...this.#root().querySelectorAll(
          `${part === null ? "" : `[data-part="${part}"]`} [data-pile="${pile}"] .stone`,
        ),
      ];
      const fates =
        stones.length > 0 ? fatesOf(from.about, { ...made, move }, pile, from.position[pile] ?? 0n) : [];
      return stones
        .filter((_, stone) => /taken|halved/.test(fates[stone] ?? ""))
        .map((stone) => stone.getBoundingClientRect());
    });
  }

  hostUpdated(): void {
    // Measuring the first drawing at once would add its layout to the longest task of the page's load.
    if (this.#isMeasurable) this.#bringIntoView();
    else if (this.#sceneNow().board)
      requestAnimationFrame(() => {
        this.#isMeasurable = true;
        this.#bringIntoView();
      });
    const layer = this.#root().querySelector<HTMLElement>(".leaving");
    this.#letLeave(layer, this.#leaving.splice(0).slice(0, MOST_LEAVING));
  }

  #bringIntoView(): void {
    const { board, table: columns, isPlayed, match, looking } = this.#sceneNow();
    const find = (selector: string) => this.#root().querySelector<HTMLElement>(selector);
    const [table, strip] = [find(".stage > .board, .stack > .board"), find(".strip")];
    const { ems } = this.#page;
    // A bit that was just flipped stays under the pointer.
    this.#column.get([table, board, !columns, isPlayed, ems], () => {
      // Measuring forces a layout, so a table that surely fits is spared it.
      const mayScroll = ems < ROOM_FOR_A_FEW_COLUMNS || table?.matches(".crowded, [data-scrolled]");
      if (table && mayScroll && looking.keptColumns.length === 0) showDecidingColumn(table, !!match);
    });
    const stepped = find(".stepped");
    this.#step.get([stepped, looking.filled, looking.labelled], () => stepped && showStep(stepped));
    this.#cell.get([strip, board, looking.size, ems], () => strip && showChosenCell(strip));
  }

  #letLeave(layer: HTMLElement | null, stones: DOMRect[]): void {
    if (!layer || stones.length === 0) return;
    const origin = layer.getBoundingClientRect();
    const scale = layer.offsetWidth / origin.width;
    for (const { left, top, width } of stones) {
      const ghost = layer.appendChild(document.createElement("i"));
      const [x, y, size] = [left - origin.left, top - origin.top, width].map(
        (length) => `${length * scale}px`,
      );
      Object.assign(ghost.style, { left: x, top: y, width: size, height: size });
      const away = { opacity: [0.9, 0], transform: ["scale(0.85)", "translate(0.5em, -1.3em) scale(0.5)"] };
      ghost.animate(away, { duration: LEAVING_MS, easing: "ease-in" }).onfinish = () => ghost.remove();
    }
  }
}
