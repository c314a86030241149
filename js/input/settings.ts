// Rules from text, as attributes, queries, form fields and flags spell them.
import type { AnyRules } from "../api/types.js";
import type { SettingName } from "../generated/exports.js";
import { GAMES } from "../generated/games.js";
import { ask } from "../wasm/ask.js";
import { call } from "../wasm/engine.js";
import { readChoice, readText } from "./arguments.js";
import { GAME_NAMES, readRules } from "./rules.js";

export type Settings = Partial<Record<"game" | "misere" | SettingName, string>>;

export function isOn(flag: string | undefined): boolean {
  return typeof flag === "string" && !/^\s*(false|0)\s*$/i.test(flag);
}

/** One number, written in any way that a pile may be. */
export function readNumber(text: string, name: "k" | "size"): bigint {
  const bytes = readText(text, name);
  return call((wasm) => (name === "k" ? wasm.parseK(bytes) : wasm.parseSize(bytes)));
}

const READERS: Record<SettingName, (text: string) => unknown> = {
  k(text) {
    const k = readNumber(text, "k");
    return k > Number.MAX_SAFE_INTEGER ? k : Number(k);
  },
  set: (text) => text,
  code: (text) => text,
  ground: isOn,
  moves: (text) => text,
};

/** Settings that the game does not use are ignored. */
export function rulesFromSettings(settings: Settings): AnyRules {
  const game = readChoice(settings.game?.trim().toLowerCase() || "nim", "game", GAME_NAMES);
  const rules: Record<string, unknown> = { game };
  for (const { name, isOptional } of GAMES[game].settings) {
    const value = settings[name] === undefined && isOptional ? false : READERS[name](settings[name] ?? "");
    if (value !== false) rules[name] = value;
  }
  if (!GAMES[game].isAlwaysMisere && isOn(settings.misere)) rules.misere = true;
  ask(readRules(rules), () => undefined);
  return rules as unknown as AnyRules;
}
