import type { Lang, RenderOptions } from "../../js/api/types.js";
import { buildFigure } from "../../js/figures/figure.js";
import { writers } from "../../js/figures/render.js";
import { type Analysis, type BigMove, rowOf, wins } from "../state/analysis.js";
import type { Answer, Scene } from "../state/scene.js";

/** An explanation has rows only for the first piles and for its own move. */
function withRowsFor(analysis: Analysis, move: BigMove): Analysis {
  const listed = new Set(analysis.rows.map((row) => row.pile));
  const missing = move.flatMap(({ pile }) => (listed.has(pile) ? [] : (rowOf(analysis, pile) ?? [])));
  return { ...analysis, rows: [...analysis.rows, ...missing].sort((a, b) => a.pile - b.pile) };
}

/** The table with the move on the board; if there is none, with the winning move that would be shown. */
export function figureOf(
  { shown }: Scene,
  { analysis, winning }: Answer,
  format: RenderOptions["format"],
  lang: Lang,
): string {
  const move = shown?.move ?? winning;
  const table = move ? withRowsFor(analysis, move) : analysis;
  const drawn = move ? { move, wins: move === winning || wins(analysis, move) } : undefined;
  return writers[format](buildFigure(analysis.about, table, analysis.piles.length, lang, drawn));
}
