// What an author may choose for a post to show, and the attributes that show it.
import { USUAL_LAST_SIZE } from "../../js/api/tabulate.js";
import { programOf, type Sizes } from "../state/analysis.js";
import type { BoardScene } from "../state/scene.js";
import {
  lineSettings,
  moveSetting,
  namingSettings,
  positionSettings,
  type Setting,
  settingsOf,
  used,
} from "../state/settings.js";
import type { Subject } from "../state/state.js";

/** Those that are hidden from the reader are hidden here too. */
export const subjectsIn = ({ answer, record, board }: BoardScene): Record<Subject, boolean> => ({
  whole: true,
  table: !!answer,
  stones: true,
  quiz: true,
  replay: record.length > 0,
  values: !!answer && board.about.playsApart,
  graph: !!answer,
});

export const subjectOf = (scene: BoardScene): Subject =>
  subjectsIn(scene)[scene.looking.subject] ? scene.looking.subject : "whole";

export const sharedUpTo = ({ looking, upTo }: BoardScene) =>
  looking.sharedUpTo ?? `${upTo ?? USUAL_LAST_SIZE}`;

/** An exercise is shared as its preview has it, and as it was asked if it has been answered. */
export function pilesFor(subject: Subject, scene: BoardScene): Sizes {
  const [{ quiz, board }, drawn] = [scene, scene.looking.sharedExercise];
  if (subject !== "quiz") return board.piles;
  return drawn?.beside === board.piles && subjectOf(scene) === "quiz"
    ? drawn.piles
    : (quiz?.asked ?? board.piles);
}

/** Null for rules that are a function. */
export function settingsFor(subject: Subject, scene: BoardScene, upTo: number): Setting[] | null {
  const { board, record } = scene;
  if (subject === "whole" || programOf(board.rules)) return settingsOf(scene);
  const game =
    subject === "replay"
      ? lineSettings(board, record)
      : positionSettings(board.about, pilesFor(subject, scene));
  const own = {
    table: [...moveSetting(scene), ...used({ show: "table verdict" })],
    stones: used({ show: "stones" }),
    quiz: used({ quiz: true, show: board.about.hasValues ? "stones values why" : "stones why" }),
    replay: used({ show: "table verdict" }),
    values: used({ upto: `${upTo}`, show: "values" }),
    graph: used({ show: "graph" }),
  }[subject];
  return [...game, ...namingSettings(scene), ...own];
}
