// Checks the shape of the caller's rules, and names the wasm's export for each game.

import { NimError } from "../api/errors.js";
import type { Game } from "../api/types.js";
import type { Opener } from "../wasm/ask.js";
import { callback } from "../wasm/engine.js";
import {
  readChoice,
  readCount,
  readFlag,
  readFunction,
  reading,
  readOptions,
  readText,
  wrongResult,
  wrongType,
} from "./arguments.js";
import { MOST_PILES, readSizes } from "./piles.js";

type Settings = Record<string, unknown>;

interface GameEntry {
  settings: readonly string[];
  read(settings: Settings, misere: boolean): Opener;
}

/** One size's custom moves as counted lists, with every part checked. */
function packMoves(listed: unknown): BigUint64Array {
  const refuse = (found: unknown) =>
    wrongResult("moves", found, "an array with an array of piles for each move, like [[2], [1, 1]]");
  if (!Array.isArray(listed)) throw refuse(listed);
  const flat: unknown[] = [];
  for (const parts of listed) {
    if (!Array.isArray(parts)) throw refuse(parts);
    if (flat.length + parts.length >= MOST_PILES)
      throw new NimError("too-many-piles", { name: "moves", limit: `${MOST_PILES}` });
    flat.push(parts.length);
    for (const part of parts) flat.push(part);
  }
  try {
    return readSizes(flat, "moves");
  } catch (error) {
    // The place in the flattened list would mean nothing to the caller.
    throw new NimError((error as NimError).reason, { ...(error as NimError).params, item: 0 });
  }
}

export const GAMES: Record<Game, GameEntry> = {
  nim: { settings: [], read: (_, misere) => (wasm) => wasm.nim(misere) },
  "anti-nim": {
    settings: [],
    read({ misere }) {
      if (misere === false) throw new NimError("always-misere", { name: "misere" });
      return (wasm) => wasm.antiNim();
    },
  },
  "nim-k": {
    settings: ["k"],
    read({ k }, misere) {
      const count = readCount(k, "k");
      return (wasm) => wasm.nimK(count, misere);
    },
  },
  staircase: {
    settings: ["ground"],
    read({ ground }, misere) {
      const hasGround = readFlag(ground, "ground");
      return (wasm) => wasm.staircase(hasGround, misere);
    },
  },
  subtraction: {
    settings: ["set"],
    read({ set }, misere) {
      if (typeof set === "string") {
        const text = readText(set, "set");
        return (wasm) => wasm.subtractionFromText(text, misere);
      }
      const members = readSizes(set, "set");
      return (wasm) => wasm.subtraction(members, misere);
    },
  },
  split: { settings: [], read: (_, misere) => (wasm) => wasm.split(misere) },
  "take-and-break": {
    settings: ["code"],
    read({ code }, misere) {
      const text = readText(code, "code");
      return (wasm) => wasm.takeAndBreak(text, misere);
    },
  },
  custom: {
    settings: ["moves"],
    read({ moves }, misere) {
      const list = readFunction(moves, "moves");
      const packed = callback((size: number) => {
        const listed = list(size);
        return reading("moves", () => packMoves(listed));
      });
      return (wasm) => wasm.custom(packed, misere);
    },
  },
};

export const GAME_NAMES = Object.keys(GAMES) as Game[];

/** Reads a game's settings from an object that may also hold the one `other` key. */
export function readSettings(game: Game, given: unknown, other: string, name: string): [Opener, Settings] {
  const entry = GAMES[game];
  const settings = readOptions(given, [other, "misere", ...entry.settings], name);
  return [entry.read(settings, readFlag(settings.misere, "misere")), settings];
}

export function readGame(rules: unknown): Game {
  if (typeof rules !== "object" || rules === null)
    throw wrongType("rules", rules, 'an object such as { game: "nim" }');
  return readChoice(
    reading("rules", () => (rules as Settings).game),
    "game",
    GAME_NAMES,
  );
}

export function readRules(rules: unknown): Opener {
  return readSettings(readGame(rules), rules, "game", "rules")[0];
}
