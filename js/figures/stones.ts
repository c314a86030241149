// The piles alone. Nothing here is solved, so nothing can give the answer away.
import type { Lang, Move, Rules } from "../api/types.js";
import { canonical } from "../api/working.js";
import { figureWords } from "../languages/index.js";
import { numberOf } from "../languages/shared.js";
import { describeMove, FIRST_ROWS, type Figure, sizeCell } from "./figure.js";
import { type Heading, headingOf, markdownHeading, type Named, textHeading } from "./heading.js";
import { type Format, htmlHeading, htmlParagraph, htmlTable, mostStonesIn, stoneSigns } from "./html.js";
import { latexArray, MOST_LINES, toMaths } from "./latex.js";
import { latexHeading } from "./latex-heading.js";
import { alignedRight, columnWidths } from "./measure.js";
import { CELL, LINE, MARGIN, PROSE_LINE, prose, svgHeading, svgPage } from "./svg-page.js";
import { MOST_STONES, pileDrawing } from "./svg-piles.js";
import { escapeMarkup, fill, MUTED, RUST, text } from "./svg-shapes.js";
import { markdownTable } from "./tables.js";

interface Stones extends Heading, Pick<Figure, "piles" | "stairs"> {
  /** The heading, and then each pile's name and size. */
  lines: string[][];
  notes: string;
}

/** A pile too large to count has none. */
const withSigns = ({ piles }: Stones, lines: string[][], kept = "●", taken = "○") =>
  lines.map((line, row) => {
    const pile = piles[row - 1];
    return [...line, pile && mostStonesIn(pile) <= MOST_STONES ? stoneSigns(pile, kept, taken) : ""];
  });

const ending = ({ notes }: Stones) => notes && `\n${notes}\n`;

function toText(figure: Stones): string {
  const lines = withSigns(figure, alignedRight(figure.lines)).map((cells) => cells.join("  ").trimEnd());
  return `${textHeading(figure)}${lines.join("\n")}\n${ending(figure)}`;
}

function toMarkdown(figure: Stones): string {
  const [head = [], ...body] = withSigns(figure, figure.lines);
  return `${markdownHeading(figure)}${markdownTable([head, ["--:", "--:", ":--"], ...body])}\n${ending(figure)}`;
}

function toLatex(figure: Stones): string {
  const cells = figure.lines.map((line) => line.map(toMaths));
  const [head = "", ...body] = withSigns(figure, cells, "{\\bullet}", "{\\circ}").map(
    ([name, size, stones = ""]) =>
      [name, size, stones.replaceAll(" ", "\\;").replace("→", "{\\to}")].join(" & "),
  );
  const arrays = Array.from({ length: Math.ceil(body.length / MOST_LINES) || 1 }, (_, page) =>
    latexArray("rrl", head, body.slice(page * MOST_LINES, (page + 1) * MOST_LINES)),
  );
  return `${latexHeading(figure)}${arrays.join("")}${figure.notes}\n`;
}

function toSvg(figure: Stones): string {
  const { lines, piles, notes } = figure;
  const drawing = pileDrawing(figure, LINE);
  const [name = 0, size = 0] = columnWidths(lines).map((cells) => cells * CELL + 8);
  const inner = Math.max(name + size + 12 + drawing.width, 300);
  const [parts, top] = svgHeading(figure, inner);
  const cells = lines.flatMap((line, row) =>
    line.map((cell, at) => {
      const look = cell.includes("→") ? fill(RUST) : row && at ? "" : fill(MUTED);
      return text(MARGIN + name + at * size, top + row * LINE + 18, escapeMarkup(cell), look);
    }),
  );
  const stones = piles.map((pile, row) =>
    drawing.draw(pile, row, MARGIN + name + size + 12, top + (row + 1.5) * LINE),
  );
  const bottom = top + lines.length * LINE;
  const told = notes ? prose(notes, bottom + PROSE_LINE, inner) : [];
  const summary = lines
    .slice(1)
    .map((line) => line[1])
    .join(", ");
  return svgPage(figure, summary, inner + 2 * MARGIN, bottom + PROSE_LINE * told.length + MARGIN, [
    ...parts,
    `<g text-anchor="end">${cells.join("")}</g>`,
    ...stones,
    ...told,
  ]);
}

const toHtml = (figure: Stones) =>
  htmlHeading(figure) + htmlTable(withSigns(figure, figure.lines)) + htmlParagraph(figure.notes);

const writers = { html: toHtml, text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg };

export function writeStones(
  about: Named,
  { rules, piles }: { rules: Rules; piles: readonly bigint[] },
  move: Move<bigint> | null,
  format: Format,
  lang: Lang,
  question = "",
): string {
  const words = figureWords[lang];
  const count = about.hasAllowance ? 1 : piles.length;
  const changes = new Map(move?.map(({ pile, to }) => [pile, to]));
  const listed = [
    ...Array(Math.min(count, FIRST_ROWS)).keys(),
    ...[...changes.keys()].filter((pile) => pile >= FIRST_ROWS),
  ];
  const rows = listed.map((pile) => ({ pile, size: piles[pile] ?? 0n }));
  const fromTop = about.hasSteps ? [...rows].reverse() : rows;
  const notes = [
    about.hasAllowance && words.allowance(canonical(rules, piles)[1] ?? 0n),
    move && words.shownMove(describeMove(about, rows, changes, words)),
    rows.length < count && words.unlisted(count - rows.length),
    question,
  ];
  return writers[format]({
    ...headingOf(about, lang),
    lines: [
      [about.hasSteps ? words.step : words.pile, words.stones],
      ...fromTop.map(({ pile, size }) => [
        `${numberOf(about, pile) || words.ground}`,
        sizeCell(size, changes.get(pile)),
      ]),
    ],
    stairs: about.hasSteps,
    piles: fromTop.map(({ pile, size }) => ({
      size: Number(size),
      parts: (changes.get(pile) ?? [size]).map(Number),
      counted: true,
      groupStarts: [],
    })),
    notes: notes.filter(Boolean).join(words.space),
  });
}
