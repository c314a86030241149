import { explained } from "../api/explain.js";
import { describeRules } from "../api/games.js";
import type { AnyRules, Piles, RenderOptions } from "../api/types.js";
import { readBudget, readChoice, readOptions } from "../input/arguments.js";
import { LANGUAGES } from "../languages/index.js";
import { buildFigure } from "./figure.js";
import { toLatex } from "./latex.js";
import { toSvg } from "./svg.js";
import { toMarkdown, toText } from "./tables.js";

export const writers = { text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg };

/** The column table, the verdict and a winning move, for places that run no scripts. */
export function render(rules: AnyRules, piles: Piles, options: RenderOptions): string {
  const { format, lang = "en", budget } = readOptions(options, ["format", "lang", "budget"]);
  const write = writers[readChoice(format, "format", ["text", "markdown", "latex", "svg"])];
  const language = readChoice(lang, "lang", LANGUAGES);
  const explanation = explained(rules, piles, readBudget(budget));
  return write(buildFigure(describeRules(rules), explanation, language));
}
