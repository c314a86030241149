/** The width in terminal cells. From U+2E80 on, the characters that a figure can hold are all wide. */
export const cellsOf = (text: string) => text.replace(/[\u2e80-\uffff]/g, "..").length;

/** The widest entry in each column, in cells. */
export const columnWidths = (lines: string[][]) =>
  (lines[0] ?? []).map((_, column) => Math.max(...lines.map((line) => cellsOf(line[column] ?? ""))));
