// Bouton's proof, told with the numbers on screen, for the families whose columns are summed.
import { html, nothing } from "lit";
import { type Analysis, partsOf, rowOf, withRowsFor, workingOf } from "../state/analysis.js";
import { effectOf } from "../state/effect.js";
import { type Proof, proofOf, type Worked } from "../state/proof.js";
import type { Answer } from "../state/scene.js";
import type { View } from "../view/view.js";
import { onesLeft } from "./piles.js";
import { claim, prose, type Sentence, written } from "./prose.js";

/** Where a family's proof parts from that of Nim. */
interface Telling {
  /** Before and after saying what balanced means. */
  opening?: Sentence[];
  aside?: Sentence;
  breaking?: string;
  mending?: string;
  /** How the winning move is found, in words and as a figure. */
  example?(view: View, worked: Worked): Sentence[];
  figure?(worked: Worked): unknown;
  closing?(proof: Proof): unknown;
}

const inWords = ({ say, family }: View, { from, move }: Worked) => family.inWords(say, from, move);

function rebalance({ say, family }: View, { from, move }: Worked): Sentence[] {
  const row = move
    .map(({ pile }) => rowOf(withRowsFor(from, move), pile))
    .find((changed) => changed?.counted);
  const change = row && effectOf(from, move)?.changes.get(row.pile);
  if (!row || !change) return [];
  const [{ pile, size, value }, { values, digits: target }] = [row, change];
  const named = (stones: bigint) => `${say.valueName}(${stones})`;
  const left = [
    partsOf(move, pile)?.map(named).join(" ⊕ "),
    ...(values.length > 1 ? [values.join(" ⊕ ")] : []),
    target,
  ];
  return [
    say.mendExample({ pile: family.pileName(say, from.about, pile), value, sum: from.marked, target }),
    from.about.hasValues && say.valuesOfMove(`${named(size)} = ${value}`, left.join(" = ")),
  ];
}

function upsetting(view: View, here: Analysis, { upset, winning }: Proof): Sentence[] {
  if (!upset) return [];
  const { say } = view;
  const [balanced, residues] = [written(upset.from.piles), workingOf(upset.to, "sums").residues];
  return [
    upset.from !== here && winning && say.winningLeaves(inWords(view, winning), balanced),
    say.breakExample(balanced, inWords(view, upset), residues.join(" ")),
  ];
}

function endgame(view: View, here: Analysis, { winning, isByEndgame }: Proof): Sentence[] {
  const [{ say }, { about }] = [view, here];
  const isNow = here.decidedBy === "misere-endgame";
  const now = isNow ? [say.endgame.now, say.hasOnes(about, onesLeft(here))] : [say.endgame.later];
  if (!winning || !isByEndgame) return now;
  const lead = isNow
    ? now
    : winning.from === here
      ? [say.endgame.next]
      : [...now, say.supposing(written(winning.from.piles)), say.endgame.reply];
  return [
    ...lead,
    say.winBy(inWords(view, winning)),
    say.leavesOnes(about, written(winning.to.piles), onesLeft(winning.to)),
  ];
}

export function balanceProof(view: View, { analysis, winning: move }: Answer, telling: Telling = {}) {
  const { say } = view;
  const { about, decidedBy, marked } = analysis;
  const proof = proofOf(analysis, move);
  if (!proof) return html`<p>${say.declined}</p>`;
  const {
    opening = [],
    aside,
    breaking = say.breakOne(about),
    mending = say.mendOne,
    example = rebalance,
  } = telling;
  const { winning, isByEndgame } = proof;
  const modulus = Number(workingOf(analysis, "sums").modulus);
  const figure = winning && telling.figure?.(winning);
  // A move that only normal play would make is never worked: under the misère rule it may lose.
  const mended =
    winning && !isByEndgame
      ? [
          winning.from !== analysis && say.supposing(written(winning.from.piles)),
          ...example(view, winning),
          say.winBy(inWords(view, winning)),
        ]
      : [];
  const misere = () => [
    html`<p>${claim(say, say.misereClaim, say.misere(about, modulus), ...endgame(view, analysis, proof))}</p>`,
    isByEndgame ? figure : nothing,
  ];
  return html`<p>${prose(say, about.misere && say.normalFirst, ...opening, say.balancedMeans(modulus), aside)}</p>
    <ol>
      <li>${claim(say, say.endClaim, say.end)}</li>
      <li>${claim(say, say.breakClaim, breaking, ...upsetting(view, analysis, proof))}</li>
      <li>${claim(say, say.mendClaim, mending, ...mended)}${isByEndgame ? nothing : figure}</li>
    </ol>
    <p>${prose(say, say.conclusion, decidedBy === "columns" && say.thisOne(!marked))}</p>
    ${telling.closing?.(proof)}
    ${about.misere ? misere() : nothing}`;
}
