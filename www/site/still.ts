// The build runs this, to put the page's first table in its HTML.

import { FAMILIES } from "../../js/families/index.js";
import { addFamilies, familyOfRules } from "../../js/families/registry.js";
import { tableFigure } from "../../js/figures/figure.js";
import { toHtml } from "../../js/figures/html.js";
import { rulesFromSettings } from "../../js/input/settings.js";
import { figureWords } from "../../js/languages/index.js";
import { languageTag } from "../../js/languages/shared.js";
import { describeRules } from "../../js/solver/describe.js";
import { explained } from "../../js/solver/explain.js";
import { checkPosition } from "../../js/solver/positions.js";
import { useSolver } from "../../js/wasm/engine.js";
import { inlineSolver } from "../../js/wasm/source.js";

useSolver(inlineSolver);
addFamilies(FAMILIES);

/** The table for a widget's attributes, in each language. */
export function stillTables({ piles = "", ...settings }: Record<string, string>): string {
  const rules = rulesFromSettings(settings);
  const [about, position, family] = [describeRules(rules), checkPosition(rules, piles), familyOfRules(rules)];
  const table = explained(rules, position, 1);
  return Object.values(figureWords)
    .map((words) => {
      const sketch = family.sketch({ rules, about, position }, null, words, true);
      return `<div lang="${languageTag(words.lang)}">${toHtml(tableFigure(about, sketch, table, family.reading(about, table, words), words, false))}</div>`;
    })
    .join("");
}
