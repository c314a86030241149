import { countMoves, winningMoves } from "../../js/index.js";
import { type Analysis, attempt, type BigMove, entersEndgame } from "./analysis.js";
import { Memo } from "./memo.js";

const LISTED = 100;
/** A Nim-k move may change thousands of piles, and then fewer moves are listed. */
const LISTED_CHANGES = 10_000;

const spelling = (move: BigMove) => move.map(({ pile, to }) => `${pile}:${to}`).join();

/** The winning moves that the reader steps through, as "Show a winning move" or as a hint. */
export class Suggestions {
  shown = false;
  index = 0;
  readonly #list = new Memo<{ moves: BigMove[]; count: bigint | null }>();
  readonly #endgame = new Memo<boolean>();

  /** The solver's own move comes first. `count` is null if there may be more than could be counted. */
  list(analysis: Analysis) {
    return this.#list.get([analysis], () => {
      const { rules, piles, move, budget } = analysis;
      if (!move) return { moves: [], count: 0n };
      const limit = Math.min(LISTED, Math.ceil(LISTED_CHANGES / move.length));
      const listed = attempt(() => winningMoves(rules, piles, { limit, budget }));
      const others = listed?.filter((other) => spelling(other) !== spelling(move)) ?? [];
      const count =
        listed && listed.length < limit
          ? BigInt(listed.length)
          : attempt(() => countMoves(rules, piles, { budget }).winning);
      return { moves: [move, ...others], count };
    });
  }

  current(analysis: Analysis): BigMove | null {
    if (!this.shown) return null;
    return this.index === 0 ? analysis.move : (this.list(analysis).moves[this.index] ?? null);
  }

  /** It takes a second solve, so it is not asked again on every redraw. */
  entersEndgame(analysis: Analysis, move: BigMove): boolean {
    return this.#endgame.get([analysis, move], () => entersEndgame(analysis, move));
  }

  step(analysis: Analysis, by: number): void {
    const { length } = this.list(analysis).moves;
    this.index = (this.index + by + length) % length;
  }
}
