import type { Game, Rules } from "../../js/api/types.js";
import { checkPiles } from "../../js/api/working.js";
import type { Settings } from "../../js/api/working-types.js";
import { describeRules, isOn, rulesFromSettings } from "../../js/input/settings.js";
import type { Position } from "./analysis.js";

/** The text of the attributes and form fields that make a position. */
export type Fields = Settings & { piles?: string };
export type FieldName = keyof Fields;

/** What a position is read from. */
export interface Source {
  fields: Fields;
  /** Rules that a script gave. They stand until a field overrides them. */
  scripted: Rules | null;
}

/** Each game opens on a position that the player to move wins, in a way worth seeing. */
const EXAMPLE_PILES: Record<Game, string> = {
  nim: "3 4 5",
  "anti-nim": "1 1 4",
  "nim-k": "3 5 10 15",
  staircase: "2 1 3 2",
  subtraction: "2 5 7",
  split: "2 3 4",
  "take-and-break": "6 11",
  custom: "3 4 5",
};

/** Fills whatever is not given from the game's example. */
export function withExamples(fields: Fields) {
  const game = fields.game?.trim().toLowerCase() || "nim";
  return {
    ...fields,
    game: Object.hasOwn(EXAMPLE_PILES, game) ? game : (fields.game ?? game),
    piles: fields.piles ?? EXAMPLE_PILES[Object.hasOwn(EXAMPLE_PILES, game) ? (game as Game) : "nim"],
    k: fields.k ?? "2",
    set: fields.set ?? "2 5",
    code: fields.code ?? "kayles",
    misere: game === "anti-nim" ? undefined : fields.misere,
  };
}

export function withField({ fields, scripted }: Source, name: FieldName, text: string | undefined): Source {
  const changed = { ...fields, [name]: text };
  if (name === "piles") return { fields: changed, scripted };
  const staysCustom = scripted?.game === "custom" && name !== "game";
  return { fields: changed, scripted: staysCustom ? { ...scripted, misere: isOn(changed.misere) } : null };
}

/** Spells the rules in the fields too. Those that the game does not use are left as they were. */
export function withRules({ fields }: Source, rules: Rules): Source {
  const about = describeRules(rules);
  const spelled = {
    game: about.game,
    k: about.k?.toString() ?? fields.k,
    set: about.set ?? fields.set,
    code: about.name ?? about.code ?? fields.code,
    misere: about.misere && about.game !== "anti-nim" ? "" : undefined,
    ground: about.ground ? "" : undefined,
  };
  return { fields: { ...fields, ...spelled }, scripted: { ...rules } };
}

export function readSource({ fields, scripted }: Source): Position {
  const { piles, ...settings } = withExamples(fields);
  const rules = scripted ?? rulesFromSettings(settings);
  return { rules, piles: checkPiles(rules, piles) };
}
