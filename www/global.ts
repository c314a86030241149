// What a page's own scripts find as `nimsum`.
import { describeRules } from "../js/api/games.js";
import type { Piles, Rules } from "../js/api/types.js";
import { checkPiles } from "../js/api/working.js";
import * as shorthands from "../js/generated/shorthands.js";
import { explain, NimError, parsePiles, play, solve, winningMoves } from "../js/index.js";
import { programOf } from "./state/analysis.js";
import { positionSettings, queryOf } from "./state/settings.js";

/** The query that opens index.html or embed.html on this position. */
function toQuery(rules: Rules, piles: Piles | string): string {
  const about = describeRules(rules);
  if (programOf(rules)) throw new NimError("function-rule", { name: "moves" });
  return queryOf(positionSettings(about, checkPiles(rules, piles)));
}

export function defineGlobal(init: () => Promise<void>): void {
  Object.assign(globalThis, {
    nimsum: { ...shorthands, init, solve, explain, winningMoves, play, parsePiles, toQuery, NimError },
  });
}
