import type { Lang } from "../../js/api/types.js";
import { titleOf } from "../../js/figures/heading.js";
import { escapeMarkup } from "../../js/figures/svg-shapes.js";
import { prose, written } from "../games/prose.js";
import { reopened } from "../host/reopened.js";
import { wordsIn } from "../pieces/index.js";
import { languageTag } from "../site/query.js";
import { PAUSE, type Sizes } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { LONGEST_ADDRESS } from "../state/attributes.js";
import { graphIn, smallerThan } from "../state/graph.js";
import { type BoardScene, namedRules } from "../state/scene.js";
import type { Setting } from "../state/settings.js";
import type { ShareKind } from "../state/state.js";
import { readUpTo, valuesUpTo } from "../state/values.js";
import { figureFor, figureOf } from "./figure.js";
import { frameHeights, type Measure, roomHeights } from "./heights.js";
import { hosting } from "./hosting.js";
import { elementSnippet, iframeSnippet, inRoom, offlinePage, pageAddress } from "./snippets.js";
import { stillOf } from "./still.js";
import { pilesFor, settingsFor, sharedUpTo, subjectOf } from "./subjects.js";

const FALLBACK_PILES = 20;

/** The text to copy (an image's is its SVG), and what the reader should know before using it. */
export interface Content {
  text: string;
  note: string;
  /** A file to save, which holds the single script. */
  file?: { name: string; type: string; write(script: string): string };
  /** The attributes of the widget that the text would show, unless that is the one on screen. */
  preview?: Setting[];
  /** A position whose graph could be shared, in the place of one that is too large. */
  smaller?: Sizes | null;
  /** The last size of a table of values that needs more work before it can be written. */
  unfinished?: number;
}

export interface Audience {
  lang: Lang;
  dark: boolean;
  measure(settings: Setting[], opened: BoardScene | null): Measure;
}

/** Each form that this copy of the widget can make. A split build's embed code is its own. */
export const isOffered = (kind: ShareKind): boolean =>
  kind === "split"
    ? !!(hosting.script && hosting.module)
    : !["page", "script"].includes(kind) || !!hosting.scriptText;

export function contentOf(kind: ShareKind, scene: BoardScene, { lang, dark, measure }: Audience): Content {
  const [say, subject] = [wordsIn(lang), subjectOf(scene)];
  const [words, figure] = [say.sharing, figureFor(subject, scene)];
  if (kind === "script") {
    const file = { name: "nim-game.js", type: "text/javascript", write: (script: string) => script };
    return { text: "", note: words.script, file };
  }
  const isFigure = kind === "markdown" || kind === "latex" || kind === "svg" || kind === "png";
  const { upTo, fault } =
    subject === "values" ? readUpTo(sharedUpTo(scene)) : { upTo: scene.upTo, fault: null };
  if (subject === "values" && upTo === null)
    return { text: "", note: fault ? say.error(fault) : words.needsUpTo };
  if (figure === "graph" && scene.answer && (isFigure || subject === "graph") && !graphIn(scene))
    return {
      text: "",
      note: say.graph.tooLarge(written(scene.board.piles)),
      smaller: smallerThan(scene.board),
    };
  const game = settingsFor(subject, scene, upTo ?? 0);
  if (isFigure) {
    const format = kind === "png" ? "svg" : kind;
    if (figure === "graph" && format !== "svg") return { text: "", note: words.graphIsImage };
    if (figure === "values" && upTo !== null && !attempt(() => valuesUpTo(scene.board.rules, upTo, PAUSE)))
      return { text: "", note: say.table.declined(upTo), unfinished: upTo };
    const text = figureOf(subject, scene, upTo ?? 0, format, lang);
    if (text === null) return { text: "", note: game ? words.fair : words.customAndFair };
    return { text, note: subject === "quiz" || subject === "replay" ? words.still : "" };
  }
  if (!game) return { text: "", note: scene.answer || scene.quiz ? words.custom : words.customAndFair };

  const preview = subject === "whole" ? undefined : game;
  const sharedAs = subject === "whole" && scene.quiz ? "quiz" : subject;
  const piles = subject === "replay" ? (scene.record[0] ?? []) : pilesFor(sharedAs, scene);
  const settings: Setting[] = [...game, ["lang", lang]];
  const listed = piles.slice(0, FALLBACK_PILES).join(", ") + (piles.length > FALLBACK_PILES ? ", …" : "");
  // A feed reader shows only this, so it says what kind of figure is missing.
  const lead = subject === "whole" ? "" : words.subjects[subject] + say.colon;
  const title = `${lead}${titleOf(namedRules(scene), lang)} (${subject === "values" ? `0..${upTo}` : listed})`;
  if (kind === "page") {
    const write = (script: string) =>
      offlinePage(settings, title, stillOf(reopened(game), title, lang), languageTag(lang), script);
    return { text: "", note: words.page, preview, file: { name: "nim.html", type: "text/html", write } };
  }
  const address = hosting.script || hosting.module;
  const isLocal = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(address);
  const note = address ? (isLocal ? words.local : "") : words.needsScript;
  if (kind === "element" || kind === "split") {
    const isSplit = kind === "split" || address !== hosting.script;
    const stillInRoom = (opened: BoardScene | null) =>
      inRoom(stillOf(opened, title, lang), roomHeights(measure(game, opened)));
    const children = scene.looking.hasStill ? stillInRoom(reopened(game)) : escapeMarkup(title);
    const text = elementSnippet(settings, children, isSplit);
    return {
      text,
      note: prose(say, scene.looking.hasStill && words.stillStays, isSplit && words.split, note),
      preview,
    };
  }

  const link = pageAddress("index.html", settings);
  if (link.length > LONGEST_ADDRESS) return { text: "", note: words.tooLong };
  // A frame cannot see the colours of the page around it.
  const text =
    kind === "link"
      ? link
      : iframeSnippet(settings, title, frameHeights(measure(game, reopened(game))), dark ? "dark" : "light");
  const notes = [hosting.hasSite ? note : words.needsSite, kind === "iframe" && words.otherTheme(dark)];
  return { text, note: notes.filter(Boolean).join(" "), preview };
}
