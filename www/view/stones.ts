import { html, nothing, svg } from "lit";
import { groupStarts, MOST_STONES, runsOf } from "../../js/figures/stones.js";
import type { About, TableRow } from "../../js/types/internal.js";
import { digitsIn, largest, partsOf } from "../../js/types/reading.js";
import type { Analysis } from "../state/analysis.js";
import type { Drawn } from "../state/state.js";
import { isMarked, type Layout } from "./layout.js";
import { barButton, stoneButton, stonesButton } from "./picking.js";
import type { View } from "./view.js";
import { classes } from "./widgets.js";

/** How each stone of a pile looks under a move. */
export function fatesOf(about: About, drawn: Drawn | null, pile: number, size: bigint): string[] {
  const runs = runsOf(
    about,
    size,
    drawn ? partsOf(drawn.move, pile) : undefined,
    about.breaksPiles ? drawn?.left : undefined,
  );
  const newPiles = runs
    .filter(({ fate, isApart }) => fate === "arriving" && isApart)
    .map(({ stones }) => stones);
  // Two new piles are drawn as two rows in the old one's place. For more there is no room.
  if (newPiles.length === 1 || newPiles.length === 2) {
    const [upper = 0, lower = 0] = newPiles;
    return Array.from({ length: Number(size) }, (_, stone) =>
      classes("halved", stone < upper && "upper", stone < lower && "lower"),
    );
  }
  const fates = runs.flatMap(({ stones, fate, isApart }) =>
    Array.from({ length: fate === "arriving" ? 0 : stones }, (_, stone) =>
      fate === "taken" ? fate : isApart && stone === 0 ? "cut" : "",
    ),
  );
  return fates.map((fate, stone) => (stone === 0 && fate === "cut" ? "" : fate));
}

function stonesOf(view: View, pile: number): unknown[] {
  const { board, drawn, pick } = view.scene;
  return fatesOf(board.about, drawn, pile, board.position[pile] ?? 0n).map((fate, stone) => {
    const look = classes("stone", fate);
    return (pick && stoneButton(view, pile, BigInt(stone), look)) ?? html`<span class=${look}></span>`;
  });
}

/** A pile's stones by the column that they make up. Any that its value leaves out come first, under −1. */
export function stonesByColumn(view: View, { weights }: Analysis, row: TableRow): Map<number, unknown[]> {
  const [stones, starts] = [stonesOf(view, row.pile), groupStarts(row, weights)];
  const columns = digitsIn(row.digits, weights.length).flatMap((digit, column) => (digit ? column : []));
  const groups = [-1, ...columns].map(
    (column, at) => [column, stones.slice(starts[at - 1], starts[at])] as const,
  );
  return new Map(groups.filter(([, group]) => group.length > 0));
}

/** Even the least bar is long, so that it never looks smaller than a row of stones. */
function bar(size: bigint, after: bigint, largestPile: bigint) {
  const length = 74 + (24 * Number(size)) / Number(largest([size, largestPile]));
  // Both what stays and what goes are drawn long enough to see, however slight.
  const kept = after >= size ? 1 : after === 0n ? 0 : 0.08 + (0.84 * Number(after)) / Number(size);
  const taken = () => svg`<rect class="taken" x="1" y="15%" height="70%" rx="5" width="${length}%" />`;
  return html`<svg class="bar" aria-hidden="true">
    ${after < size ? taken() : nothing}
    <rect x="1" y="15%" height="70%" rx="5" width="${length * kept}%" />
  </svg>`;
}

function groupsOf(view: View, pile: number, { table }: Layout, row: TableRow | undefined) {
  if (!table || !row?.counted || table.about.hasValues)
    return html`<span class="group">${stonesOf(view, pile)}</span>`;
  // Each group has the tint of its column.
  return [...stonesByColumn(view, table, row)].map(([column, stones]) => {
    const isOff = isMarked(table, column);
    return html`<span class=${classes("group", isOff && "off")}>${stones}</span>`;
  });
}

/** The stones that a move brings to a step. */
function arriving(size: bigint, after: bigint) {
  const length = Math.min(Number(after - size), MOST_STONES - Number(size));
  if (after <= size) return nothing;
  const stones = Array.from({ length }, () => html`<span class="stone arriving"></span>`);
  return html`<span class="group arrivals">${stones}${after > MOST_STONES ? "…" : nothing}</span>`;
}

/** In play a pile keeps the room of the stones that it has lost, so that no other row moves up under a finger. */
function roomKept({ scene }: View, pile: number, { mostStones }: Layout) {
  const { isPlayed, board, line } = scene;
  const start = line.positions[0]?.[pile] ?? 0n;
  if (!isPlayed || board.about.breaksPiles || start > mostStones) return nothing;
  return Array.from(
    { length: Number(start - (board.position[pile] ?? 0n)) },
    () => html`<span class="gone"></span>`,
  );
}

/** A pile's stones in a cell of their own, after the steps that lie above it. */
export function shelf(view: View, pile: number, depth: number, layout: Layout, row: TableRow | undefined) {
  const { board, drawn } = view.scene;
  const size = board.position[pile] ?? 0n;
  const after = (drawn && partsOf(drawn.move, pile)?.[0]) ?? size;
  const isBar = size > layout.mostStones;
  const still = isBar
    ? bar(size, after, layout.largestPile)
    : [groupsOf(view, pile, layout, row), arriving(size, after), roomKept(view, pile, layout)];
  const stones = isBar ? barButton(view, pile, still) : stonesButton(view, pile, still);
  return html`<div class="shelf" .style=${depth ? `--depth:${depth}` : ""}>
    ${Array.from({ length: depth }, () => html`<i></i>`)}<div class="stones">${stones}</div>
  </div>`;
}
