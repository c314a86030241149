import { html, nothing } from "lit";
import { columnSteps } from "../../js/study.js";
import type { ColumnStep } from "../../js/study-types.js";
import { type Analysis, attempt } from "../model/analysis.js";
import { partsOf } from "../model/draft.js";
import { Memo } from "../model/memo.js";
import { columnHeading } from "../view/board.js";
import { changedTo } from "../view/pile-row.js";
import type { Scene } from "../view/scene.js";
import { classes, iconButton } from "../view/widgets.js";

const MOST_ROWS = 8;
/** A wide table shows only this many columns, around the one in hand. */
const MOST_COLUMNS = 6;

/** Builds a winning Nim-k move from the top column down, a step at a time. */
export class ColumnBuilder {
  #at = 0;
  readonly #steps = new Memo<ColumnStep[]>();

  render({ say, act }: Scene, position: Analysis) {
    const { rules, piles, move, rows, about } = position;
    const steps = this.#steps.get([position], () => {
      this.#at = 0;
      return (move && attempt(() => columnSteps(rules, piles, move))) ?? [];
    });
    const step = steps[this.#at];
    if (!step || !move) return nothing;
    const go = (to: number) =>
      steps[to]
        ? act(() => {
            this.#at = to;
          })
        : null;
    const start = Math.max(0, Math.min(this.#at - 2, steps.length - MOST_COLUMNS));
    const columns = steps.slice(start, start + MOST_COLUMNS);
    const look = ({ bit }: ColumnStep) => classes("bit", bit === step.bit && "off", bit < step.bit && "zero");
    const moved = new Set(move.map(({ pile }) => pile));
    const shown = rows.length > MOST_ROWS ? rows.filter(({ pile }) => moved.has(pile)) : rows;
    const row = ({ pile, size }: (typeof rows)[number]) => {
      const target = partsOf(move, pile)?.[0] ?? size;
      const free = step.free.includes(pile) || step.lowered.includes(pile);
      const cell = (column: ColumnStep) => {
        const [before, now] = [size, target].map((value) => (value >> BigInt(column.bit)) & 1n);
        if (column.bit < step.bit) return free ? "?" : before;
        return before === now ? now : html`<b class="after">${now}</b>`;
      };
      return html`<tr>
        <th scope="row" class="size"><span class="name">${say.pileName(about, pile)}${say.colon}</span>${size}${changedTo(free ? (step.bit ? "?" : `${target}`) : undefined)}</th>
        ${columns.map((column) => html`<td class=${look(column)}>${cell(column)}</td>`)}
      </tr>`;
    };
    const names = (list: number[]) => [
      ...list.slice(0, MOST_ROWS).map((pile) => say.pileName(about, pile)),
      ...(list.length > MOST_ROWS ? ["…"] : []),
    ];
    const story = {
      ...step,
      weight: 1n << BigInt(step.bit),
      raised: names(step.raised),
      lowered: names(step.lowered),
    };
    return html`<div class="builder" role="group" aria-label=${say.building}>
      <table>
        <thead><tr><th scope="col" class="size">${say.pile}</th>${columns.map((column) => html`<th scope="col" class=${look(column)}>${columnHeading(column.bit)}</th>`)}</tr></thead>
        <tbody>${shown.slice(0, MOST_ROWS).map(row)}</tbody>
        <tfoot><tr><th scope="row">${say.ones}</th>${columns.map((column) => html`<td class=${look(column)}>${column.bit < step.bit ? "" : column.onesAfter}</td>`)}</tr></tfoot>
      </table>
      <div>
        <span class="pager">
          ${iconButton("‹", say.previousColumn, go(this.#at - 1))}${say.moveOf(this.#at + 1, steps.length)}${iconButton("›", say.nextColumn, go(this.#at + 1))}
        </span>
        <p aria-live="polite">${say.column(story)}</p>
      </div>
    </div>`;
  }
}
