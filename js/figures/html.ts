// Figures as plain HTML on one line, with no styles to lose: what a widget's children show before it works.
import type { RenderOptions } from "../api/types.js";
import type { Figure } from "./figure.js";
import type { Heading } from "./heading.js";
import { escapeMarkup } from "./svg-shapes.js";
import { stressMarked } from "./tables.js";

export type Format = RenderOptions["format"] | "html";

/** More would not fit beside their columns on a phone. */
const MOST_STONES = 16;

export const htmlParagraph = (text: string) => text && `<p>${escapeMarkup(text)}</p>`;

export const htmlHeading = ({ title, description, rule }: Heading) =>
  htmlParagraph(title) +
  htmlParagraph(description) +
  (rule.length > 0 ? `<p><code>${rule.map(escapeMarkup).join("<br>")}</code></p>` : "");

/** The first line is the heading. Every cell is a number or one of our own words. Feeds keep `cellpadding`, and drop styles. */
export function htmlTable([head = [], ...body]: string[][]): string {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => (cell ? `<${tag}>${cell}</${tag}>` : "<td></td>")).join("")}</tr>`;
  return `<table cellpadding="4"><thead>${row("th", head)}</thead><tbody>${body.map((cells) => row("td", cells)).join("")}</tbody></table>`;
}

type Pile = Figure["piles"][number];

/** The stones before the move or after it, whichever are more. */
export const mostStonesIn = ({ size, parts }: Pile) =>
  Math.max(
    size,
    parts.reduce((sum, part) => sum + part, 0),
  );

/** A sign for each stone, and another for each that the move takes. A move that adds stones is drawn before and after. */
export function stoneSigns({ size, parts }: Pile, kept = "●", taken = "○"): string {
  const [first = 0, ...others] = parts;
  const gone = others.reduce((left, part) => left - part, size - first);
  if (gone < 0) {
    const before = (others.length > 0 ? taken : kept).repeat(size);
    return [before, "→", ...parts.map((part) => kept.repeat(part))].join(" ").trim();
  }
  return (
    kept.repeat(first) +
    taken.repeat(gone) +
    others.map((part, at) => (at || !gone ? " " : "") + kept.repeat(part)).join("")
  );
}

export function toHtml(figure: Figure): string {
  const { piles, verdict, reason } = figure;
  const isDrawn = piles.every((pile) => mostStonesIn(pile) <= MOST_STONES);
  const lines = stressMarked(figure, (cell) => `<strong>${cell}</strong>`).map(
    ([name = "", size = "", ...rest], row) => {
      const pile = piles[row - 1];
      return [
        name,
        pile && isDrawn ? `${size} <small aria-hidden="true">${stoneSigns(pile)}</small>` : size,
        ...rest,
      ];
    },
  );
  return `${htmlHeading(figure)}${htmlTable(lines)}<p><strong>${verdict}</strong>${escapeMarkup(reason)}</p>`;
}
