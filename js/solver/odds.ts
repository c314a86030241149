import { NimError } from "../errors/nim-error.js";
import type { OddsRecord } from "../generated/exports.js";
import { budgetOf, readBudget, reading, readOptions, readWhole, wrongType } from "../input/arguments.js";
import { ask, askAbout } from "../input/ask.js";
import { kindOf, MOST_PILES } from "../input/piles.js";
import { readRules } from "../input/rules.js";
import type { BudgetOptions, Chance, Odds, Piles, Rules, Starts } from "../types/public.js";
import { packLists, toBigInt } from "../wasm/wire.js";

function packChoices(choices: unknown): BigUint64Array {
  if (!Array.isArray(choices))
    throw wrongType("choices", choices, "a list of sizes for each pile, like [[1, 2], [3]]");
  const tooMany = () => new NimError("too-many-piles", { name: "choices", limit: `${MOST_PILES}` });
  if (choices.length > MOST_PILES) throw tooMany();
  const lists: bigint[][] = [];
  let sizes = 0;
  for (const list of choices) {
    const item = lists.length + 1;
    kindOf(list, "choices");
    const given: ArrayLike<unknown> = list;
    sizes += given.length;
    if (sizes > MOST_PILES) throw tooMany();
    const checked: bigint[] = [];
    for (let index = 0; index < given.length; index++) checked.push(readWhole(given[index], "choices", item));
    lists.push(checked);
  }
  return packLists(lists);
}

/** How many ordered starts the first player wins with perfect play, counted exactly. */
export function odds(rules: Rules, starts: Starts): Odds {
  const open = readRules(rules);
  const { choices, ...range } = readOptions(
    starts,
    ["pileCount", "min", "max", "choices", "budget"],
    "starts",
  );
  const budget = readBudget(range.budget);
  let record: OddsRecord;
  if (choices === undefined) {
    const { pileCount, min = 0, max } = range;
    const [count, least, most] = [
      readWhole(pileCount, "pileCount"),
      readWhole(min, "min"),
      readWhole(max, "max"),
    ];
    record = ask(open, (game) => game.oddsInRange(count, least, most, budget));
  } else {
    readOptions(range, ["choices", "budget"]);
    const lists = reading("choices", () => packChoices(choices));
    record = ask(open, (game) => game.oddsAmong(lists, budget), 2 * lists.byteLength);
  }
  const { winning, losing, total, winProbability } = record;
  return { winning: toBigInt(winning), losing: toBigInt(losing), total: toBigInt(total), winProbability };
}

export function chanceOf(rules: Rules, piles: Piles, options?: BudgetOptions): Chance {
  const budget = budgetOf(options);
  const [[win, lose]] = askAbout(readRules(rules), piles, (game, sizes) =>
    game.chanceAgainstRandom(sizes, budget),
  );
  return { win, lose } as Chance;
}
