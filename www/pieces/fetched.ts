// Stands in for index.ts in the split build, where each of these may first have to be fetched.
import type { Lang } from "../../js/api/types.js";
import { GAMES } from "../../js/generated/games.js";
import { isOn } from "../../js/input/settings.js";
import { errorsIn, figureWords, valueWords } from "../../js/languages/index-fetched.js";
import { completedBy, need, Piece } from "../../js/pieces.js";
import { coreSolver, wholeSolver } from "../../js/wasm/source-split.js";
import { isInCore } from "../games/index.js";
import type * as English from "../languages/en.js";
import type { Messages } from "../languages/index.js";
import { type Attribute, FIELD_NAMES, partsToShow } from "../state/attributes.js";
import { withExamples } from "../state/fields.js";
import { update } from "../state/update.js";
import type * as bundled from "./index.js";

// The build adds `_retry` to the address of each import.
const depthPiece = new Piece((_retry) => import("./depth.js"));
const sharePiece = new Piece((_retry) => import("./share.js"));
const LANGUAGES = {
  en: language(
    "en",
    (_retry) => import("../languages/en.js"),
    (_retry) => import("../languages/en-depth.js"),
  ),
  zh: language(
    "zh",
    (_retry) => import("../languages/zh.js"),
    (_retry) => import("../languages/zh-depth.js"),
  ),
} satisfies Record<Lang, unknown>;

function language(
  lang: Lang,
  first: (retry: string) => Promise<Pick<typeof English, "words" | "figures" | "valueTable">>,
  deeper: (retry: string) => Promise<{ words: Pick<Messages, "solverErrors"> }>,
) {
  const inDepth = new Piece(async (retry) => {
    const { words } = await deeper(retry);
    Object.assign(errorsIn[lang], words.solverErrors);
    return words;
  });
  const words = new Piece(async (retry) => {
    const { words, figures, valueTable } = await first(retry);
    [figureWords[lang], valueWords[lang]] = [figures, valueTable];
    Object.assign(errorsIn[lang], words.errors, { placeOf: words.placeOf });
    return completedBy(inDepth, { ...words }) as Messages;
  });
  return { words, inDepth };
}

/** What the functions of `nimsum` need, errors in English included. */
export const piecesForScripts: Piece[] = [wholeSolver, LANGUAGES.en.words, LANGUAGES.en.inDepth];

export const wordsIn: typeof bundled.wordsIn = (lang) => LANGUAGES[lang].words.get();

export const depth: typeof bundled.depth = () => depthPiece.get();

export const sharing: typeof bundled.sharing = () => sharePiece.get();

export const stylesAtHand: typeof bundled.stylesAtHand = () =>
  [depthPiece, sharePiece].flatMap((piece) => piece.value?.styles ?? []);

export const needUpTo: typeof bundled.needUpTo = (reach, lang) => {
  const { words, inDepth } = LANGUAGES[lang];
  const pieces = [words, inDepth, depthPiece, wholeSolver, sharePiece];
  need(...pieces.slice(0, { proof: 3, solver: 4, share: 5 }[reach]));
};

/** Whether a widget with these attributes needs more than the core to be drawn at all. */
function goesDeep(given: (name: Attribute) => string | null | undefined): boolean {
  const game = withExamples(
    Object.fromEntries(FIELD_NAMES.map((name) => [name, given(name) ?? undefined])),
  ).game;
  const family = Object.hasOwn(GAMES, game) && GAMES[game as keyof typeof GAMES].family;
  return (
    (family && !isInCore(family)) ||
    (["opponent", "line", "move", "upto"] as const).some(given) ||
    (["quiz", "fair"] as const).some((name) => isOn(given(name) ?? undefined)) ||
    partsToShow(given("show") ?? undefined).has("graph")
  );
}

export const needToStart: typeof bundled.needToStart = (element, lang) => {
  if (goesDeep((name) => element.getAttribute(name))) needUpTo("solver", lang);
  else need(LANGUAGES[lang].words, wholeSolver.status === "here" ? wholeSolver : coreSolver);
};

/** `update` is pure, so the way to learn what an action needs is to try it. */
export const needToAct: typeof bundled.needToAct = (state, action, lang) => {
  if ([wholeSolver, depthPiece, LANGUAGES[lang].inDepth].every(({ status }) => status === "here")) return;
  const { given, sheet, opponent } = update(state, action);
  const after = { ...given, ...sheet.source.fields, opponent };
  if (goesDeep((name) => after[name])) needUpTo("solver", lang);
};
