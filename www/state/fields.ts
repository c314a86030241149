import { NimError } from "../../js/api/errors.js";
import { describeRules } from "../../js/api/games.js";
import type { Rules } from "../../js/api/types.js";
import { checkPiles } from "../../js/api/working.js";
import { GAMES } from "../../js/generated/games.js";
import { GAME_NAMES } from "../../js/input/rules.js";
import { isOn, readSwitch, rulesFromSettings, type Settings } from "../../js/input/settings.js";
import type { PageChange } from "./actions.js";
import { type Position, programOf } from "./analysis.js";
import { asField, SETTING_NAMES } from "./attributes.js";

/** The text of the attributes and form fields that make a position. */
export type Fields = Settings & { piles?: string };
export type FieldName = keyof Fields;

/** What a position is read from. */
export interface Source {
  fields: Fields;
  /** Rules that a script gave. They stand until a field overrides them. */
  scripted: Rules | null;
  /** Whether the piles are the reader's own text, which only the reader may change. */
  hasTypedPiles?: boolean;
}

/** The settings that are given, where no game is. A switch that is off says nothing. */
const settingsWithoutGame = (fields: Fields) =>
  fields.game?.trim()
    ? []
    : SETTING_NAMES.filter((name) => (name === "ground" ? isOn(fields[name]) : fields[name]?.trim()));

const gamesWith = (given: string[]) =>
  GAME_NAMES.filter((game) => GAMES[game].settings.some(({ name }) => given.includes(name)));

/** The game that the fields name; or else the only one with their settings, or Nim. Empty if several could be meant. */
function gameIn(fields: Fields): string {
  const [only = "nim", another] = gamesWith(settingsWithoutGame(fields));
  return fields.game?.trim().toLowerCase() || (another ? "" : only);
}

/** Fills whatever is not given from the game's example. */
export function withExamples(fields: Fields) {
  const typed = gameIn(fields);
  const game = GAME_NAMES.find((name) => name === typed);
  const { example, settings, isAlwaysMisere } = GAMES[game ?? "nim"];
  const filled = (name: "k" | "set" | "code" | "moves") =>
    fields[name] ?? settings.find((setting) => setting.name === name)?.example ?? "";
  return {
    ...fields,
    game: game ?? (typed && (fields.game ?? typed)),
    piles: fields.piles ?? example,
    k: filled("k"),
    set: filled("set"),
    code: filled("code"),
    moves: filled("moves"),
    misere: isAlwaysMisere ? undefined : fields.misere,
  };
}

/** The rule that "Your own rules" has or would have, whichever game is chosen. */
export const ruleTextIn = (fields: Fields): string => withExamples({ ...fields, game: "custom" }).moves;

export function withField(
  source: Source,
  name: FieldName,
  text: string | undefined,
  isTyped = false,
): Source {
  const { fields, scripted } = source;
  const changed = { ...fields, [name]: text };
  if (name === "piles") return { fields: changed, scripted, hasTypedPiles: isTyped };
  const staysCustom = scripted && programOf(scripted) && name !== "game" && name !== "moves";
  return {
    ...source,
    fields: changed,
    scripted: staysCustom ? { ...scripted, misere: isOn(changed.misere) } : null,
  };
}

/** Spells the rules in the fields too. Those that the game does not use are left as they were. */
export function withRules({ fields }: Source, rules: Rules): Source {
  // A text with a mistake goes into its field too, where the mistake is pointed at.
  const text = rules?.game === "custom" && typeof rules.moves === "string" ? rules.moves : undefined;
  const about = describeRules(text === undefined ? rules : ({ ...rules, moves: "0" } as Rules));
  const spelled = {
    game: about.game,
    k: about.k?.toString() ?? fields.k,
    set: about.set ?? fields.set,
    code: about.code ? (about.name ?? about.code) : fields.code,
    moves: text ?? fields.moves,
    misere: about.misere && !about.isAlwaysMisere ? "" : undefined,
    ground: about.ground ? "" : undefined,
  };
  return { fields: { ...fields, ...spelled }, scripted: { ...rules } };
}

export function withChange(source: Source, [name, value]: PageChange): Source {
  if (name === ".rules") return withRules(source, value as Rules);
  const field = name === ".piles" ? "piles" : asField(name);
  if (!field) return source;
  if (typeof value === "string" || value === undefined) return withField(source, field, value);
  // Any pile that Nim accepts can be written in the field; the game's own limits are checked on reading it.
  return withField(source, field, checkPiles({ game: "nim" }, value).join(" "));
}

export function readSource({ fields, scripted }: Source): Position {
  const { piles, ...settings } = withExamples(fields);
  if (!settings.game) {
    const given = settingsWithoutGame(fields);
    throw new NimError("which-game", {
      name: "game",
      value: given.join(", "),
      expected: gamesWith(given).join(", "),
    });
  }
  readSwitch(settings.misere, "misere");
  const rules = scripted ?? rulesFromSettings(settings);
  return { rules, piles: checkPiles(rules, piles) };
}
