/** The width in terminal cells. From U+2E80 on, the characters that a figure can hold are all wide. */
export const cellsOf = (text: string) => text.replace(/[\u2e80-\uffff]/g, "..").length;

/** A spread into Math.max would overflow the stack on a long list. */
export const greatest = (sizes: number[]) => sizes.reduce((most, size) => Math.max(most, size), 0);

/** The widest entry in each column, in cells. */
export const columnWidths = (lines: string[][]) =>
  (lines[0] ?? []).map((_, column) => greatest(lines.map((line) => cellsOf(line[column] ?? ""))));

/** Each cell padded on the left to the width of its column. */
export function alignedRight(lines: string[][]): string[][] {
  const widths = columnWidths(lines);
  return lines.map((line) =>
    line.map((cell, column) => " ".repeat((widths[column] ?? 0) - cellsOf(cell)) + cell),
  );
}

/** Some of a table's columns, after the labels that name its lines. */
export interface Band {
  lines: string[][];
  labelCount: number;
}

/** Parts a table that is too wide. In later bands a row is named by its first cell, and a total by its last label. */
export function bandsWithin(
  page: { width: number; cell: number; gap: number },
  { lines, labelCount }: Band,
  widths: number[],
): Band[] {
  const names = lines.map((line) => [line[0] || line[labelCount - 1] || ""]);
  const [roomFor, runs] = [(cells = 0) => page.cell * cells + page.gap, [[]] as number[][]];
  let room = widths.slice(0, labelCount).reduce((left, cells) => left - roomFor(cells), page.width);
  for (let column = labelCount; column < widths.length; column++) {
    if (roomFor(widths[column]) > room) {
      runs.push([]);
      room = page.width - roomFor(columnWidths(names)[0]);
    }
    runs.at(-1)?.push(column);
    room -= roomFor(widths[column]);
  }
  return runs.map((run, band) => ({
    lines: lines.map((line, row) => [
      ...((band && names[row]) || line.slice(0, labelCount)),
      ...run.map((at) => line[at] ?? ""),
    ]),
    labelCount: band ? 1 : labelCount,
  }));
}
