import { readBudget, readChoice, readOptions, readWhole } from "../input/arguments.js";
import { ask } from "../input/ask.js";
import { drawSeed } from "../input/random.js";
import { readRules } from "../input/rules.js";
import type { PositionOptions, Rules, Whole } from "../types/public.js";
import { toSizes } from "../wasm/wire.js";

export function randomWords(rules: Rules, options: PositionOptions<Whole>): Whole[] | null {
  const open = readRules(rules);
  const given = readOptions(options, ["pileCount", "min", "max", "outcome", "random", "budget"]);
  const { pileCount, min = 1, max, outcome } = given;
  const [count, least, most] = [
    readWhole(pileCount, "pileCount"),
    readWhole(min, "min"),
    readWhole(max, "max"),
  ];
  const wanted =
    outcome === undefined ? 0 : readChoice(outcome, "outcome", ["win", "lose"]) === "win" ? 1 : 2;
  const [budget, seed] = [readBudget(given.budget), drawSeed(given.random)];
  const piles = ask(open, (game) => game.randomPosition(count, least, most, wanted, seed, budget));
  return piles ? toSizes(piles, typeof max === "bigint" || typeof min === "bigint") : null;
}
