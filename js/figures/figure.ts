import { hasValues } from "../api/games.js";
import type { Explanation, Lang, Move, Row, Whole } from "../api/types.js";
import type { RulesDescription } from "../api/working-types.js";
import { type FigureWords, figureWords } from "./words.js";

/** Later piles are left out, unless the move touches them. */
const FIRST_ROWS = 100;
/** Past this many columns, their weights are too wide to head them. */
const WEIGHTED_COLUMNS = 10;
const LONGEST_SET = 12;

/** What every format shows, already in words. */
export interface Figure {
  lang: Lang;
  title: string;
  /** The heading, a line for each pile, the sums and the residues. A line is its labels, then its bits. */
  lines: string[][];
  labelCount: number;
  /** For each binary column, whether it is unbalanced and that matters. */
  marked: boolean[];
  /** For each pile's line, its stones and the piles that stand for it after the move. */
  piles: { size: number; parts: number[]; counted: boolean; inBinary: boolean }[];
  /** Whether the lines are steps, from the top one down. */
  stairs: boolean;
  won: boolean;
  verdict: string;
  /** Follows the verdict directly, so it starts with a space in languages that use one. */
  reason: string;
}

/** A move to draw in place of the solver's own. */
export interface DrawnMove {
  move: Move<Whole>;
  wins: boolean;
}

function setTitle(set: string, words: FigureWords): string {
  const members = set.split(" ");
  if (members.length > LONGEST_SET) members.splice(LONGEST_SET - 2, members.length - LONGEST_SET + 1, "...");
  return `S = {${words.names[set] ?? members.join(", ")}}`;
}

function codeTitle(code: string, name: string | null, words: FigureWords): string {
  const known = words.names[name ?? ""];
  return !known ? code : code === name ? known : words.coded(known, code);
}

export function titleOf({ game, k, set, code, name, misere }: RulesDescription, lang: Lang): string {
  const words = figureWords[lang];
  const parts = [
    words.games[game],
    k && `k = ${k}`,
    set && setTitle(set, words),
    code && codeTitle(code, name, words),
    misere && words.misere,
  ];
  return parts.filter(Boolean).join(words.comma);
}

/** The explanation must have a row for each pile that the move touches. */
export function buildFigure(
  rules: RulesDescription,
  explanation: Explanation<Whole>,
  pileCount: number,
  lang: Lang,
  drawn?: DrawnMove,
): Figure {
  const words = figureWords[lang];
  const { sums, residues, modulus, decidedBy, outcome } = explanation;
  const { move, wins } = drawn ?? { move: explanation.move, wins: true };
  const stairs = rules.game === "staircase";
  const showsValues = hasValues(rules.game);
  const changes = new Map(move?.map(({ pile, to }) => [pile, to]));
  const partsAfter = (row: Row<Whole>) => changes.get(row.pile);
  const rows = explanation.rows.filter((row) => row.pile < FIRST_ROWS || partsAfter(row));
  const fromTop = stairs ? [...rows].reverse() : rows;
  const byBitNumber = sums.length > WEIGHTED_COLUMNS;

  const line = (first: Whole | string, stones: string, value: Whole | string, bits: (number | string)[]) =>
    [first, stones, ...(showsValues ? [value] : []), ...bits].map(String);
  const totals = (label: string, bits: number[]) => line("", showsValues ? "" : label, label, bits);
  const heads = sums
    .map((_, column) => sums.length - 1 - column)
    .map((bit) => (byBitNumber ? bit : 2 ** bit));
  const pileLine = (row: Row<Whole>) => {
    const parts = partsAfter(row);
    const stones = parts ? `${row.size} → ${parts.join(" + ")}` : `${row.size}`;
    const bits = row.counted ? row.bits : sums.map(() => "-");
    return line(numberOf(row, rules) || words.ground, stones, row.value, bits);
  };

  const columnsSay = residues.some(Boolean) ? words.unbalanced : words.balanced;
  const sentences = [
    stairs && words.oddSteps,
    { columns: columnsSay, "misere-endgame": words.endgame, search: words.search }[decidedBy],
    move
      ? words[wins ? "move" : "otherMove"](describeMove(rules, rows, changes, words))
      : outcome === "win" && words.noMove,
    rows.length < pileCount && words.more(pileCount - rows.length),
    byBitNumber && words.bitHeads,
  ];
  return {
    lang,
    title: titleOf(rules, lang),
    lines: [
      line(stairs ? words.step : words.pile, words.stones, words.value, heads),
      ...fromTop.map(pileLine),
      totals(words.ones, sums),
      totals(`mod ${modulus}`, residues),
    ],
    labelCount: showsValues ? 3 : 2,
    marked: residues.map((residue) => residue > 0 && decidedBy === "columns"),
    stairs,
    piles: fromTop.map((row) => ({
      size: Number(row.size),
      parts: (partsAfter(row) ?? [row.size]).map(Number),
      counted: row.counted,
      inBinary: row.counted && !showsValues,
    })),
    won: outcome === "win",
    verdict: words[outcome],
    reason: words.space + sentences.filter(Boolean).join(words.space),
  };
}

/** People count piles and steps from 1, which makes a listed ground step 0. */
const numberOf = (row: Row<Whole>, rules: RulesDescription) => row.pile + (rules.ground ? 0 : 1);

function describeMove(
  rules: RulesDescription,
  rows: Row<Whole>[],
  changes: Map<number, Whole[]>,
  words: FigureWords,
) {
  const phrases = rows.flatMap((row) => {
    const to = changes.get(row.pile);
    if (!to) return [];
    const number = numberOf(row, rules);
    if (rules.game !== "staircase") return words.change(number, row.size, to);
    const pushed = BigInt(row.size) - BigInt(to[0] ?? 0);
    return pushed > 0 ? words.push(number, pushed) : [];
  });
  return phrases.join(words.comma);
}
