// The figures for places that run no scripts, as the screen has them.
import { graphOf } from "../../js/api/graph.js";
import type { Lang, RenderOptions } from "../../js/api/types.js";
import { buildFigure } from "../../js/figures/figure.js";
import { writeGraph } from "../../js/figures/graph.js";
import { type Format, toHtml } from "../../js/figures/html.js";
import { writeStones } from "../../js/figures/stones.js";
import { writeValues } from "../../js/figures/values.js";
import { writers } from "../../js/figures/writers.js";
import { prose, written } from "../games/prose.js";
import type { Messages } from "../languages/index.js";
import { wordsIn } from "../pieces/index.js";
import { PAUSE, wins, withRowsFor } from "../state/analysis.js";
import { goalOf } from "../state/graph.js";
import { type BoardScene, namedRules } from "../state/scene.js";
import type { Subject } from "../state/state.js";
import { valuesUpTo } from "../state/values.js";
import { pilesFor } from "./subjects.js";

const MOST_RECORDED = 100;

type FigureName = NonNullable<RenderOptions["figure"]>;

/** The whole widget is pictured by its table, unless another figure stands in the table's place. */
export function figureFor(subject: Subject, { parts, upTo, board, quiz, answer }: BoardScene): FigureName {
  if (subject !== "whole") return subject === "quiz" ? "stones" : subject === "replay" ? "table" : subject;
  if (quiz) return answer ? "table" : "stones";
  if (parts.has("table")) return "table";
  if (parts.has("graph")) return "graph";
  if (parts.has("values") && upTo !== null && board.about.playsApart) return "values";
  return parts.has("stones") ? "stones" : "table";
}

function recordInWords({ record: [start = [], ...steps], judgements }: BoardScene, say: Messages): string {
  const moves = steps
    .slice(0, MOST_RECORDED)
    .map((piles, turn) =>
      say.recorded(
        turn + 1,
        say.players[turn % 2 ? "second" : "first"],
        written(piles),
        say.marks[judgements[turn] ?? "lost"],
      ),
    );
  return say.record(written(start), steps.length > MOST_RECORDED ? [...moves, "…"] : moves);
}

/** Null if it would give a hidden answer away, or is a graph that is too large. */
export function figureOf(
  subject: Subject,
  scene: BoardScene,
  upTo: number,
  format: Format,
  lang: Lang,
): string | null {
  const { board, answer, shown, looking, quiz } = scene;
  const [figure, about, { rules }] = [figureFor(subject, scene), namedRules(scene), board];
  const say = wordsIn(lang);
  const isAsOnScreen = subject === "whole" || subject === "replay";
  if (figure === "stones") {
    const move = isAsOnScreen && answer && !quiz ? shown?.move : null;
    const question =
      subject === "quiz"
        ? prose(
            say,
            about.description || about.moves ? say.whoWins(about.misere) : say.rule(about),
            say.quiz.question,
          )
        : "";
    return writeStones(
      about,
      { rules, piles: pilesFor(subject, scene) },
      move ?? null,
      format,
      lang,
      question,
    );
  }
  if (!answer) return null;
  if (figure === "values") {
    const filled = upTo === scene.upTo ? looking.filled : null;
    return writeValues(about, valuesUpTo(rules, upTo, PAUSE), format, lang, filled ?? undefined);
  }
  if (figure === "graph") {
    const graph = graphOf(rules, board.piles, PAUSE);
    return (
      graph &&
      writeGraph(
        about,
        graph,
        { labelled: looking.labelled ?? graph.length, goal: goalOf(graph, board, shown?.move) },
        lang,
      )
    );
  }
  // The whole widget offers a winning move at a press, so its picture has one, unless the widget itself is to follow.
  const { analysis, winning } = answer;
  const offered = format === "html" ? null : winning;
  const move = isAsOnScreen ? (shown?.move ?? offered) : shown?.as === "winning" ? shown.move : null;
  const drawn = { move, wins: !!move && (move === winning || wins(analysis, move)) };
  const table = buildFigure(about, withRowsFor(analysis, move), lang, drawn);
  if (format === "html") return toHtml(table);
  return writers[format]({
    ...table,
    reason: prose(say, table.reason, subject === "replay" && recordInWords(scene, say)),
  });
}
