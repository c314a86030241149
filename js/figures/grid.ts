// A square of positions, with one pile across and another up, and the lost ones filled in.
import type { Box, Picture, Shape } from "./picture.js";
import { path } from "./picture.js";

/** A cell is this many units wide. */
export const UNIT = 16;
/** From a larger corner, the cells are numbered by their distance. */
const LARGEST_LABELLED = 9980n;

/** A square of the endless grid of two piles' sizes. */
export interface Region {
  size: number;
  left: bigint;
  bottom: bigint;
}

export const isFar = ({ left, bottom }: Region) => left > LARGEST_LABELLED || bottom > LARGEST_LABELLED;

const hasShortLabels = ({ left, bottom, size }: Region) => left <= 100 - size && bottom <= 100 - size;

/** The room that the axes' numbers take. */
const marginOf = (region: Region) => (hasShortLabels(region) ? 15 : 26);

/** A cell, counted from the corner. */
export const cellAt = (region: Region, column: number, row: number): Box => ({
  x: marginOf(region) + (column + 0.5) * UNIT,
  y: 1 + (region.size - row - 0.5) * UNIT,
  width: UNIT,
  height: UNIT,
});

export const outline = ({ x, y }: Box) => `M${x - UNIT / 2} ${y - UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`;

/** `lost` goes row by row from the bottom. `font` is the size of the axes' numbers. */
export function gridShapes(
  region: Region,
  lost: Uint8Array,
  font: number,
): Pick<Picture, "width" | "height" | "shapes"> {
  const { size, left, bottom } = region;
  const [side, margin, cells] = [size * UNIT, marginOf(region), [...Array(size).keys()]];
  const lines = [...cells, size].map(
    (line) => `M${margin} ${1 + line * UNIT}h${side}M${margin + line * UNIT} 1v${side}`,
  );
  const filled = [...lost].map((isLost, cell) =>
    isLost ? outline(cellAt(region, cell % size, Math.floor(cell / size))) : "",
  );
  const ticks = (cell: number): Shape[] => {
    const { x, y } = cellAt(region, cell, cell);
    const tick = (corner: bigint) =>
      ({
        name: "tick",
        look: { fill: "muted" },
        size: font,
        text: corner > LARGEST_LABELLED ? `+${cell}` : `${corner + BigInt(cell)}`,
      }) as const;
    return [
      { ...tick(left), x, y: side + 11 },
      { ...tick(bottom), x: margin - 3, y: y + 3, anchor: "end" },
    ];
  };
  const numbered = hasShortLabels(region)
    ? cells.filter((cell) => size <= 16 || cell % 2 === 0)
    : [0, size >> 1, size - 1];
  const shapes = [
    path("lost", { fill: "accent" }, filled.join("")),
    path("grid", { stroke: "line", width: 0.7 }, lines.join("")),
    ...numbered.flatMap(ticks),
  ];
  return { width: side + margin + 1, height: side + 15, shapes };
}
