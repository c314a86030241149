// The piles and the column table, as one picture.
import { html, nothing } from "lit";
import { largest } from "../../js/types/reading.js";
import { pinNames } from "../dom/scrolling.js";
import { effectOf } from "../questions/effect.js";
import type { BoardScene } from "../state/scene.js";
import { foot, plainFoot } from "./foot.js";
import { hasMoreRows, type Layout, layoutOf, moveToList, spanOf } from "./layout.js";
import { columnHeads, crowding, LONG_NUMBER, pileRow } from "./pile-row.js";
import { pilesOf, send, type View } from "./view.js";
import { button, classes } from "./widgets.js";

const MORE_ROWS = 50;
const DEEPEST_STEP = 16;
/** Past this, a preview of two parts is given room for only one. */
const MOST_WITH_ROOM_FOR_TWO = 9999n;

/** The piles of the move that lie past the listed ones. */
function furtherPiles(view: View, { rowCount }: Layout): number[] {
  const [piles, count] = [(moveToList(view.scene) ?? []).map(({ pile }) => pile), pilesOf(view).length];
  return piles.filter((pile) => pile >= rowCount && pile < count).slice(0, view.scene.looking.rows);
}

/** Room is kept for the start too, so that the columns stay put as a game goes. */
const sizesSinceStart = ({ board, line }: BoardScene, piles: number[]) =>
  [line.positions[0] ?? [], board.position].flatMap((position) => piles.map((pile) => position[pile] ?? 0n));

/** Stands where the piles from `first` up to `next` are left out. */
function gap(view: View, layout: Layout, first: number, next: number) {
  const { scene, say } = view;
  if (first >= next) return nothing;
  const showMore = send(view, { type: "look", change: { rows: scene.looking.rows + MORE_ROWS } });
  const isOffered = first === layout.rowCount && hasMoreRows(layout);
  return html`<tr><td class="more" colspan=${spanOf(layout)}><div>
    ${say.morePiles(next - first)} ${isOffered ? button(say.showMore, showMore, "link", "once") : nothing}
  </div></td></tr>`;
}

function heading(
  { scene, say, family }: View,
  piles: number[],
  { table, lanes, valueHeading, mostStones }: Layout,
) {
  const { board, isPlayed } = scene;
  // In play a preview takes no room of its own, so room is kept for it.
  const room = (sizes: bigint[], between: string) => {
    const widest = largest(sizes);
    const second = board.about.breaksPiles ? between + (widest > MOST_WITH_ROOM_FOR_TWO ? 10 : widest) : "0";
    return isPlayed ? `→ ${widest}${second}` : nothing;
  };
  const sizes = sizesSinceStart(scene, piles);
  const longest = `--longest:${largest(sizes.filter((size) => size <= mostStones))}`;
  const stones = html`<th scope="col" class="pile" .style=${longest}>
    <span class="unseen">${say.stones}</span>
  </th>`;
  const values = table?.rows.map((row) => row.value) ?? [];
  const named = (look: string, text: string, room: unknown) =>
    html`<th scope="col" class=${look} data-room=${room}>${text}</th>`;
  return html`<tr>
    ${named(classes("size", largest(sizes) > LONG_NUMBER && "long"), family.rowsHeading(say), room(sizes, " + "))}
    ${lanes ? nothing : stones}
    ${valueHeading ? named("value", valueHeading, room(values, "⊕")) : nothing}
    ${table && columnHeads(family, table)}
  </tr>`;
}

export function board(view: View) {
  const { scene, say } = view;
  const layout = layoutOf(view);
  const { table, lanes, rowCount } = layout;
  const piles = [...Array(rowCount).keys(), ...furtherPiles(view, layout)];
  const effect = table && scene.drawn && view.ask(effectOf, table, scene.drawn.move).value;
  const stairs = scene.board.about.hasSteps;
  // A staircase is drawn from its top step down.
  const depthAt = (index: number) => (stairs ? Math.min(piles.length - 1 - index, DEEPEST_STEP) : 0);
  const body = piles.flatMap((pile, index) => [
    pileRow(view, pile, depthAt(index), layout, effect),
    gap(view, layout, pile + 1, piles[index + 1] ?? pilesOf(view).length),
  ]);
  const columns = table?.weights.length ?? 0;
  const look = classes(
    "board",
    stairs && "stairs",
    piles.length > 6 && "long",
    lanes && "lanes",
    view.family.isReadFromEnd && "from-end",
    crowding(columns),
    layout.largestPile > layout.mostStones && "bars",
    layout.isEditable && "editable",
    scene.isPlayed && "playing",
    scene.pick && "picking",
    scene.isStale && "stale",
  );
  const emptied = lanes?.slice(0, -columns) ?? [];
  const measures = [
    `--steps:${depthAt(0)}`,
    `--emptied-lanes:${emptied.length}`,
    `--emptied-stones:${emptied.reduce((sum, stones) => sum + stones, 0)}`,
  ].join(";");
  return html`<div class=${look} role="group" aria-label=${table ? view.family.boardName(say) : say.stones} tabindex="0"
    @scroll=${(event: Event) => pinNames(event.currentTarget as HTMLElement)}>
    <table part="table" .style=${measures}>
      <thead>${heading(view, piles, layout)}</thead>
      <tbody>${stairs ? body.reverse() : body}</tbody>
      ${table ? foot(view, table, layout, effect) : plainFoot(view, layout)}
    </table>
  </div>`;
}
