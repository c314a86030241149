import type { Lang, RenderOptions } from "../../js/api/types.js";
import { buildFigure } from "../../js/figures/figure.js";
import { writers } from "../../js/figures/render.js";
import { wins, withRowsFor } from "../state/analysis.js";
import type { Answer, Scene } from "../state/scene.js";

/** The table with the move on the board; if there is none, with the winning move that would be shown. */
export function figureOf(
  { shown }: Scene,
  { analysis, winning }: Answer,
  format: RenderOptions["format"],
  lang: Lang,
): string {
  const move = shown?.move ?? winning;
  const drawn = move ? { move, wins: move === winning || wins(analysis, move) } : undefined;
  return writers[format](buildFigure(analysis.about, withRowsFor(analysis, move), lang, drawn));
}
