import type { Game } from "./types.js";

/** Every setting as text, spelled as in attributes, queries, form fields and flags. */
export type Settings = Partial<Record<"game" | "k" | "set" | "code" | "misere" | "ground", string>>;

/** Checked rules in their plainest spelling, with what a sentence about them needs. */
export interface RulesDescription {
  game: Game;
  /** True for anti-Nim too. */
  misere: boolean;
  ground: boolean;
  k: number | null;
  /** A name, or plain decimals that read back as the same set: "2 5", "1..3 7", "squares". */
  set: string | null;
  /** A finite set's members, as ascending runs from first to last; otherwise empty. */
  runs: [bigint, bigint][];
  /** "0.77", "lasker" or "grundy". */
  code: string | null;
  /** The code's name, if it has one: "kayles", "dawsons-chess", "lasker". */
  name: string | null;
  /** For an octal code, the takes that may leave no pile, one pile, and two piles. */
  takes: { none: number[]; one: number[]; two: number[] } | null;
}

/** Why one pile has its Grundy value. */
export interface Mex {
  value: bigint;
  /** The first moves: the piles left, their values, and the XOR of those. */
  options: { to: bigint[]; values: bigint[]; value: bigint }[];
  optionCount: bigint;
  /** The distinct values one move away, ascending, over all the moves. */
  reached: bigint[];
}

/** One column of a winning move in Nim or Nim-k, which is built from the top column down. */
export interface ColumnStep {
  /** The column is worth 2^bit. */
  bit: number;
  /** The ones here among the piles that higher columns left alone. */
  fixedOnes: number;
  /** The piles that higher columns lowered, which may set this bit freely. */
  free: number[];
  /** Those of `free` that are given a 1 here. */
  raised: number[];
  /** The piles first lowered here, from 1 to 0. */
  lowered: number[];
  /** The ones here after the move: a multiple of the modulus, but for the last column of a misère endgame. */
  onesAfter: number;
}
