import { titleOf } from "../../js/figures/figure.js";
import { render } from "../../js/figures/render.js";
import { describeRules } from "../../js/study.js";
import type { Lang, Rules } from "../../js/types.js";
import { hosting } from "./hosting.js";
import { LONGEST_ADDRESS, type Setting, settingsOf } from "./settings.js";
import { elementSnippet, iframeSnippet, pageAddress } from "./snippets.js";
import { type Kind, shareWords } from "./words.js";

const FALLBACK_PILES = 20;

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

export function contentOf(kind: Kind, state: ShareState, host: HTMLElement): Content {
  const { rules, piles, lang, dark } = state;
  const words = shareWords[lang];
  if (kind !== "link" && kind !== "element" && kind !== "iframe") {
    return { text: render(rules, piles, { format: kind === "png" ? "svg" : kind, lang }), note: "" };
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
      : iframeSnippet(
          [...settings, ["theme", dark ? "dark" : "light"]],
          title,
          frameHeight(host, piles.length),
        );
  if (text.length > LONGEST_ADDRESS) return { text: "", note: words.tooLong };
  return { text, note: hosting.hasSite ? note : words.needsSite };
}

function frameHeight(_host: HTMLElement, pileCount: number): number {
  return 440 + 30 * Math.min(pileCount, 20);
}
