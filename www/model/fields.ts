import type { RulesDescription, Settings } from "../../js/study-types.js";
import type { Game } from "../../js/types.js";

/** The text of the attributes and form fields that make a position. */
export type Fields = Settings & { piles?: string };
export type FieldName = keyof Fields;

export const FIELD_NAMES: readonly FieldName[] = ["game", "piles", "k", "set", "code", "misere", "ground"];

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

/** The fields that spell these rules. Those that the game does not use are left as they were. */
export function spell(about: RulesDescription, fields: Fields): Fields {
  return {
    ...fields,
    game: about.game,
    k: about.k?.toString() ?? fields.k,
    set: about.set ?? fields.set,
    code: about.name ?? about.code ?? fields.code,
    misere: about.misere && about.game !== "anti-nim" ? "" : undefined,
    ground: about.ground ? "" : undefined,
  };
}
