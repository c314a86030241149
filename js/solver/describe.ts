// What each game can do, as the solver's own list describes it.

import { GAMES } from "../generated/games.js";
import { ask } from "../input/ask.js";
import { partsIn, spellPart } from "../input/parts.js";
import { readGame, readRules } from "../input/rules.js";
import type { About } from "../types/internal.js";
import type { Rules } from "../types/public.js";

export function describeRules(rules: Rules): About {
  const game = readGame(rules);
  const described = ask(readRules(rules), (opened) => opened.describe());
  const eachPart = partsIn(rules).map(describeRules);
  return { game, ...GAMES[game], ...described, eachPart, parts: eachPart.map(spellPart).join(" ") || null };
}

/** Grundy values belong to normal play, whichever convention is on screen. */
export const normalPlay = (rules: Rules): Rules => ({ ...rules, misere: false });
