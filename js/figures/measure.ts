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
