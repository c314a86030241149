import { explain } from "../api/solve.js";
import type { BudgetOptions, Piles, RenderOptions, Rules } from "../api/types.js";
import { readChoice, readOptions } from "../input/arguments.js";
import { describeRules } from "../input/settings.js";
import { buildFigure } from "./figure.js";
import { toLatex } from "./latex.js";
import { toSvg } from "./svg.js";
import { toMarkdown, toText } from "./tables.js";

export const writers = { text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg };

/** The column table, the verdict and a winning move, for places that run no scripts. */
export function render(rules: Rules, piles: Piles, options: RenderOptions): string {
  const { format, lang = "en", budget } = readOptions(options, ["format", "lang", "budget"]);
  const write = writers[readChoice(format, "format", ["text", "markdown", "latex", "svg"])];
  const language = readChoice(lang, "lang", ["en", "zh"]);
  const explanation = explain(rules, piles, { budget } as BudgetOptions);
  return write(buildFigure(describeRules(rules), explanation, piles.length, language));
}
