import type { Lang, RenderOptions } from "../../js/api/types.js";
import { buildFigure } from "../../js/figures/figure.js";
import { writers } from "../../js/figures/writers.js";
import { wins, withRowsFor } from "../state/analysis.js";
import { type Answer, type BoardScene, namedRules } from "../state/scene.js";

/** The table with the move on the board; if there is none, with the winning move that would be shown. */
export function figureOf(
  scene: BoardScene,
  { analysis, winning }: Answer,
  format: RenderOptions["format"],
  lang: Lang,
): string {
  const move = scene.shown?.move ?? winning;
  const drawn = move ? { move, wins: move === winning || wins(analysis, move) } : undefined;
  return writers[format](buildFigure(namedRules(scene), withRowsFor(analysis, move), lang, drawn));
}
