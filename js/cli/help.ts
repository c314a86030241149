import { HELP } from "../generated/games.js";
import { formats } from "../index.js";
import { NAMED_GAMES, textSettingsOf } from "../input/settings.js";
import { LANGUAGES } from "../languages/index.js";
import { isSwitch } from "./rules.js";

const entry = (name: string, text: string) => `  ${name.padEnd(17)}${text}\n`;

const games = NAMED_GAMES.flatMap((game) => [
  entry(game, HELP[game].rule),
  ...textSettingsOf(game).map(({ name }) =>
    entry(`  --${name} ${isSwitch(name) ? "" : name.toUpperCase()}`, `  ${HELP[game].means[name]}`),
  ),
]);

export const help = () => `Solve Nim and its family.

Usage:
  nimsum solve [flags] [PILE...]   the column table, the verdict and a winning move
  nimsum judge FORMAT [FILE]       exactly what an online judge expects for this input
  nimsum --help | --version

Without piles or a file, standard input is read.

Flags of solve:
  --game GAME      one of the games below; nim by default
  --misere         whoever makes the last move loses
  --piles PILES    the piles as one argument
  --format FORMAT  text (default), markdown, latex, svg, json
  --lang LANG      ${LANGUAGES.join(", ")}; en by default

Games, and their own flags:
${games.join("")}
Flag of both:
  --budget N       allow N times the default work

Formats of judge:
${formats.join(" ").replace(/(.{1,90})( |$)/g, "  $1\n")}
Examples:
  nimsum solve --game nim-k --k 2 3 5 10 15
  nimsum solve --game subtraction --set 2,5 1e18 4 --format json
  nimsum judge acwing-893 < input.txt
`;
