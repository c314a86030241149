import { boardStyles } from "./board.js";
import { controlStyles } from "./controls.js";
import { foldStyles } from "./folds.js";
import { frameStyles } from "./frame.js";
import { stoneStyles } from "./stones.js";

/** For a first table. The other pieces bring their own. */
export const styles = [frameStyles, controlStyles, boardStyles, stoneStyles, foldStyles];
