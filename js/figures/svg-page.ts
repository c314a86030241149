// What every picture has: its heading, its prose, and the white page around them.

import { languageTag } from "../languages/shared.js";
import type { Heading } from "./heading.js";
import { cellsOf } from "./measure.js";
import { escapeMarkup, fill, INK, MUTED, rect, text } from "./svg-shapes.js";

// No font can be measured here, so a cell is as wide as a digit of the widest common sans-serif.
export const CELL = 9;
const PROSE_CELL = 7.8;
export const [LINE, PROSE_LINE, MARGIN] = [26, 22, 16];

/** Breaks after spaces, between Chinese characters and within a word too long for a line, but never before punctuation. */
function wrap(paragraph: string, cells: number): string[] {
  const lines = [""];
  for (const word of paragraph.match(/([\u2e80-\u{10ffff}]|[!-\u2e7f]{1,40})[，。：、） ]*/gu) ?? []) {
    if (cellsOf(lines.at(-1) + word) > cells) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** The lines of a paragraph, whose first stands on `baseline`. */
export const svgProse = (paragraph: string, baseline: number, width: number, look = "") =>
  wrap(paragraph, width / PROSE_CELL).map((line, at) =>
    text(MARGIN, baseline + PROSE_LINE * at, escapeMarkup(line), look),
  );

/** Its shapes, and the height at which the rest may start. */
export function svgHeading({ title, description, rule }: Heading, width: number): [string[], number] {
  const titleLines = wrap(title, (width / PROSE_CELL) * 0.85);
  const parts = titleLines.map((line, at) =>
    text(MARGIN, MARGIN + 14 + at * LINE, escapeMarkup(line), fill(INK, true)),
  );
  let top = MARGIN + titleLines.length * LINE;
  const add = (paragraph: string, room: number, look: string) => {
    const lines = svgProse(paragraph, top + 12, room, look);
    parts.push(...lines);
    top += PROSE_LINE * lines.length;
  };
  if (description) add(description, width, "");
  for (const line of rule) add(line, width * 0.9, ` font-family="monospace"${fill(MUTED)}`);
  return [parts, top];
}

/** A self-contained picture on white. Only attributes style it, as sites strip style sheets from uploads. */
export const svgPage = (
  { words, title }: Heading,
  summary: string,
  width: number,
  height: number,
  parts: string[],
) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
  `role="img" xml:lang="${languageTag(words.lang)}" font-family="sans-serif" font-size="14"${fill(INK)}>\n` +
  `<title>${escapeMarkup(title)}</title><desc>${escapeMarkup(summary)}</desc>\n` +
  `${rect(0, 0, width, height, "#fff")}\n${parts.filter(Boolean).join("\n")}\n</svg>\n`;
