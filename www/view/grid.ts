// A square of positions, with one pile across and another up, and the lost ones filled in.
import { html, nothing, svg } from "lit";
import { losingMap } from "../../js/api/working.js";
import { FRAME, type Position } from "../state/analysis.js";
import { attemptWithMistake } from "../state/attempt.js";
import type { Region } from "../state/state.js";

/** A cell is this many units wide. The margin holds the axes' numbers. */
export const UNIT = 16;
const [NARROW_MARGIN, WIDE_MARGIN] = [15, 26];
/** From a larger corner, the cells are numbered by their distance. */
const LARGEST_LABELLED = 9980n;

export const ARROWS: Record<string, [bigint, bigint]> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, 1n],
  ArrowDown: [0n, -1n],
};

export interface Grid extends Region {
  /** The position itself. */
  x: bigint;
  y: bigint;
  /** Row by row from the bottom; null if the solver declined. */
  lost: Uint8Array | null;
  /** What is wrong with the rule, if that is why. */
  mistake: unknown;
}

export function gridOf(
  { rules, piles }: Position,
  across: number,
  up: number,
  { size, left, bottom }: Region,
): Grid {
  const corner = piles.map((stones, pile) => (pile === across ? left : pile === up ? bottom : stones));
  const [lost, mistake] = attemptWithMistake(() =>
    losingMap(rules, corner, { across, up, size, budget: FRAME }),
  );
  return { size, left, bottom, x: piles[across] ?? 0n, y: piles[up] ?? 0n, lost, mistake };
}

export const isFar = ({ left, bottom }: Grid) => left > LARGEST_LABELLED || bottom > LARGEST_LABELLED;

/** The outline of a cell, counted from the corner. */
export const cellPath = ({ size }: Grid, column: number, row: number) =>
  `M${column * UNIT} ${(size - row) * UNIT}h${UNIT}v${-UNIT}h${-UNIT}z`;

const hasShortLabels = ({ left, bottom, size }: Grid) => left <= 100 - size && bottom <= 100 - size;

/** The whole drawing's size, and the room that its labels take at the left. */
export function extentOf(grid: Grid) {
  const [side, margin] = [grid.size * UNIT, hasShortLabels(grid) ? NARROW_MARGIN : WIDE_MARGIN];
  return { side, margin, whole: side + margin + 1 };
}

function drawing(grid: Grid) {
  const { size, left, bottom, lost } = grid;
  const side = size * UNIT;
  const cells = [...Array(size).keys()];
  const lines = [...cells, size].map((line) => `M0 ${line * UNIT}H${side}M${line * UNIT} 0V${side}`);
  const filled = [...(lost ?? [])].map((isLost, cell) =>
    isLost ? cellPath(grid, cell % size, Math.floor(cell / size)) : "",
  );
  const label = (corner: bigint, cell: number) =>
    corner > LARGEST_LABELLED ? `+${cell}` : corner + BigInt(cell);
  const tick = (cell: number) => svg`
    <text x=${(cell + 0.5) * UNIT} y=${side + 10} text-anchor="middle">${label(left, cell)}</text>
    <text x="-3" y=${side + 3 - (cell + 0.5) * UNIT} text-anchor="end">${label(bottom, cell)}</text>`;
  return svg`<path class=${lost ? "lost" : "unknown"} d=${lost ? filled.join("") : `M0 0H${side}V${side}H0z`} />
    <path class="grid" d=${lines.join("")} />
    ${(hasShortLabels(grid) ? cells.filter((cell) => size <= 16 || cell % 2 === 0) : [0, size >> 1, size - 1]).map(tick)}`;
}

/** With `load`, a press on a cell or an arrow key goes to another position. `marks` are drawn on top. */
export function gridChart(
  grid: Grid,
  label: string,
  marks: unknown,
  load: ((x: bigint, y: bigint) => void) | null,
) {
  const { size, left, bottom, x, y } = grid;
  const { side, margin, whole } = extentOf(grid);
  const click = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cellAt = (share: number) => BigInt(Math.max(0, Math.min(size - 1, Math.floor(share * size))));
    const [column, row] = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    load?.(left + cellAt(column), bottom + cellAt(row));
  };
  const step = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    if (x + arrow[0] >= 0n && y + arrow[1] >= 0n) load?.(x + arrow[0], y + arrow[1]);
  };
  return html`<svg class="chart cells cells-${size}" viewBox="${-margin} -1 ${whole} ${whole}" aria-label=${label}
    role=${load ? "application" : "img"} tabindex=${load ? 0 : nothing} @keydown=${step}>
    ${drawing(grid)}${marks}${load ? svg`<rect width=${side} height=${side} @click=${click} />` : nothing}
  </svg>`;
}
