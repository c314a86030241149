import { titleOf } from "../../js/figures/figure.js";
import { render } from "../../js/figures/render.js";
import { describeRules } from "../../js/settings.js";
import { hasValues } from "../../js/traits.js";
import type { Lang, Rules } from "../../js/types.js";
import { hosting } from "./hosting.js";
import { LONGEST_ADDRESS, type Setting, settingsOf } from "./settings.js";
import { elementSnippet, iframeSnippet, pageAddress } from "./snippets.js";
import { type Kind, shareWords } from "./words.js";

/** The widget has done the work already, except for custom rules, whose tables are never kept. */
const BUDGET = 0.03;
const FALLBACK_PILES = 20;
/** The rows that the widget shows before it offers more. */
const FRAME_ROWS = 13;

export interface ShareState {
  rules: Rules;
  piles: readonly bigint[];
  lang: Lang;
  dark: boolean;
}

/** The text to copy (an image's is its SVG), and what the reader should know before using it. */
export interface Content {
  text: string;
  note: string;
}

export function contentOf(kind: Kind, state: ShareState): Content {
  const { rules, piles, lang, dark } = state;
  const words = shareWords[lang];
  if (kind !== "link" && kind !== "element" && kind !== "iframe") {
    return {
      text: render(rules, piles, { format: kind === "png" ? "svg" : kind, lang, budget: BUDGET }),
      note: "",
    };
  }
  if (rules.game === "custom") return { text: "", note: words.custom };

  const description = describeRules(rules);
  const settings: Setting[] = [...settingsOf(description, piles), ["lang", lang]];
  const listed = piles.slice(0, FALLBACK_PILES).join(", ") + (piles.length > FALLBACK_PILES ? ", …" : "");
  const title = `${titleOf(description, lang)} (${listed})`;
  const isLocal = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(hosting.script);
  const note = hosting.script ? (isLocal ? words.local : "") : words.needsScript;
  if (kind === "element") return { text: elementSnippet(settings, title), note };

  // A frame cannot see the colours of the page around it.
  const text =
    kind === "link"
      ? pageAddress("index.html", settings)
      : iframeSnippet(settings, title, frameHeight(state), dark ? "dark" : "light");
  if (text.length > LONGEST_ADDRESS) return { text: "", note: words.tooLong };
  const notes = [hosting.hasSite ? note : words.needsSite, kind === "iframe" && words.otherTheme(dark)];
  return { text, note: notes.filter(Boolean).join(" ") };
}

/**
 * The widget's height in embed.html, in a column about 600 px wide, with room to begin a game. It is
 * estimated, not measured, since this widget may differ in font, width and the parts that it shows.
 */
function frameHeight({ rules, piles }: ShareState): number {
  const rows = piles.slice(0, FRAME_ROWS).map((size) => (size > 15 ? 45 : 29));
  return rows.reduce((height, row) => height + row, hasValues(rules.game) ? 550 : 400);
}
