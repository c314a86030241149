export { findCounterexample, formats, judge } from "./api/contest.js";
export { NimError } from "./api/errors.js";
export { countMoves, isLegal, legalMoves, play, randomMove, winningMoves } from "./api/moves.js";
export { chanceAgainstRandom, odds } from "./api/odds.js";
export { parsePiles } from "./api/parse.js";
export { prepare } from "./api/prepare.js";
export type { ErrorCode, ErrorParams, Reason } from "./api/reasons.js";
export {
  antiNim,
  explain,
  nim,
  nimK,
  solve,
  split,
  staircase,
  subtraction,
  takeAndBreak,
} from "./api/solve.js";
export type * from "./api/types.js";
export { grundyValues, period } from "./api/values.js";
export { render } from "./figures/render.js";
export { init } from "./wasm/engine.js";
