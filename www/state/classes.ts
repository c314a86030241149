// The classes of a misère game that Grundy values do not decide.
import { classesOf } from "../../js/api/working.js";
import { type Analysis, type BigMove, pilesAfter } from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";

const LETTERS = 26;

/** A to Z and then AA, so that a class is never taken for a value or a size. */
export const className = (index: number): string =>
  (index < LETTERS ? "" : className(Math.floor(index / LETTERS) - 1)) +
  String.fromCharCode(65 + (index % LETTERS));

/** Later work may number the classes anew, so the position, that after a move and a run of sizes get theirs in one answer. */
export const classesAt = remembered(
  ({ rules, piles, decidedBy }: Analysis, move: BigMove | null, first: bigint, length: number) => {
    if (decidedBy !== "search") return null;
    const sizes = Array.from({ length }, (_, index) => first + BigInt(index));
    return attempt(() => classesOf(rules, piles, move ? pilesAfter({ rules, piles }, move) : piles, sizes));
  },
);
