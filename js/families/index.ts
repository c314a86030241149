import { GAMES } from "../generated/games.js";
import { readGame } from "../input/rules.js";
import type { About } from "../types/internal.js";
import type { Rules } from "../types/public.js";
import type { GameFamily } from "./family.js";
import { fibonacciFamily } from "./fibonacci.js";
import { pileFamily } from "./piles.js";
import { wythoffFamily } from "./wythoff.js";

const FAMILIES: Record<About["family"], GameFamily> = {
  piles: pileFamily,
  moore: pileFamily,
  stairs: pileFamily,
  values: pileFamily,
  wild: pileFamily,
  custom: pileFamily,
  wythoff: wythoffFamily,
  fibonacci: fibonacciFamily,
};

export const familyOfRules = (rules: Rules): GameFamily => FAMILIES[GAMES[readGame(rules)].family];
