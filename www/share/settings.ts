import type { RulesDescription } from "../../js/study-types.js";
import type { Whole } from "../../js/types.js";

/** Common servers refuse longer request lines. */
export const LONGEST_ADDRESS = 8000;

export type Setting = [name: string, value: string];

/** A position under the names that attributes and queries share, in plain decimals. */
export function settingsOf(rules: RulesDescription, piles: readonly Whole[]): Setting[] {
  const { game, k, set, code, ground, misere } = rules;
  const optional = { k, set, code, ground, misere: misere && game !== "anti-nim" };
  const used = Object.entries(optional).filter(([, value]) => value);
  return [
    ["game", game],
    ...used.map(([name, value]): Setting => [name, `${value}`]),
    ["piles", piles.join(" ")],
  ];
}

export const queryOf = (settings: Setting[]) => `?${new URLSearchParams(settings)}`;
