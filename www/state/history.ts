// Undo and Redo. They go through the moves of the game, and then through the edits that led to it.
import { goTo, leaveTurn } from "./jobs.js";
import { sourceAt } from "./line.js";
import { playerAt } from "./players.js";
import { type Game, type Snapshot, type State, settledGame, withoutLine } from "./state.js";

const MOST_SNAPSHOTS = 100;

/** An edit gives up the moves that were undone, so that Redo leads to the edit. */
const withoutUndone = (game: Game): Game =>
  game.isReplay ? game : { ...game, turns: game.turns.slice(0, game.at + 1) };

/** Keeps the snapshot for Undo, before something replaces it. */
export function keep(state: State): State {
  const { snapshot, past } = state;
  const { game } = snapshot;
  if (!game) return state;
  return {
    ...state,
    past: [...past.slice(-MOST_SNAPSHOTS), { ...snapshot, game: withoutUndone(game) }],
    future: [],
  };
}

/** The turn that Undo or Redo leads to. Undo never stops at the computer's, as it would only move again. */
function turnAway(state: State, by: 1 | -1): number | null {
  const game = settledGame(state);
  // In a replay, the reader's own changes come before its steps.
  const hasChanges = game?.isReplay && (by < 0 ? state.past : state.future).length > 0;
  if (!game?.turns[game.at + by] || hasChanges) return null;
  const turn = game.at + (playerAt(state, game.at + by) === "computer" ? 2 * by : by);
  return turn < 0 ? null : Math.min(turn, game.turns.length - 1);
}

const open = (state: State, snapshot: Snapshot): State =>
  leaveTurn({ ...state, snapshot, given: withoutLine(state) });

/** Whether Undo only gives up what the fields ask for, and turns them back to the game on screen. */
function onlyWithdraws({ snapshot: { unsettled, game }, past }: State): boolean {
  return !!game && !!unsettled && (!["edit", "page"].includes(unsettled.cause) || past.length === 0);
}

export const canUndo = (state: State) =>
  onlyWithdraws(state) || turnAway(state, -1) !== null || state.past.length > 0;

export const canRedo = (state: State) => turnAway(state, 1) !== null || state.future.length > 0;

export function undo(state: State): State {
  const { snapshot, past, future } = state;
  const [{ game }, turn, earlier] = [snapshot, turnAway(state, -1), past.at(-1)];
  if (game && turn !== null) return goTo(state, { ...game, at: turn }, "step");
  if (game && onlyWithdraws(state)) {
    const withdrawn = { ...snapshot, source: sourceAt(game), isBlank: false, unsettled: null };
    if (snapshot.unsettled?.cause !== "edit") return open(state, withdrawn);
    return open({ ...state, future: [snapshot] }, { ...withdrawn, game: withoutUndone(game) });
  }
  return earlier
    ? open({ ...state, past: past.slice(0, -1), future: [snapshot, ...future] }, earlier)
    : state;
}

export function redo(state: State): State {
  const { snapshot, past } = state;
  const [turn, [later, ...future]] = [turnAway(state, 1), state.future];
  if (snapshot.game && turn !== null) return goTo(state, { ...snapshot.game, at: turn }, "step");
  return later ? open({ ...state, past: [...past, snapshot], future }, later) : state;
}
