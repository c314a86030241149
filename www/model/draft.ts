import { checkPiles, completeMove, pileMoves } from "../../js/study.js";
import { breaksPiles } from "../../js/traits.js";
import { type Analysis, attempt, type BigMove } from "./analysis.js";

/** A larger pile is drawn as a bar, and its moves are typed. */
export const MOST_STONES = 40;
/** Every split of the largest pile that is drawn as stones. */
const MOST_MOVES = (MOST_STONES * (MOST_STONES + 1)) / 2;
const MOVES_BESIDE_A_BAR = 6;

/** A move on screen. `left` is the part that the reader pointed at, which is drawn first. */
export interface Drawn {
  move: BigMove;
  left?: bigint;
}

export const partsOf = (move: BigMove, pile: number) => move.find((change) => change.pile === pile)?.to;

/** The move that a player is putting together in one position. It only ever holds legal moves. */
export class Draft {
  /** The piles chosen so far, where one turn may take from several. */
  staged: BigMove = [];
  /** The move under the pointer or the focus. */
  pointed: Drawn | null = null;
  /** The pile whose moves are listed, with the stone that was chosen in it, if it has stones. */
  open: { pile: number; left?: bigint } | null = null;
  typed = "";
  readonly #analysis: Analysis;
  readonly #moves = new Map<number, BigMove[]>();

  constructor(analysis: Analysis) {
    this.#analysis = analysis;
  }

  /** Whether a turn needs confirming, because it may go on to other piles. */
  get takesSeveral(): boolean {
    return (this.#analysis.about.k ?? 1) > 1;
  }

  get drawn(): Drawn | null {
    const typed = this.typedMove;
    const move = typed ? this.joined(typed) : this.staged;
    return this.pointed ?? (move.length > 0 ? { move } : null);
  }

  /** The legal moves in this pile, given the piles already staged. */
  movesIn(pile: number): BigMove[] {
    let moves = this.#moves.get(pile);
    if (!moves) {
      const { rules, piles } = this.#analysis;
      const limit = (piles[pile] ?? 0n) > MOST_STONES ? MOVES_BESIDE_A_BAR : MOST_MOVES;
      moves = attempt(() => pileMoves(rules, piles, pile, { limit })) ?? [];
      const [first] = moves;
      if (first && this.staged.length > 0 && !completeMove(rules, piles, this.joined(first))) moves = [];
      this.#moves.set(pile, moves);
    }
    return moves;
  }

  /** The moves that a stone stands for: those that leave the stones to its left as a pile. */
  movesAt(pile: number, left: bigint): BigMove[] {
    const fromEitherEnd = breaksPiles(this.#analysis.about.game);
    return this.movesIn(pile).filter((move) => {
      const parts = partsOf(move, pile) ?? [];
      return parts.includes(left) || (fromEitherEnd && left === 0n && parts.length < 2);
    });
  }

  /** The typed sizes as a move in the open pile, if that is legal. */
  get typedMove(): BigMove | null {
    const { rules, piles } = this.#analysis;
    const pile = this.open?.pile;
    if (pile === undefined || !this.typed.trim()) return null;
    return attempt(() => completeMove(rules, piles, [{ pile, to: checkPiles(rules, this.typed) }]));
  }

  joined(move: BigMove): BigMove {
    const others = this.staged.filter(({ pile }) => !partsOf(move, pile));
    return [...others, ...move].sort((a, b) => a.pile - b.pile);
  }

  isStaged(move: BigMove): boolean {
    return move.every(({ pile, to }) => partsOf(this.staged, pile)?.[0] === to[0]);
  }

  /** Adds one pile's change to the turn, or takes it back if it is there already. */
  toggle(move: BigMove): void {
    this.stage(
      this.isStaged(move) ? this.staged.filter(({ pile }) => !partsOf(move, pile)) : this.joined(move),
    );
  }

  stage(move: BigMove): void {
    this.staged = move;
    this.#moves.clear();
    this.list(null);
  }

  list(open: Draft["open"]): void {
    this.open = open;
    this.typed = "";
    this.pointed = null;
  }
}
