// Rules from text, as attributes, queries, form fields and flags spell them.
import type { Game, Rules } from "../api/types.js";
import type { SettingName } from "../generated/exports.js";
import { GAMES } from "../generated/games.js";
import { ask } from "../wasm/ask.js";
import { call } from "../wasm/engine.js";
import { readChoice, readText } from "./arguments.js";
import { GAME_NAMES, readRules } from "./rules.js";

/** The settings that text can give. Only a script can give `moves`. */
export type TextSetting = Exclude<SettingName, "moves">;

export type Settings = Partial<Record<"game" | "misere" | TextSetting, string>>;

export function isOn(flag: string | undefined): boolean {
  return typeof flag === "string" && !/^\s*(false|0)\s*$/i.test(flag);
}

/** One number, written in any way that a pile may be. */
export function readNumber(text: string, name: "k" | "size"): bigint {
  const bytes = readText(text, name);
  return call((wasm) => (name === "k" ? wasm.parseK(bytes) : wasm.parseSize(bytes)));
}

export const textSettingsOf = (game: Game) =>
  GAMES[game].settings.flatMap(({ name, ...setting }) => (name === "moves" ? [] : [{ name, ...setting }]));

/** The games that text can name. */
export const NAMED_GAMES = GAME_NAMES.filter(
  (game) => textSettingsOf(game).length === GAMES[game].settings.length,
);

const READERS: Record<TextSetting, (text: string) => unknown> = {
  k(text) {
    const k = readNumber(text, "k");
    return k > Number.MAX_SAFE_INTEGER ? k : Number(k);
  },
  set: (text) => text,
  code: (text) => text,
  ground: isOn,
};

/** Settings that the game does not use are ignored. */
export function rulesFromSettings(settings: Settings): Rules {
  const game = readChoice(settings.game?.trim().toLowerCase() || "nim", "game", NAMED_GAMES);
  const rules: Record<string, unknown> = { game };
  for (const { name, isOptional } of textSettingsOf(game)) {
    const value = settings[name] === undefined && isOptional ? false : READERS[name](settings[name] ?? "");
    if (value !== false) rules[name] = value;
  }
  if (!GAMES[game].isAlwaysMisere && isOn(settings.misere)) rules.misere = true;
  ask(readRules(rules), () => undefined);
  return rules as unknown as Rules;
}
