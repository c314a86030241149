// Opens a game in the wasm for the length of one question.

import { call, isFromSolver, type Wasm } from "../wasm/engine.js";
import { withSizes } from "./piles.js";

export type WasmGame = ReturnType<Wasm["nim"]>;
/** The name of a game's own export. */
export type Entry = { [Name in keyof Wasm]: Wasm[Name] extends Wasm["nim"] ? Name : never }[keyof Wasm];
export type Opener = (wasm: Wasm) => WasmGame;

const lasting = new WeakSet<WasmGame>();

/** For rules with no settings. They are opened once for each instance, as opening them shows in the time of a small call. */
export function openedOnce(open: Opener): Opener {
  const opened = new WeakMap<Wasm, WasmGame>();
  return (wasm) => {
    let game = opened.get(wasm);
    if (!game) {
      game = open(wasm);
      opened.set(wasm, game);
      lasting.add(game);
    }
    return game;
  };
}

const close = (game: WasmGame) => lasting.has(game) || game.free();

/** Puts one question to the game, which must do nothing but call the wasm. */
export function ask<T>(open: Opener, question: (game: WasmGame) => T, inputBytes = 0): T {
  return call((wasm) => {
    const game = open(wasm);
    try {
      const answer = question(game);
      close(game);
      return answer;
    } catch (thrown) {
      if (isFromSolver(thrown)) close(game);
      throw thrown;
    }
  }, inputBytes);
}

/** Asks about a position, and also gives whether sizes in the result should be bigints. */
export function askAbout<T>(
  open: Opener,
  piles: unknown,
  question: (game: WasmGame, piles: BigUint64Array) => T,
): [T, boolean] {
  return withSizes(piles, "piles", ({ words, big }) => [
    ask(open, (game) => question(game, words), words.byteLength),
    big,
  ]);
}
