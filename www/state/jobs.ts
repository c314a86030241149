// How a line becomes the game on screen: it is asked for, solved outside `update`, and arrives.

import type { Setup } from "../../js/types/internal.js";
import type { Analysis } from "./analysis.js";
import { positionAt, sourceAt } from "./line.js";
import { playerAt } from "./players.js";
import {
  type Cause,
  type Job,
  type Line,
  NEW_MOMENT,
  NO_COLUMNS,
  type State,
  withLooking,
  withSnapshot,
} from "./state.js";

/** The turns that a job must solve: those that have no outcome yet, and the one to show. */
const turnsToSolve = ({ turns, at }: Line) =>
  turns.flatMap(({ outcome }, turn) => (!outcome || turn === at ? [turn] : []));

export const setupsToSolve = ({ line }: Job): Setup[] =>
  turnsToSolve(line).map((turn) => ({ rules: line.rules, position: positionAt(line, turn) }));

export const jobInHand = ({ snapshot: { unsettled } }: State) =>
  unsettled?.kind === "working" ? unsettled.job : null;

/** Forgets what belonged to the turn that is left. A hint is for one turn. */
export function leaveTurn(state: State): State {
  const isSuggesting = state.isSuggesting && !state.opponent;
  return withLooking(
    { ...state, moment: NEW_MOMENT, isSuggesting },
    { keptColumns: NO_COLUMNS, filled: null, labelled: null, graphFrom: null },
  );
}

export function work(state: State, job: Job): State {
  return withSnapshot(state, {
    unsettled: { kind: "working", cause: job.cause, job, progress: { done: 0, total: 1 } },
  });
}

/** The fields turn to the line at once, so the game on screen is marked as stale until it is solved. */
export function goTo(state: State, line: Line, cause: Cause): State {
  return work(withSnapshot(leaveTurn(state), { source: sourceAt(line), isBlank: false }), { line, cause });
}

export function refuse(state: State, error: unknown, cause: Cause): State {
  return withSnapshot(leaveTurn(state), { unsettled: { kind: "refused", cause, error } });
}

/** `analyses` answer `setupsToSolve`, in order. */
export function arrive(
  state: State,
  { line, cause, opponentStarts = state.snapshot.opponentStarts }: Job,
  analyses: Analysis[],
): State {
  const solved = new Map(turnsToSolve(line).map((turn, index) => [turn, analyses[index]]));
  const turns = line.turns.map((turn, at) => ({ ...turn, outcome: turn.outcome ?? solved.get(at)?.outcome }));
  const [analysis, move] = [solved.get(line.at), turns[line.at]?.move];
  if (!analysis) return state;
  const made =
    cause === "move" && move
      ? {
          move,
          player: playerAt(state, line.at - 1),
          from: positionAt(line, line.at - 1),
          left: line.turns[line.at]?.left,
        }
      : null;
  const moment = { ...NEW_MOMENT, made, isRevisit: cause === "revisit" };
  return withSnapshot(
    { ...state, moment },
    {
      game: { ...line, turns, analysis, isReplay: line.isReplay && !state.opponent },
      unsettled: null,
      opponentStarts,
    },
  );
}
