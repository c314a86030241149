import type { ReactiveController, ReactiveControllerHost } from "lit";
import { legalMoves, randomMove } from "../../js/index.js";
import { computerMove } from "../../js/study.js";
import type { Outcome } from "../../js/types.js";
import { type Analysis, attempt, type BigMove, PAUSE, pilesAfter } from "./analysis.js";
import type { Explorer } from "./explorer.js";

export const OPPONENTS = ["perfect", "random", "human"] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** "reader" makes the moves outside a game. */
export type Player = "reader" | "you" | "computer" | "first" | "second";

interface Turn {
  piles: readonly bigint[];
  outcome: Outcome;
  /** The move that led here. */
  move?: BigMove;
}

/** The computer waits, then shows its move before making it, so that the eye can follow. */
const THINK_MS = 250;
const SHOW_MS = 650;
/** Before opening it waits longer, as the reader may still be typing the piles. */
const OPENING_MS = 1000;
/** Enough to find a trap in a small position, and too little to be felt. */
const THINKING_BUDGET = 0.01;

/** The moves made since the last edit, and whose turn it is. */
export class Match implements ReactiveController {
  /** Null while the reader only explores. */
  opponent: Opponent | null = null;
  opponentStarts = false;
  tableHidden = false;
  /** The computer's move, while it is being shown. */
  intended: BigMove | null = null;
  /** Whether the player to move has no move. */
  over = false;
  #turns: Turn[] = [];
  #at = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #explorer: Explorer;
  readonly #moved: (move: BigMove, player: Player) => void;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    explorer: Explorer,
    moved: (move: BigMove, player: Player) => void,
  ) {
    this.#host = host;
    this.#explorer = explorer;
    this.#moved = moved;
    host.addController(this);
  }

  playerAt(turn: number): Player {
    if (!this.opponent) return "reader";
    const opponents = (turn % 2 === 0) === this.opponentStarts;
    if (this.opponent === "human") return opponents ? "second" : "first";
    return opponents ? "computer" : "you";
  }

  get player(): Player {
    return this.playerAt(this.#at);
  }

  /** Whether a person may choose a move now. */
  get awaitsMove(): boolean {
    return !!this.opponent && !this.over && this.player !== "computer" && this.#explorer.settled;
  }

  /** Who wins with perfect play from here, or has won. */
  get favourite(): Player {
    return this.playerAt(this.#at + (this.#turns[this.#at]?.outcome === "win" ? 0 : 1));
  }

  get lastMove() {
    const move = this.#turns[this.#at]?.move;
    const before = this.#turns[this.#at - 1];
    return move && before ? { move, piles: before.piles, player: this.playerAt(this.#at - 1) } : null;
  }

  /** The latest turn at which a person could win, and moved to where the other side can. */
  get blunder(): number | null {
    for (let turn = this.#at - 1; turn >= 0; turn--) {
      const threw = this.#turns[turn]?.outcome === "win" && this.#turns[turn + 1]?.outcome === "win";
      if (threw && this.playerAt(turn) !== "computer") return turn;
    }
    return null;
  }

  /** Where undo leads: never to the computer's turn, as it would only move again. */
  get undoTurn(): number | null {
    const turn = this.#at - (this.playerAt(this.#at - 1) === "computer" ? 2 : 1);
    return turn < 0 ? null : turn;
  }

  get redoTurn(): number | null {
    const last = this.#turns.length - 1;
    if (this.#at >= last) return null;
    return Math.min(last, this.#at + (this.playerAt(this.#at + 1) === "computer" ? 2 : 1));
  }

  /** Starts afresh from this position. */
  reset(analysis: Analysis): void {
    this.#turns = [{ piles: analysis.piles, outcome: analysis.outcome }];
    this.#arrive(0, analysis);
  }

  /** Starts or leaves a game, from the position on screen. */
  begin(opponent: Opponent | null): void {
    this.opponent = opponent;
    if (this.#explorer.analysis) this.reset(this.#explorer.analysis);
  }

  /** A finished game has nothing left to explore, so it goes back to its start. */
  leave(): void {
    if (this.over) this.goTo(0, () => this.begin(null));
    else this.begin(null);
  }

  /** Changes the opponent in the middle of a game. */
  face(opponent: Opponent): void {
    this.opponent = opponent;
    this.#stopComputer();
    this.#host.requestUpdate();
  }

  restart(opponentStarts = this.opponentStarts): void {
    this.opponentStarts = opponentStarts;
    this.#turns.length = 1;
    this.goTo(0);
  }

  goTo(turn: number, arrived?: () => void): void {
    const piles = this.#turns[turn]?.piles;
    if (!piles) return;
    this.#stopComputer();
    this.#explorer.visit(piles, (analysis) => {
      this.#arrive(turn, analysis);
      arrived?.();
    });
  }

  play(move: BigMove): void {
    const before = this.#explorer.analysis;
    if (!before) return;
    const { player } = this;
    let piles: bigint[];
    try {
      piles = pilesAfter(before, move);
    } catch (error) {
      this.#explorer.fail(error);
      return;
    }
    this.#explorer.visit(piles, (analysis) => {
      this.#turns.splice(this.#at + 1, Infinity, { piles, outcome: analysis.outcome, move });
      this.#arrive(this.#at + 1, analysis);
      this.#moved(move, player);
    });
  }

  hostUpdated(): void {
    const { analysis, settled } = this.#explorer;
    const due = analysis && settled && this.player === "computer" && !this.over && this.#host.isConnected;
    if (!due) this.#stopComputer();
    else this.#timer ??= setTimeout(() => this.#showComputerMove(analysis), this.#at ? THINK_MS : OPENING_MS);
  }

  hostDisconnected(): void {
    this.#stopComputer();
  }

  #arrive(turn: number, analysis: Analysis): void {
    this.#stopComputer();
    this.#at = turn;
    this.over = !analysis.move && attempt(() => firstMove(analysis)) === undefined;
    this.#host.requestUpdate();
  }

  #showComputerMove(analysis: Analysis): void {
    const { rules, piles } = analysis;
    const options = { budget: Math.max(THINKING_BUDGET, analysis.budget) };
    const choose = this.opponent === "random" ? randomMove : computerMove;
    const move =
      attempt(() => choose(rules, piles, options) as BigMove | null) ??
      analysis.move ??
      attempt(() => firstMove(analysis));
    if (!move) return;
    this.intended = move;
    this.#timer = setTimeout(() => this.play(move), SHOW_MS);
    this.#host.requestUpdate();
  }

  #stopComputer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.intended = null;
  }
}

const firstMove = ({ rules, piles }: Analysis) => legalMoves(rules, piles, { limit: 1, budget: PAUSE })[0];
