// A page that mirrors the widget's events sets the position that is already on screen. That changes nothing.

import { NimError } from "../../js/errors/nim-error.js";
import { GAMES } from "../../js/generated/games.js";
import type { PageChange } from "./actions.js";
import { asField, POSITION_NAMES } from "./attributes.js";
import { readSource, type Source, withChange } from "./fields.js";
import { lineFrom, samePosition, sourceAt } from "./line.js";
import type { Line, State } from "./state.js";

/** With one of these, the piles are where a game starts, and not where it stands. */
const OF_A_START = ["line", "at", "move", "quiz", "starter"];

const isOfPosition = ([name]: PageChange) => POSITION_NAMES.includes(name);

function spells(line: Line, changes: readonly PageChange[]): boolean {
  try {
    const source = changes.reduce(withChange, sourceAt(line));
    return samePosition(lineFrom(source, readSource(source)), line);
  } catch (error) {
    if (error instanceof NimError) return false;
    throw error;
  }
}

/** The changes that are left to make, if those to the position are an echo. Settings that no field shows are noted. */
export function withoutEcho(state: State, changes: readonly PageChange[]): [State, PageChange[]] | null {
  const { snapshot } = state;
  const [{ game, unsettled }, echo] = [snapshot, changes.filter(isOfPosition)];
  // What the reader is typing is no reason to start again, but the page's own last change must give way.
  const isShown = game && unsettled?.cause !== "page";
  // An exercise's attribute is its question, even where the last answer left those piles.
  const starts = state.isQuiz && game?.at ? [...OF_A_START, "piles"] : OF_A_START;
  if (!isShown || echo.length === 0 || changes.some(([name]) => starts.includes(name)) || !spells(game, echo))
    return null;
  const shown: string[] = [
    "game",
    "piles",
    "misere",
    ...GAMES[game.rules.game].settings.map(({ name }) => name),
  ];
  const unshown = echo.filter(([name]) => asField(name) && !shown.includes(name));
  const noted = (source: Source): Source => ({
    ...source,
    fields: { ...source.fields, game: source.fields.game ?? game.rules.game, ...Object.fromEntries(unshown) },
  });
  const isNoted =
    unshown.length > 0 ||
    (snapshot.source.fields.game === undefined && echo.some(([name]) => name === "game"));
  return [
    isNoted
      ? {
          ...state,
          snapshot: {
            ...snapshot,
            source: noted(snapshot.source),
            game: { ...game, source: noted(game.source) },
          },
        }
      : state,
    changes.filter((change) => !isOfPosition(change)),
  ];
}
