// One pile's table, as a person makes it to look for a pattern. Not a public entry.
import { GAMES } from "../generated/games.js";
import { ask } from "../input/ask.js";
import { readRules } from "../input/rules.js";
import type { Pattern, Repeat, ValueTable } from "../types/internal.js";
import type { Rules, Whole } from "../types/public.js";
import { normalPlay } from "./describe.js";
import { grundyValues } from "./values.js";

/** A table should not wait long for a proof that may never come. */
const SHARE_FOR_PERIOD = 0.25;

const repeatIn = ([preperiod, period]: Iterable<Whole>): Repeat | null =>
  preperiod === undefined || period === undefined ? null : { preperiod, period };

function patternIn(rules: Rules, upTo: number, budget: number): Pattern | null {
  const [preperiod = 0, period, checkedTo = 0] = ask(readRules(rules), (game) =>
    game.unprovedPeriod(upTo, budget),
  );
  return period ? { preperiod, period, checkedTo } : null;
}

/** The rules whose values a table has. */
export const valuedRules = (rules: Rules): Rules =>
  GAMES[rules.game].isAlwaysMisere ? { game: "nim" } : normalPlay(rules);

export function tabulate(
  rules: Rules,
  upTo: number,
  budget: number,
  forPeriod = budget * SHARE_FOR_PERIOD,
): ValueTable {
  const valued = valuedRules(rules);
  const values = grundyValues(valued, upTo, { budget });
  const lost = ask(readRules(rules), (game) => game.outcomes(upTo, budget));
  const period = repeatIn(ask(readRules(valued), (game) => game.period(forPeriod)));
  return {
    rows: Array.from(values, (value, size) => ({ size, value, outcome: lost[size] ? "lose" : "win" })),
    period,
    unprovedPeriod: period ? null : patternIn(valued, upTo, 4 * forPeriod),
  };
}
