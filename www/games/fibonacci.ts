// Fibonacci Nim: one pile in Fibonacci columns, over the columns that may be taken.
import { html } from "lit";
import { digitsIn } from "../../js/api/explain.js";
import { canonical } from "../../js/api/working.js";
import type { Messages } from "../languages/index.js";
import { workingOf } from "../state/analysis.js";
import { proofOf, type Worked } from "../state/proof.js";
import type { Answer } from "../state/scene.js";
import type { View } from "../view/view.js";
import type { Family } from "./family.js";
import { fibonacciColumns, inTerms } from "./fibonacci-columns.js";
import { claim, prose, type Sentence } from "./prose.js";

function example(say: Messages, worked: Worked | null | undefined): Sentence[] {
  if (!worked) return [];
  const [{ from, move, to }, words] = [worked, say.fibonacci];
  const [before, after] = [workingOf(from, "smallest-term"), workingOf(to, "smallest-term")];
  const [stones = 0n, left = 0n] = [from.piles[0], to.piles[0]];
  return [
    stones - left > before.term && words.several,
    words.from(stones, before.mayTake, fibonacci.inWords(say, from, move)),
    words.leaves(after.term, after.mayTake),
  ];
}

export function fibonacciProof({ scene, say }: View, { analysis, winning: move }: Answer) {
  const [words, { about, rows, weights }] = [say.fibonacci, analysis];
  if (scene.board.isOver) return html`<p>${say.noMoveLeft(about.misere)}</p>`;
  const [k, { upset, winning } = {}] = [about.k ?? 2n, proofOf(analysis, move) ?? undefined];
  // Taking the stone that was set aside is no example of the rule.
  const breaking = upset?.from.rows[0]?.value ? upset : null;
  const terms = rows.map((row) => words.terms(inTerms(row, weights), k, about.misere));
  return html`<p>${prose(say, about.misere && words.misere, words.columns(k), ...terms)}</p>
    <ol>
      <li>${claim(say, words.mendClaim, words.mending(k), ...example(say, winning))}</li>
      <li>${claim(say, words.breakClaim, words.breaking(k), ...example(say, breaking))}</li>
    </ol>
    <p>${words.conclusion}</p>`;
}

export const fibonacci: Family = {
  ...fibonacciColumns,
  pileName: (say, _, pile) => (pile ? say.fibonacci.limit : say.pileName(pile)),
  valueHeading: (say, { misere }) => (misere ? say.lessOne : null),
  foot(say, table) {
    const { mayTake, reachable } = workingOf(table, "smallest-term");
    const cells = digitsIn(reachable, table.weights.length).map((isReached) => (isReached ? "✓" : "·"));
    return [{ name: say.mayTake(mayTake), cells, blank: "·" }];
  },
  withoutTable: (say, board) => say.allowance(canonical(board.rules, board.piles)[1] ?? 0n),

  inWords(say, from, move) {
    const [stones = 0n, left = 0n] = [from.piles[0], move[0]?.to[0]];
    return say.fibonacci.take(stones - left, left);
  },

  hint: (say) => say.quiz.smallestTerm,
  reason(say, analysis) {
    const working = workingOf(analysis, "smallest-term");
    return prose(say, say.smallestTerm(working, analysis.rows[0]), working.skipsColumns && say.skipped);
  },
};
