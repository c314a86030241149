import { moore } from "./moore.js";
import { piles } from "./piles.js";
import { stairs } from "./stairs.js";
import { values } from "./values.js";

/** The families that every widget has. The split build loads the others when a game needs one. */
export const basicFamilies = { piles, moore, stairs, values };
