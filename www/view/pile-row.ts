import { html, nothing } from "lit";
import { hasValues } from "../../js/traits.js";
import type { Row } from "../../js/types.js";
import type { Analysis } from "../model/analysis.js";
import { partsOf } from "../model/draft.js";
import { type Effect, fitColumns } from "../model/effect.js";
import type { Scene } from "./scene.js";
import { stones } from "./stones.js";
import { classes, iconButton } from "./widgets.js";

/** Past this, "before → after" takes two lines. */
const LONG_NUMBER = 999_999n;

export interface Layout {
  /** Whether the bits and totals are shown beside the stones. */
  columns: boolean;
  editable: boolean;
  effect: Effect | null;
  /** What the bars are scaled to. */
  largestPile: bigint;
}

/** Sets long numbers in threes. The gaps are only drawn, so a copied number is still one number. */
const spaced = (text: string) =>
  /\d{7}/.test(text)
    ? text.split(/\B(?=(?:\d{3})+\b)/).map((digits) => html`<span class="digits">${digits}</span>`)
    : text;

export const changedTo = (after: string | undefined) =>
  after === undefined ? nothing : html` <b class="after">→ ${spaced(after)}</b>`;

/** Under a search the columns decide nothing, so none is marked. */
export const columnLook = ({ residues, decidedBy }: Analysis, column: number) =>
  classes("bit", !!residues[column] && decidedBy !== "search" && "off");

/** A few piles need only a small number each; steps and long lists are named in full. */
export const namesRows = ({ about, piles }: Analysis) => about.game === "staircase" || piles.length > 8;

function resize({ analysis, explorer }: Scene, pile: number, ...sizes: bigint[]) {
  return () => explorer.setPiles(analysis.piles.flatMap((size, index) => (index === pile ? sizes : size)));
}

function tools(scene: Scene, { pile, size }: Row<bigint>, name: string) {
  const { say } = scene;
  return html`<span class="tools">${[
    iconButton("−", say.removeStone(name), size > 0n ? resize(scene, pile, size - 1n) : null),
    iconButton("+", say.addStone(name), resize(scene, pile, size + 1n)),
    iconButton("×", say.removePile(name), resize(scene, pile)),
  ]}</span>`;
}

function bitCells(scene: Scene, row: Row<bigint>, name: string, { editable, effect }: Layout) {
  const { analysis } = scene;
  const { residues, about } = analysis;
  if (!row.counted)
    return residues.map((_, column) => html`<td class="${columnLook(analysis, column)} zero">·</td>`);
  const value = effect?.values.get(row.pile)?.reduce((sum, part) => sum ^ part, 0n);
  const after = value === undefined ? [] : fitColumns([...value.toString(2)], residues.length);
  const flippable = editable && !hasValues(about.game);
  return row.bits.map((bit, column) => {
    const weight = 1n << BigInt(residues.length - 1 - column);
    const changed = (after[column] ?? `${bit}`) !== `${bit}`;
    const text = changed
      ? html`<span class="flip">${bit}<b class="after"><small>→</small>${after[column]}</b></span>`
      : bit;
    return html`<td class=${classes(columnLook(analysis, column), !bit && "zero")}>${
      flippable
        ? html`<button type="button" aria-label=${scene.say.flipBit(name, weight, changed ? `${bit}→${after[column]}` : `${bit}`)} @click=${resize(scene, row.pile, row.size ^ weight)}>${text}</button>`
        : text
    }</td>`;
  });
}

/** One pile: its size, its stones and its bits. `depth` is how far down a staircase the row lies. */
export function pileRow(scene: Scene, row: Row<bigint>, depth: number, layout: Layout) {
  const { analysis, drawn, say, fair } = scene;
  const { about } = analysis;
  const name = say.pileName(about, row.pile);
  const stairs = about.game === "staircase";
  const named = namesRows(analysis);

  return html`<tr data-roving class=${classes(!row.counted && !fair && "idle")}>
    <th scope="row" class=${classes("size", !named && "indexed", row.size > LONG_NUMBER && "stacked")}>${named ? nothing : html`<i data-index=${row.pile + 1} aria-hidden="true"></i>`}<span class=${named ? "name" : "unseen"}>${name}${say.colon}</span>${spaced(`${row.size}`)}${changedTo((drawn && partsOf(drawn.move, row.pile))?.join(" + "))}</th>
    <td class="pile"><div class="shelf">
      ${stairs ? Array.from({ length: depth }, () => html`<i></i>`) : nothing}
      <div class="stones">${stones(scene, row, layout.largestPile)}</div>
      ${layout.editable ? tools(scene, row, name) : nothing}
    </div></td>
    ${
      layout.columns && hasValues(about.game)
        ? html`<td class="value">${spaced(`${row.value}`)}${changedTo(layout.effect?.values.get(row.pile)?.join("⊕"))}</td>`
        : nothing
    }
    ${layout.columns ? bitCells(scene, row, name, layout) : nothing}
  </tr>`;
}
