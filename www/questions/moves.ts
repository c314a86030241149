// The moves that a board offers.
import { MOST_STONES } from "../../js/figures/stones.js";
import { canonical } from "../../js/solver/positions.js";
import { losingMap, pileMoves } from "../../js/solver/working.js";
import type { BigMove, Setup, Words } from "../../js/types/internal.js";
import type { Rules } from "../../js/types/public.js";
import { FRAME, programOf } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { countWinning } from "../state/winning.js";
import { quick } from "./question.js";

/** Every split of the largest pile that is drawn as stones. */
const MOST_MOVES = (MOST_STONES * (MOST_STONES + 1)) / 2;
const MOVES_BESIDE_A_BAR = 6;

export interface Listed {
  moves: BigMove[];
  /** Whether a move here is typed, as they are too many or too slow to list. A few may be listed all the same. */
  isTyped: boolean;
}

/** The legal moves in this pile, given the piles already staged. */
export const movesIn = quick(({ rules, position: piles }: Setup, staged: BigMove, pile: number): Listed => {
  const most = (piles[pile] ?? 0n) > MOST_STONES ? MOVES_BESIDE_A_BAR : MOST_MOVES;
  // Every pile on screen asks, so only a function, which its page's author chose, may take long.
  const budget = programOf(rules) ? 1 : FRAME;
  const moves = attempt(() => pileMoves(rules, piles, pile, staged, { limit: most + 1, budget }));
  const isTyped = !moves || moves.length > most;
  return { moves: moves?.slice(0, isTyped ? MOVES_BESIDE_A_BAR : most) ?? [], isTyped };
});

export const winningCount = quick(countWinning);

/** The one spelling of a position, which leaves nothing unsaid. */
export const spelledOut = quick(({ rules, position }: Setup) => canonical(rules, position));

export const lostAround = quick(
  (rules: Rules, piles: Words, across: number, up: number, size: number, left: bigint, bottom: bigint) => {
    const corner = piles.map((stones, pile) => (pile === across ? left : pile === up ? bottom : stones));
    return losingMap(rules, corner, { across, up, size, budget: FRAME });
  },
);
