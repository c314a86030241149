// The build runs this, to put the page's first table in its HTML.
import { explained } from "../../js/api/explain.js";
import { describeRules } from "../../js/api/games.js";
import { parsePiles } from "../../js/api/parse.js";
import { buildFigure } from "../../js/figures/figure.js";
import { toHtml } from "../../js/figures/html.js";
import { rulesFromSettings } from "../../js/input/settings.js";
import { LANGUAGES } from "../../js/languages/index.js";
import { languageTag } from "./query.js";

/** The table for a widget's attributes, in each language. */
export function stillTables({ piles = "", ...settings }: Record<string, string>): string {
  const rules = rulesFromSettings(settings);
  const [about, table] = [describeRules(rules), explained(rules, parsePiles(piles), 1)];
  return LANGUAGES.map((lang) => {
    const figure = buildFigure(about, table, lang, { move: null, wins: false });
    return `<div lang="${languageTag(lang)}">${toHtml(figure)}</div>`;
  }).join("");
}
