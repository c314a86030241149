// What the widget asks beyond the public API, so that it needs to know no rules. Not a public entry.

import type { Classes, ColumnStep, Mex } from "../generated/exports.js";
import { budgetOf, readBudget, readCount, readWhole } from "../input/arguments.js";
import { ask, askAbout, type WasmGame } from "../input/ask.js";
import { readMove } from "../input/move.js";
import { readSizes } from "../input/piles.js";
import { readRules } from "../input/rules.js";
import type { BudgetOptions, ListOptions, Move, MoveInput, Piles, Rules, Whole } from "../types/public.js";
import { WireReader } from "../wasm/wire.js";
import { normalPlay } from "./describe.js";
import { readListOptions } from "./moves.js";

function askForMoves(
  rules: Rules,
  piles: Piles,
  question: (game: WasmGame, piles: BigUint64Array) => BigUint64Array,
): Move<bigint>[] {
  return new WireReader(askAbout(readRules(rules), piles, question)[0], true).moves() as Move<bigint>[];
}

const askForMove = (...asked: Parameters<typeof askForMoves>): Move<bigint> | null =>
  askForMoves(...asked)[0] ?? null;

/** The ways to lower this one pile in a legal move, beside a player's changes to others. */
export function pileMoves(
  rules: Rules,
  piles: Piles,
  pile: number,
  beside: MoveInput,
  options: ListOptions,
): Move<bigint>[] {
  const [{ words }, { limit, budget }] = [readMove(beside), readListOptions(options)];
  return askForMoves(rules, piles, (game, sizes) => game.pileMoves(sizes, pile, words, limit, budget));
}

/** A move and the reply that restores the table, in a game whose proof needs one. Otherwise nothing. */
export const mirrorMoves = (rules: Rules, piles: Piles): Move<bigint>[] =>
  askForMoves(rules, piles, (game, sizes) => game.mirror(sizes));

/** The whole legal move that makes these changes, or null. A staircase's step below is filled in. */
export function completeMove(rules: Rules, piles: Piles, changes: MoveInput): Move<bigint> | null {
  const { words } = readMove(changes);
  return askForMove(rules, piles, (game, sizes) => game.complete(sizes, words));
}

/** The legal move that leaves these parts of one pile, or null. Empty parts may be written or left out. */
export function moveLeaving(rules: Rules, piles: Piles, pile: number, parts: Piles): Move<bigint> | null {
  const [index, left] = [readCount(pile, "pile", piles.length), readSizes(parts, "move")];
  return askForMove(rules, piles, (game, sizes) => game.moveLeaving(sizes, index, left));
}

/** The winning move at this place in the order of `winningMoves`, or null past the last. */
export function winningMoveAt(
  rules: Rules,
  piles: Piles,
  place: bigint,
  options?: BudgetOptions,
): Move<bigint> | null {
  const budget = budgetOf(options);
  if (place < 0n || place >> 128n) return null;
  return askForMove(rules, piles, (game, sizes) => game.winningMoveAt(sizes, place >> 64n, place, budget));
}

/** The place of a move in the order of `winningMoves`, or null if it does not win. */
export function placeOfWinning(
  rules: Rules,
  piles: Piles,
  move: MoveInput,
  options?: BudgetOptions,
): bigint | null {
  const [{ words }, budget] = [readMove(move), budgetOf(options)];
  return (
    askAbout(readRules(rules), piles, (game, sizes) => game.placeOfWinning(sizes, words, budget))[0] ?? null
  );
}

/** A winning move; when losing, the best trap that the budget finds, or else a quiet move. */
export function computerMove(rules: Rules, piles: Piles, options?: BudgetOptions): Move<bigint> | null {
  const budget = budgetOf(options);
  return askForMove(rules, piles, (game, sizes) => game.computerMove(sizes, budget));
}

/** Why one pile has its normal-play value. */
export function mexOf(rules: Rules, size: Whole, options?: ListOptions): Mex {
  const [stones, { limit, budget }] = [readWhole(size, "size"), readListOptions(options)];
  return ask(readRules(normalPlay(rules)), (game) => game.mex(stones, limit, budget));
}

/** The misère classes that are proved so far, with those of two positions and of some sizes. Null in a game that needs none. */
export function classesOf(rules: Rules, piles: Piles, after: Piles, sizes: Piles): Classes | null {
  const [other, asked] = [readSizes(after, "piles"), readSizes(sizes, "size")];
  return (
    askAbout(readRules(rules), piles, (game, position) => game.classes(position, other, asked))[0] ?? null
  );
}

/** A legal move of Nim-k, from the top column down. Empty for any other. */
export function columnSteps(rules: Rules, piles: Piles, move: MoveInput): ColumnStep[] {
  const { words } = readMove(move);
  return askAbout(readRules(rules), piles, (game, sizes) => game.columnSteps(sizes, words))[0];
}

/** `[y * size + x]` is 1 if the position is lost with x added to pile `across`, and y to pile `up`. */
export function losingMap(
  rules: Rules,
  piles: Piles,
  options: BudgetOptions & { across: number; up: number; size: number },
): Uint8Array {
  const [across, up] = [
    readCount(options.across, "across", piles.length - 1),
    readCount(options.up, "up", piles.length - 1),
  ];
  const [side, budget] = [readCount(options.size, "size", 1024), readBudget(options.budget)];
  return askAbout(readRules(rules), piles, (game, sizes) =>
    game.losingMap(sizes, across, up, side, budget),
  )[0];
}

/** Plots the normal-play values over the whole canvas in its fill style, and gives the largest. */
export function paintValues(
  context: CanvasRenderingContext2D,
  rules: Rules,
  upTo: number,
  options?: BudgetOptions,
): number {
  const [last, budget] = [readCount(upTo, "upTo", 1e6), budgetOf(options)];
  const { width, height } = context.canvas;
  return ask(readRules(normalPlay(rules)), (game) => game.paint(context, width, height, last, budget));
}
