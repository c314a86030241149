// The formats that are plain tables. Every cell is a number or one of our own words.
import type { Figure } from "./figure.js";
import { markdownHeading, textHeading } from "./heading.js";
import { alignedRight, cellsOf } from "./measure.js";

export function toText(figure: Figure): string {
  const { lines, labelCount, footCount, verdict, reason } = figure;
  const [head = "", ...body] = alignedRight(lines).map(
    (cells) => `${cells.slice(0, labelCount).join("  ")} | ${cells.slice(labelCount).join(" ")}`,
  );
  const rule = head.replace(/[^|]+/g, (part) => "-".repeat(cellsOf(part))).replace("|", "+");
  const table = [head, rule, ...body.slice(0, -footCount), rule, ...body.slice(-footCount)].join("\n");
  return `${textHeading(figure)}${table}\n\n${verdict}${reason}\n`;
}

/** The lines, with the last cells of the marked columns passed through `stress`. */
export function stressMarked({ lines, labelCount, marked }: Figure, stress: (cell: string) => string) {
  const last = lines.at(-1) ?? [];
  return [...lines.slice(0, -1), last.map((cell, at) => (marked[at - labelCount] ? stress(cell) : cell))];
}

export const markdownTable = (lines: string[][]) => lines.map((line) => `| ${line.join(" | ")} |`).join("\n");

export function toMarkdown(figure: Figure): string {
  const [head = [], ...body] = stressMarked(figure, (cell) => `**${cell}**`);
  const alignment = head.map((_, column) => (column < figure.labelCount ? "--:" : ":-:"));
  const table = markdownTable([head, alignment, ...body]);
  // Markdown does not close bold between a Chinese full stop and a letter, so the stop stays outside.
  const verdict = figure.verdict.replace(/(.*)(.)/, "**$1**$2");
  return `${markdownHeading(figure)}${table}\n\n${verdict}${figure.reason}\n`;
}
