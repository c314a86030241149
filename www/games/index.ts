import type { About } from "../../js/api/games.js";
import type { Family } from "./family.js";
import { fibonacci } from "./fibonacci.js";
import { moore } from "./moore.js";
import { piles } from "./piles.js";
import { stairs } from "./stairs.js";
import { values } from "./values.js";
import { wythoff } from "./wythoff.js";

const FAMILIES: Record<About["family"], Family> = { piles, moore, stairs, values, wythoff, fibonacci };

export const familyOf = ({ family }: About): Family => FAMILIES[family];
