import type { Figure } from "./figure.js";
import { columnWidths } from "./measure.js";
import { CELL, LINE, MARGIN, PROSE_LINE, prose, svgHeading, svgPage } from "./svg-page.js";
import { pileDrawing } from "./svg-piles.js";
import { escapeMarkup, fill, GREEN, INK, MUTED, RUST, rect, TINT, text } from "./svg-shapes.js";

export function toSvg(figure: Figure): string {
  const { lines, labelCount, footCount, marked, piles, verdict, reason } = figure;
  const drawing = pileDrawing(figure, LINE);
  const widths = columnWidths(lines).map(
    (cells, at) => (at < labelCount ? cells : Math.max(cells, 2)) * CELL + 8,
  );
  const tableWidth = widths.reduce((sum, width) => sum + width, drawing.width + 2 * MARGIN);
  const inner = Math.max(tableWidth, 400);
  // Labels end at their edge and bits are centred before it. The stones, and any slack, follow the sizes.
  let edge = MARGIN;
  const edges = widths.map((width, at) => {
    edge +=
      width + (at === 2 ? inner - tableWidth + drawing.width + MARGIN : 0) + (at === labelCount ? MARGIN : 0);
    return edge;
  });

  const [parts, top] = svgHeading(figure, inner);
  const bottom = top + lines.length * LINE;
  edges.forEach((right, at) => {
    const width = widths[at] ?? 0;
    const isMarked = marked[at - labelCount];
    if (isMarked) parts.push(rect(right - width, top, width, bottom - top, TINT));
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
  const told = prose(reason, bottom + LINE + PROSE_LINE, inner);
  const height = bottom + LINE + PROSE_LINE * told.length + MARGIN;
  return svgPage(figure, verdict + reason, inner + 2 * MARGIN, height, [...parts, ...told]);
}
