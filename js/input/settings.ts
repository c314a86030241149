// Rules to and from text, as attributes, queries, form fields and flags spell them.

import type { Rules } from "../api/types.js";
import type { RulesDescription, Settings } from "../api/working-types.js";
import { ask } from "../wasm/ask.js";
import { call } from "../wasm/engine.js";
import { WireReader } from "../wasm/wire.js";
import { readChoice, readCount, readText } from "./arguments.js";
import { GAME_NAMES, GAMES, readGame, readRules, readSettings } from "./rules.js";

export function isOn(flag: string | undefined): boolean {
  return typeof flag === "string" && !/^\s*(false|0)\s*$/i.test(flag);
}

/** One number, written in any way that a pile may be. */
export function readNumber(text: string, name: "k" | "size"): bigint {
  const bytes = readText(text, name);
  return call((wasm) => (name === "k" ? wasm.parseK(bytes) : wasm.parseSize(bytes)));
}

/** The games that text can name. Only a script can give custom rules. */
export const NAMED_GAMES = GAME_NAMES.filter((name) => name !== "custom");

/** Settings that the game does not use are ignored. */
export function rulesFromSettings(settings: Settings): Rules {
  const game = readChoice(settings.game?.trim().toLowerCase() || "nim", "game", NAMED_GAMES);
  const rules: Record<string, unknown> = { game };
  for (const name of GAMES[game].settings as (keyof Settings)[]) {
    const text = settings[name] ?? "";
    if (name === "k") rules.k = readCount(readNumber(text, "k"), "k");
    else if (name !== "ground") rules[name] = text;
    else if (isOn(settings.ground)) rules.ground = true;
  }
  if (game !== "anti-nim" && isOn(settings.misere)) rules.misere = true;
  ask(readRules(rules), () => undefined);
  return rules as unknown as Rules;
}

interface DescriptionRecord {
  name: string | null;
  code: string | null;
  words: BigUint64Array;
}

function spellRun([first, last]: [bigint, bigint]): string {
  return first === last ? `${first}` : `${first}${last - first > 1 ? ".." : " "}${last}`;
}

export function describeRules(rules: Rules): RulesDescription {
  const game = readGame(rules);
  const [open, settings] = readSettings(game, rules, "game", "rules");
  const { name, code, words }: DescriptionRecord = ask(open, (opened) => opened.describe());
  const reader = new WireReader(words, true);
  const isSet = game === "subtraction";
  const runs = reader.repeat(
    isSet ? words.length / 2 : 0,
    () => [reader.size(), reader.size()] as [bigint, bigint],
  );
  const readTakes = () => reader.list(() => reader.count());
  return {
    game,
    misere: game === "anti-nim" || settings.misere === true,
    ground: settings.ground === true,
    k: game === "nim-k" ? Number(settings.k) : null,
    set: isSet ? (name ?? runs.map(spellRun).join(" ")) : null,
    runs,
    code,
    name: isSet ? null : name,
    takes: code && words.length ? { none: readTakes(), one: readTakes(), two: readTakes() } : null,
  };
}
