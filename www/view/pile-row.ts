import { html, nothing } from "lit";
import { hasValues } from "../../js/api/games.js";
import type { Row } from "../../js/api/types.js";
import { type Analysis, partsOf, rowOf } from "../state/analysis.js";
import { type Effect, fitColumns } from "../state/effect.js";
import { isMarked, type Layout, spanOf } from "./layout.js";
import { choices } from "./picking.js";
import { shelf, stonesByWeight } from "./stones.js";
import type { View } from "./view.js";
import { classes, iconButton } from "./widgets.js";

/** Past this, "before → after" takes two lines. */
const LONG_NUMBER = 999_999n;
/** A few piles need only a small number each; steps and longer lists are named in full. */
const MOST_NUMBERED = 8;

/** Sets long numbers in threes. The gaps are only drawn, so a copied number is still one number. */
const spaced = (text: string) =>
  /\d{7}/.test(text)
    ? text.split(/\B(?=(?:\d{3})+\b)/).map((digits) => html`<span class="digits">${digits}</span>`)
    : text;

export const changedTo = (after: string | undefined) =>
  after === undefined ? nothing : html` <b class="after">→ ${spaced(after)}</b>`;

export const columnLook = (table: Analysis, column: number) =>
  classes("bit", isMarked(table, column) && "off");

/** The place of a column's numbers, one above the other. */
export const digit = (content: unknown) => html`<span class="digit">${content}</span>`;

function resize({ scene, dispatch }: View, pile: number, sizes: bigint[], keepsColumns?: boolean) {
  const piles = () => scene.board.piles.flatMap((size, index) => (index === pile ? sizes : size));
  return () => dispatch({ type: "resize", piles: piles(), keepsColumns });
}

function tools(view: View, pile: number, size: bigint, name: string) {
  const { say } = view;
  return [
    iconButton("−", say.removeStone(name), size > 0n ? resize(view, pile, [size - 1n]) : null),
    iconButton("+", say.addStone(name), resize(view, pile, [size + 1n])),
    iconButton("×", say.removePile(name), resize(view, pile, []), "once"),
  ];
}

/** Where no mouse can bring out a row's tools, a press on the row does, in a tray under it. */
function toggleTray({ scene, dispatch }: View, pile: number, { target, currentTarget }: Event): void {
  const beside = (currentTarget as Element).querySelector(".tools");
  if ((target as Element).closest("button") || (beside && getComputedStyle(beside).pointerEvents !== "none"))
    return;
  dispatch({ type: "look", change: { tools: scene.looking.tools === pile ? null : pile } });
}

function bitCells(view: View, table: Analysis, row: Row<bigint>, layout: Layout, after: bigint | undefined) {
  const { scene, say } = view;
  const { residues, about } = table;
  if (!row.counted)
    return residues.map(
      (_, column) => html`<td class="${columnLook(table, column)} zero">${digit("·")}</td>`,
    );
  const bitsAfter = after === undefined ? [] : fitColumns([...after.toString(2)], residues.length);
  const isFlippable = layout.isEditable && !scene.isStale && !hasValues(about.game);
  const name = say.pileName(about, row.pile);
  const groups = layout.lanes && stonesByWeight(view, row.pile);
  return row.bits.map((bit, column) => {
    const weight = 1n << BigInt(residues.length - 1 - column);
    const now = bitsAfter[column] ?? `${bit}`;
    const text =
      now === `${bit}`
        ? bit
        : html`<span class="flip">${bit}<b class="after"><small>→</small>${now}</b></span>`;
    const told = now === `${bit}` ? now : `${bit}→${now}`;
    const flip = resize(view, row.pile, [row.size ^ weight], true);
    const content = isFlippable
      ? html`<button type="button" class="digit" aria-label=${say.flipBit(name, weight, told)} @click=${flip}>${text}</button>`
      : digit(text);
    const across = layout.lanes?.at(column - residues.length);
    const inLane = (stones: unknown) =>
      html`<div class="lane"><span class="group" .style=${`--across:${across}`}>${stones}</span>${content}</div>`;
    const look = classes(columnLook(table, column), !bit && "zero");
    return html`<td class=${look}>${groups ? inLane(groups.get(Number(weight))) : content}</td>`;
  });
}

/** One pile: its size, its stones and its bits. `depth` is how far down a staircase the row lies. */
export function pileRow(view: View, pile: number, depth: number, layout: Layout, effect: Effect | null) {
  const { scene, say } = view;
  const { board, drawn, looking, isStale } = scene;
  const { table } = layout;
  const [size, name] = [board.piles[pile] ?? 0n, say.pileName(board.about, pile)];
  const [row, change] = [table && rowOf(table, pile), effect?.changes.get(pile)];
  const isNamed = board.about.game === "staircase" || (scene.line.positions[0]?.length ?? 0) > MOST_NUMBERED;
  const parts = drawn && partsOf(drawn.move, pile);
  const hasTools = layout.isEditable && !isStale;
  const hasTray = hasTools && looking.tools === pile;
  const tray = hasTray
    ? html`<div class="choices row">${name}${tools(view, pile, size, name)}</div>`
    : choices(view, pile);
  const label = isNamed
    ? html`<span class=${classes("name", parts && "lifted")}>${name}${say.colon}</span>`
    : html`<i data-index=${pile + 1} ?data-lifted=${!!parts} aria-hidden="true"></i><span class="unseen">${name}${say.colon}</span>`;
  const number = (before: bigint, after: string | undefined) =>
    html`<span class=${classes("number", after && "changed")}>${spaced(`${before}`)}${changedTo(after)}</span>`;

  return html`<tr data-roving data-pile=${pile} class=${classes(row && !row.counted && "idle")}
      @click=${hasTools ? (event: Event) => toggleTray(view, pile, event) : null}>
      <th scope="row" class=${classes("size", !isNamed && "indexed", size > LONG_NUMBER && "stacked")}>
        ${label}${number(size, parts?.join(" + "))}
        ${hasTools && !hasTray ? html`<span class="tools">${tools(view, pile, size, name)}</span>` : nothing}
      </th>
      ${layout.lanes ? nothing : html`<td class="pile">${shelf(view, pile, depth, layout, row)}</td>`}
      ${row && layout.nameCount > 2 ? html`<td class="value">${number(row.value, change?.values.join("⊕"))}</td>` : nothing}
      ${table && row ? bitCells(view, table, row, layout, change?.value) : nothing}
    </tr>
    ${tray ? html`<tr><td class="tray" colspan=${spanOf(layout)}><div>${tray}</div></td></tr>` : nothing}`;
}
