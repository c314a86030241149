// The scene, written under the names that attributes and queries share. Opening those gives it back.

import type { About } from "../../js/api/games.js";
import type { Whole } from "../../js/api/types.js";
import { type BigMove, pilesAfter, programOf } from "./analysis.js";
import { attempt } from "./attempt.js";
import { writePosition } from "./line.js";
import { remembered } from "./memo.js";
import { type Board, type BoardScene, namedRules, type Scene } from "./scene.js";

export type Setting = [name: string, value: string];

const used = (settings: Record<string, unknown>) =>
  Object.entries(settings).flatMap(([name, value]): Setting[] => (value ? [[name, `${value}`]] : []));

/** One position, in plain decimals. */
export function positionSettings(rules: About, piles: readonly Whole[]): Setting[] {
  const { game, k, set, code, moves, ground, misere, isAlwaysMisere } = rules;
  return [
    ...used({ game, k, set, code, moves, ground, misere: misere && !isAlwaysMisere }),
    ["piles", piles.join(" ")],
  ];
}

const lineSettings = remembered(({ about }: Board, [start = [], ...steps]: Scene["line"]["positions"]) => [
  ...positionSettings(about, start),
  ...used({ line: steps.map((piles) => writePosition(piles)).join(" / ") }),
]);

const leftBy = remembered((board: Board, move: BigMove) =>
  attempt(() => writePosition(pilesAfter(board, move))),
);

/** Null for rules that are a function. */
export function settingsOf(scene: BoardScene): Setting[] | null {
  const { board, line, match, shown } = scene;
  if (programOf(board.rules)) return null;
  const { label, description } = namedRules(scene);
  return [
    ...lineSettings(board, line.positions),
    ...used({
      label,
      description,
      at: !match && line.at,
      // A hint in a fair game is for the player who asked.
      move: shown?.as === "winning" && !match?.isFair && leftBy(board, shown.move),
      opponent: match?.opponent,
      starter: ["computer", "second"].find((player) => player === match?.starter),
      fair: match?.isFair,
    }),
  ];
}

export const queryOf = (settings: Setting[]) => `?${new URLSearchParams(settings)}`;
