// What each game can do, as the solver's own list describes it.
import type { Description, Kind, Setting, SettingName } from "../generated/exports.js";
import { GAMES } from "../generated/games.js";
import { readGame, readRules } from "../input/rules.js";
import { ask, type Entry } from "../wasm/ask.js";
import type { Game, Rules } from "./types.js";

export interface Traits extends Omit<Kind, "name" | "rule" | "settings"> {
  entry: Entry;
  settings: Omit<Setting, "means">[];
}

export interface GameHelp {
  rule: string;
  means: Partial<Record<SettingName, string>>;
}

/** Checked rules in their plainest spelling, with the traits of their game. */
export type About = { game: Game } & Traits & Description;

export function describeRules(rules: Rules): About {
  const game = readGame(rules);
  return { game, ...GAMES[game], ...ask(readRules(rules), (opened) => opened.describe()) };
}

/** Grundy values belong to normal play, whichever convention is on screen. */
export const normalPlay = (rules: Rules): Rules => ({ ...rules, misere: false });
