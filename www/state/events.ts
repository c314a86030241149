// What the page's scripts are told, as the difference between two states.
import type { NimGameEvents } from "../element-api.js";
import { type BigMove, publicSizes } from "./analysis.js";
import { type Scene, sceneOf } from "./scene.js";
import { settingsOf } from "./settings.js";
import type { State } from "./state.js";

type Details = Omit<NimGameEvents, "nim-error"> & { "nim-error": { error: unknown } };
export type Told = { [Name in keyof Details]: [Name, Details[Name]] }[keyof Details];

const publicMove = (move: BigMove) => move.map(({ pile, to }) => ({ pile, to: publicSizes(to) }));

const errorOf = ({ notice }: Scene) => (notice?.kind === "refused" ? notice : null);

function settingsIn(state: State) {
  const scene = sceneOf(state);
  return state.isTouched && !scene.isStale && scene.board
    ? settingsOf({ ...scene, board: scene.board })
    : null;
}

export function eventsBetween(before: State, after: State): Told[] {
  const [was, now] = [sceneOf(before), sceneOf(after)];
  const events: Told[] = [];
  // A fair game keeps the outcome from its players, but not from the page.
  const outcome = after.sheet.game?.analysis.outcome;
  if (now.board && outcome && (now.board !== was.board || (was.isStale && !now.isStale))) {
    const { rules, piles } = now.board;
    if (now.made) {
      const [move, { player }] = [publicMove(now.made.move), now.made];
      events.push(["nim-move", { move, player, piles: publicSizes(piles), winning: outcome === "lose" }]);
    }
    events.push(["nim-change", { rules: { ...rules }, piles: publicSizes(piles), outcome }]);
  }
  const attempt = now.quiz?.attempt;
  // Redo may bring an answer back, but only a move or a press gives one.
  if (now.quiz && attempt && !was.quiz?.attempt && (now.made || !attempt.move)) {
    const move = attempt.move && publicMove(attempt.move);
    events.push(["nim-answer", { correct: attempt.isRight, move, piles: publicSizes(now.quiz.asked) }]);
  }
  const [failure, earlier] = [errorOf(now), errorOf(was)];
  if (failure && (!earlier || failure.error !== earlier.error))
    events.push(["nim-error", { error: failure.error }]);

  const [settings, known] = [settingsIn(after), settingsIn(before)];
  const isKnown =
    settings?.length === known?.length &&
    settings?.every(([name, value], at) => name === known?.[at]?.[0] && value === known[at][1]);
  if (settings && !isKnown) events.push(["nim-state", { attributes: Object.fromEntries(settings) }]);
  return events;
}
