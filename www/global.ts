// What a page's own scripts find as `nimsum`.
import { describeRules } from "../js/api/games.js";
import type { AnyRules, Whole } from "../js/api/types.js";
import * as shorthands from "../js/generated/shorthands.js";
import { explain, NimError, parsePiles, play, solve, winningMoves } from "../js/index.js";
import { positionSettings, queryOf } from "./state/settings.js";

/** The query that opens index.html or embed.html on this position. */
const toQuery = (rules: AnyRules, piles: readonly Whole[]) =>
  queryOf(positionSettings(describeRules(rules), piles));

export function defineGlobal(init: () => Promise<void>): void {
  Object.assign(globalThis, {
    nimsum: { ...shorthands, init, solve, explain, winningMoves, play, parsePiles, toQuery, NimError },
  });
}
