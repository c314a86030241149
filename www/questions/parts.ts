// A sum's parts, each on its own.

import { writePosition } from "../../js/solver/positions.js";
import type { Described } from "../../js/types/internal.js";
import { analyse, partsAt } from "../state/analysis.js";
import type { Board } from "../state/scene.js";
import { quick } from "./question.js";

/** The text of each part's position. */
export const partTexts = quick((board: Board) =>
  partsAt(board).map(({ rules, position }) => writePosition(rules, position) || "[]"),
);

/** A part's own table in normal play. */
export const partTableOf = quick(({ rules, position }: Described, budget: number) =>
  analyse({ rules, position }, budget),
);
