// The flags that give the rules, as the list of games describes them.
import type { Rules } from "../api/types.js";
import { GAMES } from "../generated/games.js";
import { readChoice } from "../input/arguments.js";
import { NAMED_GAMES, rulesFromSettings, type Settings, textSettingsOf } from "../input/settings.js";
import { UsageError } from "./flags.js";

const SETTINGS = [...new Set(NAMED_GAMES.flatMap(textSettingsOf).map(({ name }) => name))];

export const isSwitch = (name: string): boolean => name === "ground" || name === "misere";

export const RULE_FLAGS = ["game" as const, ...SETTINGS, "misere" as const];

/** The widget forgives a stray or odd setting. A script that got a wrong answer in silence would not. */
export function rulesFromFlags(settings: Settings): Rules {
  for (const flag of RULE_FLAGS.filter(isSwitch))
    readChoice(settings[flag] ?? "true", `--${flag}`, ["true", "false", "1", "0"]);
  const chosen = NAMED_GAMES.find((game) => game === settings.game?.trim().toLowerCase());
  const missing =
    chosen && textSettingsOf(chosen).find(({ name, isOptional }) => !isOptional && !(name in settings));
  if (missing) throw new UsageError(`--game ${chosen} needs --${missing.name}.`);

  const rules = rulesFromSettings(settings);
  for (const flag of SETTINGS.filter((flag) => flag in settings)) {
    const users = NAMED_GAMES.filter((game) => textSettingsOf(game).some(({ name }) => name === flag));
    if (!users.includes(rules.game))
      throw new UsageError(`--${flag} is for --game ${users.join(" or ")}, but the game is ${rules.game}.`);
  }
  if (GAMES[rules.game].isAlwaysMisere && ["false", "0"].includes(settings.misere ?? ""))
    throw new UsageError(`${rules.game} is always misère. For normal play, use --game nim.`);
  return rules;
}
