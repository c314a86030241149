// The entry of nimsum/element.

import { inlineSolver } from "../js/wasm/source.js";
import { defineWhole } from "./host/whole.js";

defineWhole(inlineSolver);

export { NimGame } from "./host/element.js";
