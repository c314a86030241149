// Rules from text, as attributes, queries, form fields and flags spell them.
import type { Rules } from "../api/types.js";
import type { SettingName } from "../generated/exports.js";
import { GAMES } from "../generated/games.js";
import { ask } from "../wasm/ask.js";
import { call } from "../wasm/engine.js";
import { readChoice, readText } from "./arguments.js";
import { GAME_NAMES, readRules } from "./rules.js";

export type Settings = Partial<Record<"game" | "misere" | SettingName, string>>;

const SWITCH_WORDS = { on: ["true", "on", "yes", "1"], off: ["false", "off", "no", "0"] };

const wordIn = (text: string) => text.normalize("NFKC").trim().toLowerCase();

/** Off unless it is given. In HTML a switch is turned on by no text, or by its own name. */
export function readSwitch(text: string | undefined, name: string): boolean {
  if (text === undefined) return false;
  const word = wordIn(text);
  return (
    !word ||
    word === name ||
    SWITCH_WORDS.on.includes(readChoice(word, name, Object.values(SWITCH_WORDS).flat()))
  );
}

/** For a switch whose fault is told elsewhere. Any word that is not off counts, so that a misspelt one gives no answer away. */
export const isOn = (text: string | undefined): boolean =>
  text !== undefined && !SWITCH_WORDS.off.includes(wordIn(text));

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
  ground: (text) => readSwitch(text, "ground"),
  moves: (text) => text,
};

/** Settings that the game does not use are ignored. */
export function rulesFromSettings(settings: Settings): Rules {
  const game = readChoice(settings.game?.trim().toLowerCase() || "nim", "game", GAME_NAMES);
  const rules: Record<string, unknown> = { game };
  for (const { name, isOptional } of GAMES[game].settings) {
    const value = settings[name] === undefined && isOptional ? false : READERS[name](settings[name] ?? "");
    if (value !== false) rules[name] = value;
  }
  if (!GAMES[game].isAlwaysMisere && readSwitch(settings.misere, "misere")) rules.misere = true;
  ask(readRules(rules), () => undefined);
  return rules as unknown as Rules;
}
