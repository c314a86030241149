// Compiles only while the element keeps to its published types.
import type * as Real from "./element.js";
import type * as Published from "./element-api.js";

type Keeps<Promised, Actual extends Promised> = Actual;

export type Check = Keeps<Published.NimGame, Real.NimGame>;
