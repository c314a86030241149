import type { About } from "../../js/api/games.js";
import { depth } from "../pieces/index.js";
import type { Family } from "./family.js";
import { moore } from "./moore.js";
import { piles } from "./piles.js";
import { stairs } from "./stairs.js";

const first = { piles, moore, stairs };

/** Whether the split build's core, and its solver, have this family's games. */
export const isInCore = (family: About["family"]): family is keyof typeof first => family in first;

export const familyOf = ({ family }: About): Family =>
  isInCore(family) ? first[family] : depth().families[family];
