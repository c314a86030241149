import { shareStyles } from "../share/panel.js";
import { boardStyles } from "./board.js";
import { controlStyles } from "./controls.js";
import { frameStyles } from "./frame.js";
import { lessonStyles } from "./lessons.js";
import { panelStyles } from "./panels.js";
import { queenStyles } from "./queen.js";
import { stoneStyles } from "./stones.js";

export const styles = [
  frameStyles,
  controlStyles,
  boardStyles,
  stoneStyles,
  panelStyles,
  queenStyles,
  lessonStyles,
  shareStyles,
];
