// The classes of a misère game that Grundy values do not decide.

import { positionAfter } from "../../js/solver/positions.js";
import { classesOf } from "../../js/solver/working.js";
import type { BigMove } from "../../js/types/internal.js";
import type { Analysis } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { quick } from "./question.js";

const LETTERS = 26;

/** A to Z and then AA, so that a class is never taken for a value or a size. */
export const className = (index: number): string =>
  (index < LETTERS ? "" : className(Math.floor(index / LETTERS) - 1)) +
  String.fromCharCode(65 + (index % LETTERS));

/** Later work may number the classes anew, so the position, that after a move and a run of sizes get theirs in one answer. */
export const classesAt = quick(
  ({ rules, position, decidedBy }: Analysis, move: BigMove | null, first: bigint, length: number) => {
    if (decidedBy !== "search") return null;
    const sizes = Array.from({ length }, (_, index) => first + BigInt(index));
    return attempt(() =>
      classesOf(rules, position, move ? positionAfter({ rules, position }, move) : position, sizes),
    );
  },
);
