// Writes the solver's list of games as TypeScript, so that it can be read without compiling the wasm.
import { writeFileSync } from "node:fs";
import { fromRoot } from "./run.js";

/** @typedef {import("../js/generated/exports.js").Catalogue} Catalogue */
/** @typedef {Catalogue["games"][number]} Kind */
/** @typedef {Kind["settings"][number]} Setting */

const TYPES = {
  k: "number",
  set: "readonly Whole[] | string",
  code: "string",
  ground: "boolean",
  moves: "string | ((size: number) => readonly (readonly number[])[])",
};

/** @param {string} name */
const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {Kind} game */
const optionsOf = ({ name, settings }) =>
  settings.length > 0 ? `${camel(`-${name}`)}Options` : "Convention";

/** @param {unknown} value */
const literal = (value) =>
  JSON.stringify(value, (_, member) => (typeof member === "bigint" ? `${member}n` : member), 2).replace(
    /"(\d+n)"/g,
    "$1",
  );

/** @param {Setting} setting */
const member = ({ name, means, isOptional, most }) =>
  `  /** ${means} */\n  ${name}${isOptional ? "?" : ""}: ${most > Number.MAX_SAFE_INTEGER ? "Whole" : TYPES[name]};`;

/** @param {Kind[]} games */
function types(games) {
  const options = games
    .filter(({ settings }) => settings.length > 0)
    .map(
      (game) =>
        `export interface ${optionsOf(game)} extends Convention {\n${game.settings.map(member).join("\n")}\n}`,
    );
  const union = games.map((game) => `  | ({ game: "${game.name}" } & ${optionsOf(game)})`);
  return [
    'import type { Convention, Whole } from "../api/types.js";',
    ...options,
    `export type Rules =\n${union.join("\n")};`,
  ];
}

/** @param {Kind} game */
function shorthand(game) {
  const mark = game.settings.every(({ isOptional }) => isOptional) ? "?" : "";
  const options = `options${mark}: ${optionsOf(game)} & BudgetOptions`;
  return `/** ${game.rule} */
export function ${camel(game.name)}<P extends Piles>(piles: P, ${options}): Solution<SizeOf<P>> {
  return solveGame("${game.name}", piles, options);
}`;
}

/** @param {Kind[]} games */
function shorthands(games) {
  // A game that is only its caller's rule has nothing to shorten.
  const named = games.filter(({ settings }) => settings.every(({ name }) => name !== "moves"));
  const imported = [...new Set(named.map(optionsOf)), "BudgetOptions", "Piles", "SizeOf", "Solution"];
  return [
    'import { solveGame } from "../api/solve.js";',
    `import type { ${imported.join(", ")} } from "../api/types.js";`,
    ...named.map(shorthand),
  ];
}

/**
 * The prose stands apart, so that the widget's script leaves it out.
 * @param {Catalogue} catalogue
 */
function table({ games, formats }) {
  const traits = games.map(({ name, rule: _, settings, ...rest }) => [
    name,
    {
      entry: name.replaceAll("-", "_"),
      settings: settings.map(({ means: _, ...setting }) => setting),
      ...rest,
    },
  ]);
  const help = games.map(({ name, rule, settings }) => [
    name,
    { rule, means: Object.fromEntries(settings.map((setting) => [setting.name, setting.means])) },
  ]);
  return [
    'import type { GameHelp, Traits } from "../api/games.js";',
    'import type { Game } from "../api/types.js";',
    `export const GAMES: Record<Game, Traits> = ${literal(Object.fromEntries(traits))};`,
    `export const HELP: Record<Game, GameHelp> = ${literal(Object.fromEntries(help))};`,
    `export const FORMAT_IDS: string[] = ${literal(formats)};`,
  ];
}

/** @param {Catalogue} catalogue */
export function emitGames(catalogue) {
  const files = {
    rules: types(catalogue.games),
    shorthands: shorthands(catalogue.games),
    games: table(catalogue),
  };
  for (const [name, parts] of Object.entries(files))
    writeFileSync(fromRoot(`js/generated/${name}.ts`), `${parts.join("\n\n")}\n`);
}
