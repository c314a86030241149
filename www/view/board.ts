import { html, nothing } from "lit";
import { breaksPiles, hasValues } from "../../js/traits.js";
import type { Row } from "../../js/types.js";
import { largest, rowOf } from "../model/analysis.js";
import { MOST_STONES } from "../model/draft.js";
import { type Effect, effectOf, fitColumns } from "../model/effect.js";
import { Memo } from "../model/memo.js";
import { columnLook, type Layout, namesRows, pileRow } from "./pile-row.js";
import type { Scene } from "./scene.js";
import { button, classes } from "./widgets.js";

const FIRST_ROWS = 8;
const MORE_ROWS = 50;
const DEEPEST_STEP = 16;

export const columnHeading = (bit: number) => (bit < 10 ? 2 ** bit : html`2<sup>${bit}</sup>`);

/** The piles and the column table, as one picture. */
export class Board {
  #rowLimit = FIRST_ROWS;
  readonly #effect = new Memo<Effect | null>();

  render(scene: Scene) {
    const { analysis, drawn, match, explorer, say, show, fair } = scene;
    const { about, residues } = analysis;
    const move = drawn?.move;
    const columns = show.has("table") && !fair;
    const layout: Layout = {
      columns,
      largestPile: largest(analysis.rows.map((row) => row.size)),
      editable: show.has("controls") && !match.opponent,
      effect: columns && move ? this.#effect.get([analysis, move], () => effectOf(analysis, move)) : null,
    };
    const [first, further] = this.#rows(scene);
    const rows = [...first, ...further];
    const stairs = about.game === "staircase";
    const look = classes(
      "board",
      stairs && "stairs",
      rows.length > 6 && "long",
      residues.length > 10 && "wide",
      match.opponent && "playing",
      !explorer.settled && "stale",
    );
    // A staircase is drawn from its top step down.
    const lines = rows.map((row, index) =>
      pileRow(scene, row, Math.min(rows.length - 1 - index, DEEPEST_STEP), layout),
    );
    const body: unknown[] = [
      ...lines.slice(0, first.length),
      this.#more(scene, rows.length, layout),
      ...lines.slice(first.length),
    ];
    return html`<div class=${look} role="group" aria-label=${say.board} tabindex="0">
      <table part="table">
        <thead>${heading(scene, rows, layout)}</thead>
        <tbody>${stairs ? body.reverse() : body}</tbody>
        ${columns ? totals(scene, layout) : nothing}
      </table>
    </div>`;
  }

  /** The first piles, and those that the drawn or the winning move touches. */
  #rows({ analysis, drawn, match }: Scene): [first: Row<bigint>[], further: Row<bigint>[]] {
    const { rows, piles } = analysis;
    // Hiding only a few rows is not worth a press of "Show more".
    const limit = piles.length <= this.#rowLimit + FIRST_ROWS ? piles.length : this.#rowLimit;
    const touched = (drawn?.move ?? (match.opponent ? null : analysis.move) ?? []).filter(
      ({ pile }) => pile >= limit,
    );
    const further = touched.slice(0, this.#rowLimit).map(({ pile }) => rowOf(analysis, pile));
    return [rows.filter(({ pile }) => pile < limit), further.filter((row) => row !== null)];
  }

  #more({ analysis, say, act }: Scene, shown: number, { columns }: Layout) {
    const { piles, rows, residues, about } = analysis;
    if (shown >= piles.length) return nothing;
    const span = 2 + (columns ? residues.length + Number(hasValues(about.game)) : 0);
    const showMore = act(() => {
      this.#rowLimit += MORE_ROWS;
    });
    return html`<tr><td class="more" colspan=${span}>
      ${say.morePiles(piles.length - shown)} ${this.#rowLimit < rows.length ? button(say.showMore, showMore, "link") : nothing}
    </td></tr>`;
  }
}

function heading({ analysis, match, say }: Scene, rows: Row<bigint>[], { columns }: Layout) {
  const { about, residues } = analysis;
  // In play, room is kept for "→ after", so that a preview does not move the stone under the pointer.
  const room = (sizes: bigint[], prefix = "") => {
    const widest = largest(sizes);
    if (!match.opponent || widest > MOST_STONES ** 2) return nothing;
    return `${prefix}${widest} → ${widest}${breaksPiles(about.game) ? ` + ${widest}` : prefix && "0"}`;
  };
  const top = rows.at(-1)?.pile ?? 0;

  const sizes = rows.map((row) => row.size);
  return html`<tr>
    <th scope="col" class="size" data-room=${room(sizes, namesRows(analysis) ? say.pileName(about, top) + say.colon : "")}>${about.game === "staircase" ? say.step : say.pile}</th>
    <th scope="col" class="pile"><span class="unseen">${say.stones}</span></th>
    ${columns && hasValues(about.game) ? html`<th scope="col" class="value" data-room=${room(rows.map((row) => row.value))}>${say.value}</th>` : nothing}
    ${columns ? residues.map((_, column) => html`<th scope="col" class=${columnLook(analysis, column)}>${columnHeading(residues.length - 1 - column)}</th>`) : nothing}
  </tr>`;
}

function totals({ analysis, explorer, match, say }: Scene, { editable, effect }: Layout) {
  const { about, piles, sums, residues, modulus } = analysis;
  const span = hasValues(about.game) ? 3 : 2;
  const stairs = about.game === "staircase";
  const cells = (digits: (number | string)[]) =>
    digits.map((digit, column) => html`<td class=${columnLook(analysis, column)}>${digit}</td>`);
  const after = effect ? fitColumns(effect.residues, residues.length) : residues.map(() => "");
  return html`<tfoot>
    <tr part="sums">
      <th scope="row" colspan=${span}>${stairs ? say.onesOnOddSteps : say.onesInColumn}</th>${cells(sums)}
    </tr>
    <tr part="residues" class="residues">
      <th scope="row" colspan=${span}>
        ${editable ? button(stairs ? say.addStep : say.addPile, () => explorer.setPiles([...piles, 1n]), "link add") : nothing}mod ${modulus}
      </th>${cells(residues)}
    </tr>
    ${
      effect || match.opponent
        ? html`<tr class=${effect ? "outlook" : "outlook covered"}>
          <th scope="row" colspan=${span}>${say.afterMove}</th>${after.map((digit) => html`<td class=${classes("bit", +digit > 0 && "after")}>${digit}</td>`)}
        </tr>`
        : nothing
    }
  </tfoot>`;
}
