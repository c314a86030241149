// What a view must know of a game to lay it out.
import type { Game, Rules } from "./types.js";

/** `values`: the table shows Grundy values, and not the piles. `breaks`: a move may leave several piles. */
const TRAITS: Record<Game, { values?: true; breaks?: true }> = {
  nim: {},
  "anti-nim": {},
  "nim-k": {},
  staircase: {},
  subtraction: { values: true },
  split: { values: true, breaks: true },
  "take-and-break": { values: true, breaks: true },
  custom: { values: true, breaks: true },
};

export const hasValues = (game: Game): boolean => !!TRAITS[game].values;

export const breaksPiles = (game: Game): boolean => !!TRAITS[game].breaks;

/** Grundy values and the balance of columns belong to normal play, whichever convention is on screen. */
export const normalPlay = (rules: Rules): Rules =>
  rules.game === "anti-nim" ? { game: "nim" } : { ...rules, misere: false };
