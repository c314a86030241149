// What a move does to a pile's stones. The screen and every export draw this.

import type { About, TableRow, Words } from "../types/internal.js";
import { termsIn } from "../types/reading.js";

/** A larger pile is drawn as a bar, and its moves are typed. */
export const MOST_STONES = 40;

/** Stones that share a fate. */
export interface Run {
  stones: number;
  fate: "kept" | "taken" | "arriving";
  /** Whether another pile starts here. */
  isApart?: boolean;
}

export const stonesIn = (runs: Run[]) => runs.reduce((sum, { stones }) => sum + stones, 0);

/** `left` is the part that comes first. */
export function runsOf(
  { replacesPiles }: About,
  size: bigint,
  parts: Words = [size],
  left = parts[0] ?? 0n,
): Run[] {
  const run = (stones: bigint, fate: Run["fate"], isApart = false): Run => ({
    stones: Number(stones),
    fate,
    isApart,
  });
  const others = parts.filter((_, place) => place !== parts.indexOf(left));
  const taken = others.reduce((gone, part) => gone - part, size - left);
  // Parts that hold more than their pile did are new piles, and no pieces of it.
  const isReplaced = parts.length > 1 && (replacesPiles || taken < 0n);
  const runs = isReplaced
    ? [run(size, "taken"), ...[left, ...others].map((part) => run(part, "arriving", true))]
    : taken < 0n
      ? [run(size, "kept"), run(-taken, "arriving")]
      : [
          run(left, "kept"),
          run(taken, "taken"),
          ...others.map((part, at) => run(part, "kept", at > 0 || !taken)),
        ];
  return runs.filter(({ stones }) => stones > 0);
}

/** A sign for each stone. A move that adds stones is written before and after. */
export function stoneSigns(runs: Run[], kept = "●", taken = "○"): string {
  const signs = (without?: Run["fate"]) =>
    runs
      .filter(({ fate }) => fate !== without)
      .map(
        ({ stones, fate, isApart }) =>
          (isApart ? " " : "") + (fate === "taken" ? taken : kept).repeat(stones),
      )
      .join("")
      .trim();
  return runs.some(({ fate }) => fate === "arriving")
    ? `${signs("arriving")} → ${signs("taken")}`.trim()
    : signs();
}

/** Where a pile's stones are its value, or all but the first few are, each column's group starts at one of these. */
export function groupStarts({ size, value, digits }: TableRow, weights: bigint[]): number[] {
  let start = size - value;
  return termsIn(digits, weights).map((term) => {
    start += term;
    return Number(start - term);
  });
}
