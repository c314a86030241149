import type { Figure } from "./figure.js";
import { cellsOf, columnWidths } from "./measure.js";

// No font can be measured here, so a cell is as wide as a digit of the widest common sans-serif.
const CELL = 9;
const PROSE_CELL = 7.8;
const LINE = 26;
const MARGIN = 16;
const STONE = 15;
const GROUP_GAP = 6;
const MOST_STONES = 31;
const BAR = 160;
const [INK, MUTED, BLUE, RUST, GREEN] = ["#1f2328", "#656a72", "#3d6fb6", "#b23c0b", "#17692f"];

export const escapeMarkup = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const text = (x: number, y: number, content: string, more = "") =>
  content && `<text x="${x}" y="${y}"${more}>${content}</text>`;
const fill = (colour: string, bold = false) => ` fill="${colour}"${bold ? ' font-weight="bold"' : ""}`;
const rect = (x: number, y: number, width: number, height: number, colour: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${fill(colour)}/>`;

/** Each stone's offset, with a gap after each power of two. */
function stoneOffsets(size: number): number[] {
  const offsets: number[] = [];
  for (let group = (MOST_STONES + 1) / 2, x = 0; group >= 1; group /= 2) {
    if (!(size & group)) continue;
    for (let stone = 0; stone < group; stone++, x += STONE) offsets.push(x);
    x += GROUP_GAP;
  }
  return offsets;
}

/** Stones while they can be counted by eye, and otherwise bars to scale. */
function pileDrawing(piles: Figure["piles"]) {
  const largest = Math.max(0, ...piles.map(({ size }) => size));
  const asBars = largest > MOST_STONES;
  const width = asBars ? BAR : Math.max(0, ...piles.flatMap(({ size }) => stoneOffsets(size))) + STONE;
  function draw({ size, kept, counted }: Figure["piles"][number], x: number, y: number) {
    const colour = counted ? BLUE : "#9db5d9";
    const bar = (stones: number, paint: string) =>
      rect(x, y - 5, Math.ceil((BAR * stones) / largest), 10, paint);
    if (asBars) return (kept < size ? bar(size, "#e9b9a2") : "") + bar(Math.min(kept, size), colour);
    const taken = ` fill="none" stroke="${RUST}" stroke-dasharray="3 2"`;
    const stone = (offset: number, index: number) =>
      `<circle cx="${x + offset + 7}" cy="${y}" r="6.5"${index < kept ? fill(colour) : taken}/>`;
    return stoneOffsets(size).map(stone).join("");
  }
  return { width, draw };
}

/** Breaks after spaces and between Chinese characters, but never before punctuation. */
function wrap(paragraph: string, cells: number): string[] {
  const lines = [""];
  for (const word of paragraph.match(/([\u2e80-\uffff]|[!-~]+)[，。： ]*/g) ?? []) {
    if (cellsOf(lines.at(-1) + word) > cells) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** A self-contained picture on white. Only attributes style it, as sites strip style sheets from uploads. */
export function toSvg(figure: Figure): string {
  const { title, lines, labelCount, marked, piles, verdict, reason } = figure;
  const drawing = pileDrawing(piles);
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
  parts.push(...piles.map((pile, row) => drawing.draw(pile, (edges[1] ?? 0) + 12, top + (row + 1.5) * LINE)));
  parts.push(rect(MARGIN, bottom - 2 * LINE, inner, 1, INK));
  parts.push(text(MARGIN, bottom + LINE, verdict, fill(figure.won ? GREEN : RUST, true)));
  const prose = wrap(reason, proseCells);
  parts.push(...prose.map((line, at) => text(MARGIN, bottom + LINE + 22 * (at + 1), escapeMarkup(line))));

  const [width, height] = [inner + 2 * MARGIN, bottom + LINE + 22 * prose.length + MARGIN];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    `role="img" xml:lang="${figure.lang === "zh" ? "zh-CN" : "en"}" font-family="sans-serif" font-size="14"${fill(INK)}>\n` +
    `<title>${escapeMarkup(title)}</title><desc>${escapeMarkup(verdict + reason)}</desc>\n` +
    `${rect(0, 0, width, height, "#fff")}\n${parts.filter(Boolean).join("\n")}\n</svg>\n`
  );
}
