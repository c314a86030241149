// The move that a player is putting together. It only ever holds legal moves.

import { completeMove, moveBetween, moveLeaving, pileMoves } from "../../js/api/working.js";
import { parsePiles } from "../../js/index.js";
import {
  type BigMove,
  blamedOn,
  type Described,
  FRAME,
  type Position,
  partsOf,
  programOf,
} from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";
import type { Pick } from "./state.js";

/** A larger pile is drawn as a bar, and its moves are typed. */
export const MOST_STONES = 40;
/** Every split of the largest pile that is drawn as stones. */
const MOST_MOVES = (MOST_STONES * (MOST_STONES + 1)) / 2;
const MOVES_BESIDE_A_BAR = 6;

/** Whether a turn needs confirming, because it may go on to other piles. */
export const takesSeveral = ({ about }: Described) => about.pilesPerMove > 1n;

const without = (staged: BigMove, move: BigMove) => staged.filter(({ pile }) => !partsOf(move, pile));

export const joined = (staged: BigMove, move: BigMove): BigMove =>
  [...without(staged, move), ...move].sort((a, b) => a.pile - b.pile);

export const isStaged = (staged: BigMove, move: BigMove) =>
  move.every(({ pile, to }) => partsOf(staged, pile)?.[0] === to[0]);

/** Adds one pile's change to the turn, or takes it back if it is there already. */
export const toggled = (staged: BigMove, move: BigMove) =>
  isStaged(staged, move) ? without(staged, move) : joined(staged, move);

export const fitsTurn = ({ rules, piles }: Position, staged: BigMove, move: BigMove) =>
  !!attempt(() => completeMove(rules, piles, joined(staged, move)));

interface Listed {
  moves: BigMove[];
  /** Whether a move here is typed, as they are too many or too slow to list. A few may be listed all the same. */
  isTyped: boolean;
}

const movesByPile = remembered((_: Position, _staged: BigMove) => new Map<number, Listed>());

/** The legal moves in this pile, given the piles already staged. */
export function movesIn(position: Position, staged: BigMove, pile: number): Listed {
  const known = movesByPile(position, staged);
  let listed = known.get(pile);
  if (!listed) {
    const { rules, piles } = position;
    const most = (piles[pile] ?? 0n) > MOST_STONES ? MOVES_BESIDE_A_BAR : MOST_MOVES;
    // Every pile on screen asks, so only a function, which its page's author chose, may take long.
    const budget = programOf(rules) ? 1 : FRAME;
    const moves = attempt(() => pileMoves(rules, piles, pile, staged, { limit: most + 1, budget }));
    const isTyped = !moves || moves.length > most;
    listed = { moves: moves?.slice(0, isTyped ? MOVES_BESIDE_A_BAR : most) ?? [], isTyped };
    known.set(pile, listed);
  }
  return listed;
}

/** The moves that a stone stands for: those that leave the stones to its left as a pile. */
export function movesAt(position: Described, staged: BigMove, pile: number, left: bigint): BigMove[] {
  const fromEitherEnd = position.about.breaksPiles;
  const { moves, isTyped } = movesIn(position, staged, pile);
  if (isTyped) return [];
  return moves.filter((move) => {
    const parts = partsOf(move, pile) ?? [];
    return parts.includes(left) || (fromEitherEnd && left === 0n && parts.length < 2);
  });
}

/** Reads what is left of a pile in any way that the widget writes it: "46 + 2", "50 → 46", "two piles, 46 and 2". */
function readParts(text: string) {
  const left = text.replace(/^.*(→|->|\b(to|leave|piles,)|变为(.{1,4}堆)?|剩)/is, "");
  const apart = left.replace(/\band\b|和|颗/gi, " ");
  // After a power, as in 1e9+7, a plus belongs to the number.
  return parsePiles(apart.replace(/(?<=(?:^|[\s,(+＋])\p{Nd}+\s*)[+＋]/gu, " "));
}

/** The typed move, or what is wrong with it; neither while nothing is typed. */
export type Typed = { move?: BigMove; error?: unknown; isIllegal?: true };

export const typedMove = remembered((position: Described, open: Pick["open"], text: string): Typed => {
  if (!open || !text.trim()) return {};
  try {
    const parts = readParts(text);
    const { rules, piles, about } = position;
    // A move that changes both of two piles is written as the position that it leaves.
    const isPosition = parts.length === 2 && about.pileCounts;
    const move = isPosition
      ? moveBetween(rules, piles, parts)
      : parts.length > 0 && moveLeaving(rules, piles, open.pile, parts);
    return move ? { move } : { isIllegal: true };
  } catch (error) {
    return { error: blamedOn("move", error) };
  }
});

/** The typed move, which is illegal too if it cannot join what is staged. */
export function typedInTurn(position: Described, { staged, open, typed }: Pick): Typed {
  const read = typedMove(position, open, typed);
  return read.move && staged.length > 0 && !fitsTurn(position, staged, read.move)
    ? { isIllegal: true }
    : read;
}

/** The whole turn as the board draws it: what is staged, with what is typed. */
const pickedMove = remembered((position: Position, staged: BigMove, typed: BigMove | undefined) =>
  typed && fitsTurn(position, staged, typed) ? joined(staged, typed) : staged,
);

export const picked = (position: Described, { staged, open, typed }: Pick): BigMove =>
  pickedMove(position, staged, typedMove(position, open, typed).move);

/** What a change in this pile would join. What is typed for another pile is drawn, so it is part of the turn. */
export const stagedBeside = (position: Described, pick: Pick, pile: number | undefined): BigMove =>
  pile === pick.open?.pile || !takesSeveral(position) ? pick.staged : picked(position, pick);
