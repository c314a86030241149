// Wythoff's game: two piles in Fibonacci columns, where one row must be the other moved by a column.
import { html } from "lit";
import { digitsIn } from "../../js/api/explain.js";
import { pilesAfter, sameSizes, workingOf } from "../state/analysis.js";
import { proofOf, type Worked } from "../state/proof.js";
import type { Answer } from "../state/scene.js";
import type { View } from "../view/view.js";
import type { Family } from "./family.js";
import { fibonacciColumns, inTerms } from "./fibonacci-columns.js";
import { piles } from "./piles.js";
import { claim, prose, written } from "./prose.js";
import { queen } from "./queen.js";

/** The solver's first winning move is the one that the proof finds. */
const isOtherMove = ({ from, to }: Worked) =>
  !!from.move && !sameSizes(pilesAfter(from, from.move), to.piles);

export function wythoffProof({ say }: View, { analysis, winning: move }: Answer) {
  const [words, { about, rows, weights, outcome }] = [say.wythoff, analysis];
  const { upset, winning } = proofOf(analysis, move) ?? {};
  const broken = upset && workingOf(upset.to, "partner");
  const breaking =
    upset &&
    broken &&
    words.breakExample(
      written(upset.from.piles),
      wythoff.inWords(say, upset.from, upset.move),
      written(upset.to.piles),
      broken,
    );
  const mending = winning
    ? [
        winning.from !== analysis && say.supposing(written(winning.from.piles)),
        isOtherMove(winning) && words.otherMove,
        say.winBy(wythoff.inWords(say, winning.from, winning.move)),
        winning.move.length < 2 && words.leaves(written(winning.to.piles)),
      ]
    : [];
  const sums = [...new Set(rows.map((row) => inTerms(row, weights)))];
  return html`<p>${prose(say, words.columns(sums), words.partners, about.misere && words.misere)}</p>
    <ol>
      <li>${claim(say, words.endClaim(about.misere), words.end(about.misere))}</li>
      <li>${claim(say, words.breakClaim, words.breaking, breaking)}</li>
      <li>${claim(say, words.mendClaim, words.mending, ...mending)}</li>
    </ol>
    <p>${prose(say, words.conclusion, words.thisOne(outcome === "lose"))}</p>`;
}

export const wythoff: Family = {
  ...fibonacciColumns,
  foot(say, table) {
    const { smaller, digits } = workingOf(table, "partner");
    const name = say.partnerOf(smaller);
    return [{ name, nameAfter: `→ ${name}`, cells: digitsIn(digits, table.weights.length) }];
  },
  picture: queen,

  prompt: (say) => say.wythoff.prompt,
  inWords(say, from, move) {
    const left = move.flatMap(({ to }) => to);
    if (move.length < 2) return piles.inWords(say, from, move);
    return say.wythoff.fromBoth((from.piles[0] ?? 0n) - (left[0] ?? 0n), written(left));
  },

  hint: (say) => say.quiz.queen,
  reason: (say, analysis) => say.pairing(workingOf(analysis, "partner"), analysis.decidedBy !== "columns"),
};
