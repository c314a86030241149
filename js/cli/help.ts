import { formats } from "../api/contest.js";
import { GAMES, HELP } from "../generated/games.js";
import { GAME_NAMES } from "../input/rules.js";
import { LANGUAGES } from "../languages/index.js";
import { isSwitch } from "../types/settings.js";

const entry = (name: string, text: string) => `  ${name.padEnd(17)}${text}\n`;

const games = GAME_NAMES.flatMap((game) => [
  entry(game, HELP[game].rule),
  ...GAMES[game].settings.map(({ name }) =>
    entry(`  --${name} ${isSwitch(name) ? "" : name.toUpperCase()}`, `  ${HELP[game].means[name]}`),
  ),
]);

export const help = () => `Solve Nim and its family.

Usage:
  nimsum solve [flags] [PILE...]   the column table, the verdict and a winning move
  nimsum values [flags]            each size's Grundy value and outcome, and the period
  nimsum judge FORMAT [FILE]       exactly what an online judge expects for this input
  nimsum --help | --version

Without piles or a file, standard input is read.

Flags of solve and values:
  --game GAME      one of the games below; nim by default
  --misere         whoever makes the last move loses
  --piles PILES    solve: the piles as one argument
  --position TEXT  solve: the same, for a position that is not a list of piles
  --figure FIGURE  solve: table (default); stones, with no answer; values; graph, as SVG
  --move PILES     solve: draw the move that leaves these piles, or none
  --upto N         the last size in a table of values; 30 by default
  --format FORMAT  text (default), markdown, latex, svg, json
  --lang LANG      ${LANGUAGES.join(", ")}; en by default

Games, and their own flags:
${games.join("")}
Flag of every command:
  --budget N       allow N times the default work

Formats of judge:
${formats.join(" ").replace(/(.{1,90})( |$)/g, "  $1\n")}
Examples:
  nimsum solve --game nim-k --k 2 3 5 10 15
  nimsum solve --game subtraction --set 2,5 1e18 4 --format json
  nimsum solve --game sum --parts "bash(3) bash(5) kayles" "9; 10 4; 7"
  nimsum solve --figure graph 1 2 3 > graph.svg
  nimsum values --game custom --moves "n-t for t in 1..n/2" --upto 20
  nimsum judge acwing-893 < input.txt
`;
