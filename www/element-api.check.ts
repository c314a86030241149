// Compiles only while the element keeps to its published types.
import type * as Real from "./host/element.js";
import type * as Published from "./types/element-api.js";

type Keeps<Promised, Actual extends Promised> = Actual;

export type Check = Keeps<Published.NimGame, Real.NimGame>;
