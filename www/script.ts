// The entry of dist/nim-game.js. tools/bundle.js wraps it in a guard against a second load.
import "./element.js";
import { describeRules } from "../js/api/games.js";
import type { AnyRules, Whole } from "../js/api/types.js";
import * as shorthands from "../js/generated/shorthands.js";
import { explain, init, NimError, parsePiles, play, solve, winningMoves } from "../js/index.js";
import { hosting } from "./share/hosting.js";
import { positionSettings, queryOf } from "./state/settings.js";

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  hosting.script = script.src;
  hosting.hasSite = script.hasAttribute("data-site");
}

/** The query that opens index.html or embed.html on this position. */
const toQuery = (rules: AnyRules, piles: readonly Whole[]) =>
  queryOf(positionSettings(describeRules(rules), piles));

Object.assign(globalThis, {
  nimsum: { ...shorthands, init, solve, explain, winningMoves, play, parsePiles, toQuery, NimError },
});
