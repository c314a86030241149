// The piles and the column table, as one picture.
import { html, nothing } from "lit";
import { breaksPiles } from "../../js/api/games.js";
import { pinNames } from "../host/sideways.js";
import { type Analysis, largest } from "../state/analysis.js";
import { type Effect, effectOf, fitColumns } from "../state/effect.js";
import type { BoardScene } from "../state/scene.js";
import { hasMoreRows, type Layout, layoutOf, spanOf } from "./layout.js";
import { columnLook, digit, pileRow } from "./pile-row.js";
import { send, type View } from "./view.js";
import { button, classes } from "./widgets.js";

const MORE_ROWS = 50;
const DEEPEST_STEP = 16;
/** Past this, a preview of two parts is given room for only one. */
const MOST_WITH_ROOM_FOR_TWO = 9999n;

export const columnHeading = (bit: number) => (bit < 10 ? 2 ** bit : html`2<sup>${bit}</sup>`);

/** The piles past the listed ones that the move on the board touches, or outside play, the winning move. */
function furtherPiles({ shown, match, answer, looking }: BoardScene, { rowCount }: Layout): number[] {
  const move = shown?.move ?? (match ? null : answer?.winning) ?? [];
  return move.flatMap(({ pile }) => (pile < rowCount ? [] : [pile])).slice(0, looking.rows);
}

/** Room is kept for the start too, so that the columns stay put as a game goes. */
const sizesSinceStart = ({ board, line }: BoardScene, piles: number[]) =>
  [line.positions[0] ?? [], board.piles].flatMap((position) => piles.map((pile) => position[pile] ?? 0n));

function more(view: View, layout: Layout, shown: number) {
  const { scene, say } = view;
  const hidden = scene.board.piles.length - shown;
  if (hidden === 0) return nothing;
  const showMore = send(view, { type: "look", change: { rows: scene.looking.rows + MORE_ROWS } });
  return html`<tr><td class="more" colspan=${spanOf(layout)}><div>
    ${say.morePiles(hidden)} ${hasMoreRows(layout) ? button(say.showMore, showMore, "link", "once") : nothing}
  </div></td></tr>`;
}

function heading({ scene, say }: View, piles: number[], { table, lanes, nameCount, mostStones }: Layout) {
  const { board, match } = scene;
  // In play a preview takes no room of its own, so room is kept for it.
  const room = (sizes: bigint[], between: string) => {
    const widest = largest(sizes);
    const second = breaksPiles(board.about.game)
      ? between + (widest > MOST_WITH_ROOM_FOR_TWO ? 10 : widest)
      : "0";
    return match ? `→ ${widest}${second}` : nothing;
  };
  const sizes = sizesSinceStart(scene, piles);
  const longest = `--longest:${largest(sizes.filter((size) => size <= mostStones))}`;
  const stones = html`<th scope="col" class="pile" .style=${longest}><span class="unseen">${say.stones}</span></th>`;
  const values = table?.rows.map((row) => row.value) ?? [];
  const bits = table?.residues.map((_, column) => {
    const weight = html`<small>${columnHeading(table.residues.length - 1 - column)}</small>`;
    return html`<th scope="col" class=${columnLook(table, column)}>${digit(weight)}</th>`;
  });
  return html`<tr>
    <th scope="col" class="size" data-room=${room(sizes, " + ")}>${board.about.game === "staircase" ? say.step : say.pile}</th>
    ${lanes ? nothing : stones}
    ${nameCount > 2 ? html`<th scope="col" class="value" data-room=${room(values, "⊕")}>${say.value}</th>` : nothing}
    ${bits}
  </tr>`;
}

function totals(view: View, table: Analysis, { nameCount, isEditable }: Layout, effect: Effect | null) {
  const { scene, say } = view;
  const { about, piles, sums, residues, modulus } = table;
  const stairs = about.game === "staircase";
  const name = (text: unknown) => html`<th scope="row" colspan=${nameCount}>${text}</th>`;
  const cells = (digits: number[]) =>
    digits.map((total, column) => html`<td class=${columnLook(table, column)}>${digit(total)}</td>`);
  const add = () => view.dispatch({ type: "resize", piles: [...piles, 1n] });
  const adder = isEditable
    ? button(stairs ? say.addStep : say.addPile, scene.isStale ? null : add, "link add")
    : nothing;
  const modulusName = html`<span class="modulus" data-steady>${adder}<span>mod ${modulus}</span></span>`;
  const after = (effect ? fitColumns(effect.residues, residues.length) : residues.map(() => "")).map(
    (residue) => html`<td class=${classes("bit", +residue > 0 && "after")}>${digit(residue)}</td>`,
  );
  const outlook = html`<tr class=${effect ? "outlook" : "outlook covered"}>${name(say.afterMove)}${after}</tr>`;
  return html`<tfoot>
    <tr part="sums">${name(stairs ? say.onesOnOddSteps : say.onesInColumn)}${cells(sums)}</tr>
    <tr part="residues" class="residues">${name(modulusName)}${cells(residues)}</tr>
    ${effect || scene.match || scene.line.isReplay ? outlook : nothing}
  </tfoot>`;
}

export function board(view: View) {
  const { scene, say } = view;
  const layout = layoutOf(view);
  const { table, lanes, rowCount } = layout;
  const piles = [...Array(rowCount).keys(), ...furtherPiles(scene, layout)];
  const effect = table && scene.drawn && effectOf(table, scene.drawn.move);
  const stairs = scene.board.about.game === "staircase";
  // A staircase is drawn from its top step down.
  const depthAt = (index: number) => (stairs ? Math.min(piles.length - 1 - index, DEEPEST_STEP) : 0);
  const rows: unknown[] = piles.map((pile, index) => pileRow(view, pile, depthAt(index), layout, effect));
  const body = [...rows.slice(0, rowCount), more(view, layout, piles.length), ...rows.slice(rowCount)];
  const columns = table?.residues.length ?? 0;
  const look = classes(
    "board",
    stairs && "stairs",
    piles.length > 6 && "long",
    lanes && "lanes",
    columns > 6 && "crowded",
    columns > 10 && "wide",
    layout.largestPile > layout.mostStones && "bars",
    layout.isEditable && "editable",
    scene.match && "playing",
    scene.match?.pick && "picking",
    scene.isStale && "stale",
  );
  const emptied = lanes?.slice(0, -columns) ?? [];
  const measures = [
    `--steps:${depthAt(0)}`,
    `--emptied-lanes:${emptied.length}`,
    `--emptied-stones:${emptied.reduce((sum, stones) => sum + stones, 0)}`,
  ].join(";");
  return html`<div class=${look} role="group" aria-label=${say.board} tabindex="0"
    @scroll=${(event: Event) => pinNames(event.currentTarget as HTMLElement)}>
    <table part="table" .style=${measures}>
      <thead>${heading(view, piles, layout)}</thead>
      <tbody>${stairs ? body.reverse() : body}</tbody>
      ${table ? totals(view, table, layout, effect) : nothing}
    </table>
  </div>`;
}
