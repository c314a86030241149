// The winning moves that the reader turns through.

import { countMoves } from "../../js/solver/moves.js";
import { winningMoveAt } from "../../js/solver/working.js";
import { type Analysis, PAUSE } from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";
import type { Moment } from "./state.js";

type Chosen = Moment["chosen"];

/** Null if there are more than can be counted at once. */
export const countWinning = remembered(({ rules, position, budget }: Analysis) =>
  attempt(() => countMoves(rules, position, { budget }).winning),
);

export const placeOf = (chosen: Chosen) => (chosen ? chosen.place : 0n);

/** The next winning move, or the one before; past either end, the one at the other. Null if it is out of reach. */
export function neighbour(analysis: Analysis, chosen: Chosen, by: 1 | -1): Chosen {
  const [count, here] = [countWinning(analysis), placeOf(chosen)];
  const next = here === null ? 0n : here + BigInt(by);
  const place = count ? (next + count) % count : next;
  const move = attempt(() => winningMoveAt(analysis.rules, analysis.position, place, { budget: PAUSE }));
  if (move) return { move, place };
  return by > 0 && analysis.move ? { move: analysis.move, place: 0n } : null;
}
