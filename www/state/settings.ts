// The scene, written under the names that attributes and queries share. Opening those gives it back.

import type { About } from "../../js/api/games.js";
import type { Whole } from "../../js/api/types.js";
import { type BigMove, pilesAfter, programOf, type Sizes } from "./analysis.js";
import { attempt } from "./attempt.js";
import { writePosition } from "./line.js";
import { remembered } from "./memo.js";
import { type Board, type BoardScene, namedRules } from "./scene.js";

export type Setting = [name: string, value: string];

export const used = (settings: Record<string, unknown>) =>
  Object.entries(settings).flatMap(([name, value]): Setting[] => (value ? [[name, `${value}`]] : []));

/** One position, in plain decimals. */
export function positionSettings(rules: About, piles: readonly Whole[]): Setting[] {
  const { game, k, set, code, moves, ground, misere, isAlwaysMisere } = rules;
  return [
    ...used({ game, k, set, code, moves, ground, misere: misere && !isAlwaysMisere }),
    ["piles", piles.join(" ")],
  ];
}

export const lineSettings = remembered(({ about }: Board, [start = [], ...steps]: readonly Sizes[]) => [
  ...positionSettings(about, start),
  ...used({ line: steps.map((piles) => writePosition(piles)).join(" / ") }),
]);

const leftBy = remembered((board: Board, move: BigMove) =>
  attempt(() => writePosition(pilesAfter(board, move))),
);

export function namingSettings(scene: BoardScene): Setting[] {
  const { label, description } = namedRules(scene);
  return used({ label, description });
}

/** The winning move on the board. A hint in a fair game or an exercise is for the player who asked. */
export const moveSetting = ({ board, answer, shown }: BoardScene) =>
  used({ move: answer && shown?.as === "winning" && leftBy(board, shown.move) });

/** Null for rules that are a function. An exercise is written unanswered. */
export function settingsOf(scene: BoardScene): Setting[] | null {
  const { board, line, match, quiz, upTo } = scene;
  if (programOf(board.rules)) return null;
  const upto = used({ upto: upTo?.toString() });
  if (quiz)
    return [
      ...positionSettings(board.about, quiz.asked),
      ...namingSettings(scene),
      ["quiz", "true"],
      ...upto,
    ];
  return [
    ...lineSettings(board, line.positions),
    ...namingSettings(scene),
    ...used({ at: !match && line.at }),
    ...moveSetting(scene),
    ...used({
      opponent: match?.opponent,
      starter: ["computer", "second"].find((player) => player === match?.starter),
      fair: match?.isFair,
    }),
    ...upto,
  ];
}

export const queryOf = (settings: Setting[]) => `?${new URLSearchParams(settings)}`;
