import { digitsIn, type Explained, termsIn } from "../api/explain.js";
import type { About } from "../api/games.js";
import type { Lang, Move } from "../api/types.js";
import type { Row } from "../generated/exports.js";
import type { FigureWords } from "../languages/en.js";
import { figureWords } from "../languages/index.js";
import { numberOf } from "../languages/shared.js";
import { type Heading, headingOf, type Named } from "./heading.js";
import { readingOf } from "./working.js";

/** Later piles are left out, unless the move touches them. */
export const FIRST_ROWS = 100;

/** What every format shows, already in words. */
export interface Figure extends Heading {
  /** The heading, a line for each pile, and the foot. A line is its labels, then its digits. */
  lines: string[][];
  labelCount: number;
  footCount: number;
  /** For each column, whether it sets the position apart from a lost one. */
  marked: boolean[];
  /** For each pile's line, its stones and the piles that stand for it after the move. */
  piles: { size: number; parts: number[]; counted: boolean; groupStarts: number[] }[];
  /** Whether the lines are steps, from the top one down. */
  stairs: boolean;
  won: boolean;
  verdict: string;
  /** Follows the verdict directly, so it starts with a space in languages that use one. */
  reason: string;
}

/** A move to draw in place of the solver's own, or none. */
export interface DrawnMove {
  move: Move<bigint> | null;
  wins: boolean;
}

/** Where a pile's stones are its value, or all but the first few are, each column's group starts at one of these. */
export function groupStarts({ size, value, digits }: Row, weights: bigint[]): number[] {
  let start = size - value;
  return termsIn(digits, weights).map((term) => {
    start += term;
    return Number(start - term);
  });
}

export const sizeCell = (size: bigint, parts: bigint[] | undefined) =>
  parts ? `${size} → ${parts.join(" + ")}` : `${size}`;

/** The explanation must have a row for each pile that the move touches. */
export function buildFigure(about: Named, explained: Explained, lang: Lang, drawn?: DrawnMove): Figure {
  const words = figureWords[lang];
  const { weights, decidedBy, outcome, pileCount } = explained;
  const { move, wins } = drawn ?? { move: explained.move, wins: true };
  const { hasSteps: stairs, hasValues } = about;
  const changes = new Map(move?.map(({ pile, to }) => [pile, to]));
  const rows = explained.rows.filter((row) => row.pile < FIRST_ROWS || changes.has(row.pile));
  const fromTop = stairs ? [...rows].reverse() : rows;
  const { foot, sentence, byPlace, valueHeading = hasValues && words.value } = readingOf(explained, words);

  const line = (first: unknown, stones: string, value: unknown, digits: unknown[]) =>
    [first, stones, ...(valueHeading ? [value] : []), ...digits].map(String);
  const heads = byPlace ? weights.map((_, column) => weights.length - 1 - column) : weights;
  const pileLine = (row: Row) => {
    const stones = sizeCell(row.size, changes.get(row.pile));
    const digits = row.counted ? digitsIn(row.digits, weights.length) : weights.map(() => "-");
    return line(numberOf(about, row.pile) || words.ground, stones, row.value, digits);
  };

  const sentences = [
    stairs && words.oddSteps,
    words.games[about.game].worth?.(about, explained),
    sentence,
    move
      ? words[wins ? "move" : "otherMove"](describeMove(about, rows, changes, words))
      : outcome === "win" && !explained.move && words.noMove,
    rows.length < pileCount && words.more(pileCount - rows.length),
    byPlace,
  ];
  return {
    ...headingOf(about, lang),
    lines: [
      line(stairs ? words.step : words.pile, words.stones, valueHeading, heads),
      ...fromTop.map(pileLine),
      ...foot.map(([name, cells]) => line("", valueHeading ? "" : name, name, cells)),
    ],
    labelCount: valueHeading ? 3 : 2,
    footCount: foot.length,
    marked: digitsIn(decidedBy === "columns" ? explained.marked : 0n, weights.length).map(Boolean),
    stairs,
    piles: fromTop.map((row) => ({
      size: Number(row.size),
      parts: (changes.get(row.pile) ?? [row.size]).map(Number),
      counted: row.counted,
      groupStarts: hasValues ? [] : groupStarts(row, weights),
    })),
    won: outcome === "win",
    verdict: words[outcome],
    reason: words.space + sentences.filter(Boolean).join(words.space),
  };
}

export function describeMove(
  about: About,
  rows: Pick<Row, "pile" | "size">[],
  changes: Map<number, bigint[]>,
  words: FigureWords,
) {
  const phrases = rows.flatMap((row) => {
    const to = changes.get(row.pile);
    if (!to) return [];
    if (!about.hasSteps) return words.change(numberOf(about, row.pile), row.size, to);
    const pushed = row.size - (to[0] ?? 0n);
    return pushed > 0 ? words.push(numberOf(about, row.pile), pushed) : [];
  });
  return phrases.join(words.comma);
}
