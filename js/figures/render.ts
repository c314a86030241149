import { NimError } from "../api/errors.js";
import { explained } from "../api/explain.js";
import { type About, describeRules } from "../api/games.js";
import { graphOf, placeIn, smallerStart } from "../api/graph.js";
import { play } from "../api/moves.js";
import { solve } from "../api/solve.js";
import { tabulate, USUAL_LAST_SIZE } from "../api/tabulate.js";
import type { Lang, Move, MoveInput, Piles, RenderOptions, Rules } from "../api/types.js";
import { checkPiles, completeMove } from "../api/working.js";
import { readBudget, readChoice, readCount, readOptions } from "../input/arguments.js";
import { readSizes } from "../input/piles.js";
import { LANGUAGES } from "../languages/index.js";
import { buildFigure } from "./figure.js";
import { writeGraph } from "./graph.js";
import { writeStones } from "./stones.js";
import { writeValues } from "./values.js";
import { writers } from "./writers.js";

export const FIGURES = ["table", "stones", "values", "graph"] as const;

const [MOST_LISTED, MOST_DRAWN] = [1e6, 2000];

/** The last size that a table of values may have. */
export const mostValuesIn = (format: string) =>
  format === "latex" || format === "svg" ? MOST_DRAWN : MOST_LISTED;

interface Asked {
  rules: Rules;
  about: About;
  piles: BigUint64Array;
  /** Undefined leaves the choice to the figure. */
  drawn: { move: Move<bigint> | null; leaves: bigint[] | null } | undefined;
  format: RenderOptions["format"];
  lang: Lang;
  upTo: number;
  budget: number;
}

const DRAW: Record<(typeof FIGURES)[number], (asked: Asked) => string> = {
  table({ rules, about, piles, drawn, format, lang, budget }) {
    const table = explained(
      rules,
      piles,
      budget,
      drawn?.move?.map(({ pile }) => pile),
    );
    const wins = !!drawn?.leaves && solve(rules, drawn.leaves, { budget }).outcome === "lose";
    return writers[format](buildFigure(about, table, lang, drawn && { move: drawn.move, wins }));
  },
  stones: ({ rules, about, piles, drawn, format, lang }) =>
    writeStones(about, { rules, piles: checkPiles(rules, piles) }, drawn?.move ?? null, format, lang),
  values: ({ rules, about, format, lang, upTo, budget }) =>
    writeValues(about, tabulate(rules, upTo, budget), format, lang),
  graph({ rules, about, piles, drawn, format, lang, budget }) {
    if (format !== "svg") throw new NimError("svg-only", { name: "format", value: format });
    const graph = graphOf(rules, piles, budget);
    if (!graph)
      throw new NimError("graph-too-large", {
        name: "piles",
        expected: smallerStart(rules, piles, budget).join(" "),
      });
    const goal = drawn?.leaves ? placeIn(graph, rules, drawn.leaves) : -1;
    return writeGraph(about, graph, { labelled: graph.length, goal }, lang);
  },
};

function readDrawn(rules: Rules, piles: BigUint64Array, move: unknown): Asked["drawn"] {
  if (move === undefined || move === null) return move === null ? { move, leaves: null } : undefined;
  return {
    leaves: play(rules, piles, move as MoveInput),
    move: completeMove(rules, piles, move as MoveInput),
  };
}

/** A figure for places that run no scripts: by default the column table, the verdict and a winning move. */
export function render(rules: Rules, piles: Piles, options: RenderOptions): string {
  const given = readOptions(options, ["format", "lang", "figure", "move", "upTo", "budget"]);
  const { lang = "en", figure = "table", upTo = USUAL_LAST_SIZE } = given;
  const format = readChoice(given.format, "format", ["text", "markdown", "latex", "svg"]);
  const [draw, sizes] = [DRAW[readChoice(figure, "figure", FIGURES)], readSizes(piles, "piles")];
  return draw({
    rules,
    piles: sizes,
    format,
    lang: readChoice(lang, "lang", LANGUAGES),
    upTo: readCount(upTo, "upTo", mostValuesIn(format)),
    budget: readBudget(given.budget),
    about: describeRules(rules),
    drawn: readDrawn(rules, sizes, given.move),
  });
}
