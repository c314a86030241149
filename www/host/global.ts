// What a page's own scripts find as `nimsum`.

import { NimError } from "../../js/errors/nim-error.js";
import { wordsOf } from "../../js/families/registry.js";
import { SHORTHAND_NAMES } from "../../js/generated/games.js";
import { describeRules } from "../../js/solver/describe.js";
import { checkPosition } from "../../js/solver/positions.js";
import type { Position, Rules } from "../../js/types/public.js";
import { init } from "../../js/wasm/engine.js";
import { programOf } from "../state/analysis.js";
import { positionSettings, queryOf } from "../state/settings.js";
import { load, loaded } from "./library.js";

/** The query that opens index.html or embed.html on this position. */
function toQuery(rules: Rules, position: Position): string {
  const about = describeRules(rules);
  if (programOf(rules)) throw new NimError("function-rule", { name: "moves" });
  return queryOf(positionSettings({ rules, about }, checkPosition(rules, wordsOf(rules, position))));
}

type Api = Record<string, (...given: unknown[]) => unknown>;

/** In the split build these come with the games, so until `init` has loaded those they are not ready. */
const forward =
  (name: string) =>
  (...given: unknown[]) => {
    if (!loaded.games) throw new NimError("not-ready");
    return (loaded.games.api as unknown as Api)[name]?.(...given);
  };

export function defineGlobal(): void {
  const calls = [...SHORTHAND_NAMES, "solve", "explain", "winningMoves", "play", "parsePiles"].map((name) => [
    name,
    forward(name),
  ]);
  const start = () => load("games").then(init);
  Object.assign(globalThis, { nimsum: { ...Object.fromEntries(calls), init: start, toQuery, NimError } });
}
