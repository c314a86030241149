import type { Lang } from "../../js/api/types.js";
import { titleOf } from "../../js/figures/heading.js";
import { messages } from "../languages/index.js";
import { LONGEST_ADDRESS } from "../state/attributes.js";
import { type BoardScene, namedRules } from "../state/scene.js";
import { type Setting, settingsOf } from "../state/settings.js";
import type { ShareKind } from "../state/state.js";
import { figureOf } from "./figure.js";
import type { FrameHeight } from "./frame-height.js";
import { hosting } from "./hosting.js";
import { elementSnippet, iframeSnippet, pageAddress } from "./snippets.js";

const FALLBACK_PILES = 20;

/** The text to copy (an image's is its SVG), and what the reader should know before using it. */
export interface Content {
  text: string;
  note: string;
}

export interface Audience {
  lang: Lang;
  dark: boolean;
  frameHeight(settings: Setting[]): FrameHeight;
}

export function contentOf(
  kind: ShareKind,
  scene: BoardScene,
  { lang, dark, frameHeight }: Audience,
): Content {
  const { board, answer } = scene;
  const words = messages[lang].sharing;
  const game = settingsOf(scene);
  if (!game && !answer) return { text: "", note: words.customAndFair };
  if (kind !== "link" && kind !== "element" && kind !== "iframe") {
    if (!answer) return { text: "", note: words.fair };
    return { text: figureOf(scene, answer, kind === "png" ? "svg" : kind, lang), note: "" };
  }
  if (!game) return { text: "", note: words.custom };

  const settings: Setting[] = [...game, ["lang", lang]];
  const listed =
    board.piles.slice(0, FALLBACK_PILES).join(", ") + (board.piles.length > FALLBACK_PILES ? ", …" : "");
  const title = `${titleOf(namedRules(scene), lang)} (${listed})`;
  const isLocal = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(hosting.script);
  const note = hosting.script ? (isLocal ? words.local : "") : words.needsScript;
  if (kind === "element") return { text: elementSnippet(settings, title), note };

  const link = pageAddress("index.html", settings);
  if (link.length > LONGEST_ADDRESS) return { text: "", note: words.tooLong };
  // A frame cannot see the colours of the page around it.
  const text =
    kind === "link" ? link : iframeSnippet(settings, title, frameHeight(game), dark ? "dark" : "light");
  const notes = [hosting.hasSite ? note : words.needsSite, kind === "iframe" && words.otherTheme(dark)];
  return { text, note: notes.filter(Boolean).join(" ") };
}
