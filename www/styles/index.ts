import { boardStyles } from "./board.js";
import { controlStyles } from "./controls.js";
import { foldStyles } from "./folds.js";
import { frameStyles } from "./frame.js";
import { lessonStyles } from "./lessons.js";
import { panelStyles } from "./panels.js";
import { stoneStyles } from "./stones.js";

/** Share and the games beyond the basic ones bring their own. */
export const styles = [
  frameStyles,
  controlStyles,
  boardStyles,
  stoneStyles,
  foldStyles,
  panelStyles,
  lessonStyles,
];
