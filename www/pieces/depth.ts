// All that lies beyond a first table, but for Share.
import { fibonacci } from "../games/fibonacci.js";
import { values } from "../games/values.js";
import { wythoff } from "../games/wythoff.js";
import { lessonStyles } from "../styles/lessons.js";
import { panelStyles } from "../styles/panels.js";
import { queenStyles } from "../styles/queen.js";

export { proofOfFamily } from "../games/proofs.js";
export { graph } from "../panels/graph.js";
export { OddsPanel } from "../panels/odds.js";
export { PlotPanel } from "../panels/plot.js";
export { strip } from "../panels/strip.js";
export { ValueTablePanel } from "../panels/value-table.js";
export { moveList, replayBar } from "../view/move-list.js";
export { barButton, choices, closeListOnEscape, stoneButton, stonesButton } from "../view/picking.js";
export { playedStage, playStatus, setup } from "../view/play.js";
export { namingOffer, ruleField, starters } from "../view/rule-field.js";

export const families = { values, wythoff, fibonacci };

export const styles = [panelStyles, queenStyles, lessonStyles];
