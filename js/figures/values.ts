// The table of one pile's values. Plain formats give a line to each size; the others wrap it into bands.
import type { About } from "../api/games.js";
import type { ValueTable } from "../api/tabulate.js";
import type { Lang, RenderOptions } from "../api/types.js";
import { figureWords, valueWords } from "../languages/index.js";
import { type Heading, headingOf, latexHeading, markdownHeading, textHeading } from "./heading.js";
import { toMaths } from "./latex.js";
import { alignedRight, cellsOf, columnWidths, greatest } from "./measure.js";
import { CELL, LINE, MARGIN, PROSE_LINE, prose, svgHeading, svgPage } from "./svg-page.js";
import { fill, MUTED, RUST, rect, TINT, text } from "./svg-shapes.js";
import { markdownTable } from "./tables.js";

interface Figure extends Heading {
  /** The names of a size's three cells, and then each size's. */
  lines: string[][];
  lost: boolean[];
  notes: string;
}

/** Sizes from `first`, in bands of ten, or of five where the numbers are long. */
function bandsOf({ lines: [, ...sizes] }: Figure): { first: number; sizes: string[][] }[] {
  const length = greatest(columnWidths(sizes).slice(0, 2)) > 3 ? 5 : 10;
  return Array.from({ length: Math.ceil(sizes.length / length) }, (_, band) => ({
    first: band * length,
    sizes: sizes.slice(band * length, (band + 1) * length),
  }));
}

function toText(figure: Figure): string {
  const table = alignedRight(figure.lines)
    .map((cells) => cells.join("  "))
    .join("\n");
  return `${textHeading(figure)}${table}\n\n${figure.notes}\n`;
}

function toMarkdown(figure: Figure): string {
  const [head = [], ...body] = figure.lines;
  return `${markdownHeading(figure)}${markdownTable([head, ["--:", "--:", ":-:"], ...body])}\n\n${figure.notes}\n`;
}

function toLatex(figure: Figure): string {
  const arrays = bandsOf(figure).map(({ sizes }) => {
    const [head, ...rows] = (figure.lines[0] ?? []).map((name, row) =>
      [name, ...sizes.map((cells) => cells[row] ?? "")].map(toMaths).join(" & "),
    );
    const columns = `r|${"c".repeat(sizes.length)}`;
    return `$$\n\\begin{array}{${columns}}\n${head} \\\\\n\\hline\n${rows.join(" \\\\\n")}\n\\end{array}\n$$\n\n`;
  });
  return `${latexHeading(figure)}${arrays.join("")}${figure.notes}\n`;
}

function toSvg(figure: Figure): string {
  const [[names = [], ...sizes], bands] = [figure.lines, bandsOf(figure)];
  const left = MARGIN + greatest(names.map(cellsOf)) * CELL + 8;
  const cell = greatest(columnWidths(sizes)) * CELL + 4;
  const inner = Math.max(left - MARGIN + cell * (bands[0]?.sizes.length ?? 0), 400);
  let [parts, top] = svgHeading(figure, inner);
  for (const { first, sizes } of bands) {
    const baseline = (row: number) => top + row * LINE + 18;
    const cells = sizes.flatMap((cells, at) => {
      const isLost = figure.lost[first + at];
      if (isLost) parts.push(rect(left + at * cell, top, cell, 3 * LINE, TINT));
      const looks = [fill(MUTED), "", isLost ? fill(RUST, true) : fill(MUTED)];
      return cells.map((content, row) => text(left + (at + 0.5) * cell, baseline(row), content, looks[row]));
    });
    parts.push(
      ...names.map((name, row) => text(MARGIN, baseline(row), name, fill(MUTED))),
      rect(MARGIN, top + LINE, left - MARGIN + cell * sizes.length, 1, MUTED),
      `<g text-anchor="middle">${cells.join("")}</g>`,
    );
    top += 3 * LINE + MARGIN;
  }
  const told = prose(figure.notes, top + 12, inner);
  const height = top + PROSE_LINE * told.length + MARGIN / 2;
  return svgPage(figure, figure.notes, inner + 2 * MARGIN, height, [...parts, ...told]);
}

const writers = { text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg };

export function writeValues(
  about: About,
  table: ValueTable,
  format: RenderOptions["format"],
  lang: Lang,
): string {
  const words = valueWords[lang];
  const { rows, period, unprovedPeriod } = table;
  const notes = [
    about.misere && words.misere,
    period
      ? words.proved(period)
      : unprovedPeriod
        ? words.unproved(unprovedPeriod, rows.length - 1)
        : words.noPeriod,
  ];
  return writers[format]({
    ...headingOf(about, lang),
    lines: [words.heads, ...rows.map(({ size, value, outcome }) => [`${size}`, `${value}`, words[outcome]])],
    lost: rows.map(({ outcome }) => outcome === "lose"),
    notes: notes.filter(Boolean).join(figureWords[lang].space),
  });
}
