import type { Figure } from "./figure.js";
import { cellsOf, columnWidths } from "./measure.js";
import { pileDrawing } from "./svg-piles.js";
import { escapeMarkup, fill, GREEN, INK, MUTED, RUST, rect, text } from "./svg-shapes.js";

// No font can be measured here, so a cell is as wide as a digit of the widest common sans-serif.
const CELL = 9;
const PROSE_CELL = 7.8;
const LINE = 26;
const MARGIN = 16;

/** Breaks after spaces and between Chinese characters, but never before punctuation. */
function wrap(paragraph: string, cells: number): string[] {
  const lines = [""];
  for (const word of paragraph.match(/([\u2e80-\uffff]|[!-~]+)[，。：、） ]*/g) ?? []) {
    if (cellsOf(lines.at(-1) + word) > cells) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** A self-contained picture on white. Only attributes style it, as sites strip style sheets from uploads. */
export function toSvg(figure: Figure): string {
  const { title, lines, labelCount, footCount, marked, piles, verdict, reason } = figure;
  const drawing = pileDrawing(figure, LINE);
  const widths = columnWidths(lines).map(
    (cells, at) => (at < labelCount ? cells : Math.max(cells, 2)) * CELL + 8,
  );
  const tableWidth = widths.reduce((sum, width) => sum + width, drawing.width + 2 * MARGIN);
  const inner = Math.max(tableWidth, 400);
  const proseCells = inner / PROSE_CELL;
  // Labels end at their edge and bits are centred before it. The stones, and any slack, follow the sizes.
  let edge = MARGIN;
  const edges = widths.map((width, at) => {
    edge +=
      width + (at === 2 ? inner - tableWidth + drawing.width + MARGIN : 0) + (at === labelCount ? MARGIN : 0);
    return edge;
  });

  const titleLines = wrap(title, proseCells * 0.85);
  const top = MARGIN + titleLines.length * LINE;
  const bottom = top + lines.length * LINE;
  const parts = titleLines.map((line, at) =>
    text(MARGIN, MARGIN + 14 + at * LINE, escapeMarkup(line), fill(INK, true)),
  );
  edges.forEach((right, at) => {
    const width = widths[at] ?? 0;
    const isMarked = marked[at - labelCount];
    if (isMarked) parts.push(rect(right - width, top, width, bottom - top, "#f7e6df"));
    const cells = lines.map((line, row) => {
      const cell = line[at] ?? "";
      const isTotal = row > piles.length;
      const stressed = cell.includes("→") || (isMarked && row === lines.length - 1);
      const quiet = !row || !at || (at < labelCount ? isTotal : !isTotal && cell !== "1");
      const x = at < labelCount ? right : right - width / 2;
      return text(
        x,
        top + row * LINE + 18,
        escapeMarkup(cell),
        stressed ? fill(RUST, isTotal) : quiet ? fill(MUTED) : "",
      );
    });
    parts.push(`<g text-anchor="${at < labelCount ? "end" : "middle"}">${cells.join("")}</g>`);
  });
  for (const [row, pile] of piles.entries())
    parts.push(drawing.draw(pile, row, (edges[1] ?? 0) + 12, top + (row + 1.5) * LINE));
  parts.push(rect(MARGIN, bottom - footCount * LINE, inner, 1, INK));
  parts.push(text(MARGIN, bottom + LINE, verdict, fill(figure.won ? GREEN : RUST, true)));
  const prose = wrap(reason, proseCells);
  for (const [at, line] of prose.entries())
    parts.push(text(MARGIN, bottom + LINE + 22 * (at + 1), escapeMarkup(line)));

  const [width, height] = [inner + 2 * MARGIN, bottom + LINE + 22 * prose.length + MARGIN];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    `role="img" xml:lang="${figure.lang === "zh" ? "zh-CN" : "en"}" font-family="sans-serif" font-size="14"${fill(INK)}>\n` +
    `<title>${escapeMarkup(title)}</title><desc>${escapeMarkup(verdict + reason)}</desc>\n` +
    `${rect(0, 0, width, height, "#fff")}\n${parts.filter(Boolean).join("\n")}\n</svg>\n`
  );
}
