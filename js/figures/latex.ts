// A maths `array` rather than a `tabular`, so that MathJax and KaTeX read it as well as LaTeX.
// An array never breaks, so a table larger than a page is written as several.
import type { Figure } from "./figure.js";
import { latexHeading } from "./latex-heading.js";
import { columnWidths } from "./measure.js";
import { stressMarked } from "./tables.js";

/** In points, for the article class at 10 pt: the text's width, a digit, and the room between columns. */
const [PAGE, DIGIT, GAP] = [340, 5.4, 10];
export const MOST_LINES = 36;

const LONGEST_CELL = 30;

/** A long change is set over several lines. */
const piecesOf = (cell: string) => (cell.length > LONGEST_CELL ? cell.split(/ (?=[→+])/) : [cell]);

export function toMaths(cell: string): string {
  if (/^[a-z]|[\u2e80-\uffff]/i.test(cell)) return `\\textrm{${cell}}`;
  const pieces = piecesOf(cell).map((piece) => piece.replace("→", "\\to"));
  return pieces.length > 1 ? `\\begin{array}{r}${pieces.join(" \\\\ ")}\\end{array}` : pieces.join("");
}

/** One displayed array, with a rule under its heading. */
export const latexArray = (columns: string, head: string, rows: string[]) =>
  `$$\n\\begin{array}{${columns}}\n${head} \\\\\n\\hline\n${rows.join(" \\\\\n")}\n\\end{array}\n$$\n\n`;

/** The columns in runs that fit beside the first column and the totals' names. */
function runsOfColumns(widths: number[], labelCount: number, nameWidth: number): number[][] {
  const points = (cells: number) => DIGIT * cells + GAP;
  const runs: number[][] = [[]];
  let room = widths.slice(0, labelCount).reduce((left, cells) => left - points(cells), PAGE);
  widths.slice(labelCount).forEach((cells, bit) => {
    if (points(cells) > room) {
      runs.push([]);
      room = PAGE - points(nameWidth);
    }
    runs.at(-1)?.push(labelCount + bit);
    room -= points(cells);
  });
  return runs;
}

function toArrays([head = [], ...body]: string[][], labelCount: number, footCount: number): string[] {
  const written = (line: string[]) => `${line.map(toMaths).join(" & ")} \\\\`;
  const bits = "c".repeat(head.length - labelCount);
  const [piles, totals] = [body.slice(0, -footCount), body.slice(-footCount)];
  return Array.from({ length: Math.ceil(piles.length / MOST_LINES) || 1 }, (_, page) => {
    const end = (page + 1) * MOST_LINES;
    const lines = [written(head), "\\hline", ...piles.slice(end - MOST_LINES, end).map(written)];
    if (end >= piles.length) lines.push("\\hline", ...totals.map(written));
    const columns = "r".repeat(labelCount) + (bits && `|${bits}`);
    return `$$\n\\begin{array}{${columns}}\n${lines.join("\n").slice(0, -3)}\n\\end{array}\n$$\n\n`;
  });
}

const widestPiece = (cell: string) => piecesOf(cell).reduce((a, b) => (b.length > a.length ? b : a));

export function toLatex(figure: Figure): string {
  const { labelCount, verdict, reason } = figure;
  const lines = stressMarked(figure, (cell) => `\\mathbf{${cell}}`);
  // A pile's line is named by its first cell, and a total's by its last label.
  const names = lines.map((line) => [line[0] || line[labelCount - 1] || ""]);
  const runs = runsOfColumns(
    columnWidths(figure.lines.map((line) => line.map(widestPiece))),
    labelCount,
    columnWidths(names)[0] ?? 0,
  );
  const arrays = runs.flatMap((run, index) => {
    const labels = index ? names : lines.map((line) => line.slice(0, labelCount));
    const part = lines.map((line, row) => [
      ...(labels[row] ?? []),
      ...run.map((column) => line[column] ?? ""),
    ]);
    return toArrays(part, index ? 1 : labelCount, figure.footCount);
  });
  return `${latexHeading(figure)}${arrays.join("")}${verdict}${reason}\n`;
}
