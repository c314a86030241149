// One pile's table, as a person makes it to look for a pattern. Not a public entry.
import { GAMES } from "../generated/games.js";
import { readRules } from "../input/rules.js";
import { ask } from "../wasm/ask.js";
import { normalPlay } from "./games.js";
import type { Outcome, Rules, Whole } from "./types.js";
import { grundyValues } from "./values.js";

/** A table should not wait long for a proof that may never come. */
const SHARE_FOR_PERIOD = 0.25;

export const USUAL_LAST_SIZE = 30;

export interface Repeat {
  preperiod: Whole;
  period: Whole;
}

/** A repeat that is only seen, as far as a size well past the table's. */
export interface Pattern extends Repeat {
  checkedTo: number;
}

export interface ValueTable {
  /** The value is that of normal play, and the outcome is under the convention in force. */
  rows: { size: number; value: number; outcome: Outcome }[];
  period: Repeat | null;
  /** What the listed values suggest, where no period is proved. */
  unprovedPeriod: Pattern | null;
}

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
