// The proof, told with the numbers on screen.
import { html, nothing } from "lit";
import { breaksPiles, hasValues } from "../../js/api/games.js";
import type { Messages } from "../messages/index.js";
import { type Analysis, nimSum, partsOf, rowOf } from "../state/analysis.js";
import { effectOf } from "../state/effect.js";
import { type Proof, proofOf, type Worked } from "../state/proof.js";
import type { Answer } from "../state/scene.js";
import { moveInWords, onesLeft, written } from "../view/verdict.js";
import type { View } from "../view/view.js";
import { columnBuilder } from "./column-builder.js";

type Sentence = string | false | null | undefined;

/** Sentences run on in English and abut in Chinese; the missing ones are left out. */
const prose = (say: Messages, ...sentences: Sentence[]) => sentences.filter(Boolean).join(say.space);

const claim = (say: Messages, title: string, ...text: Sentence[]) =>
  html`<strong>${title}</strong>${say.space}${prose(say, ...text)}`;

const inWords = (say: Messages, { from, move }: Pick<Worked, "from" | "move">) =>
  moveInWords(say, from.about, from.piles, move);

function rebalance(say: Messages, { from, move }: Worked): Sentence[] {
  const row = move.map(({ pile }) => rowOf(from, pile)).find((changed) => changed?.counted);
  const change = row && effectOf(from, move)?.changes.get(row.pile);
  if (!row || !change) return [];
  const [{ pile, size, value }, { values, value: target }] = [row, change];
  const named = (stones: bigint) => `${say.valueName}(${stones})`;
  const left = [
    partsOf(move, pile)?.map(named).join(" ⊕ "),
    ...(values.length > 1 ? [values.join(" ⊕ ")] : []),
    target,
  ];
  return [
    say.mendExample({ pile: say.pileName(from.about, pile), value, sum: nimSum(from), target }),
    hasValues(from.about.game) && say.valuesOfMove(`${named(size)} = ${value}`, left.join(" = ")),
  ];
}

function upsetting(say: Messages, here: Analysis, { upset, winning }: Proof): Sentence[] {
  if (!upset) return [];
  const isIntroduced = upset.from === here || !winning;
  return [
    !isIntroduced && say.winningLeaves(inWords(say, winning), written(upset.from.piles)),
    say.breakExample(written(upset.from.piles), inWords(say, upset), upset.to.residues.join(" ")),
  ];
}

function endgame(say: Messages, here: Analysis, { winning, isByEndgame }: Proof): Sentence[] {
  const { about } = here;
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
    say.winBy(inWords(say, winning)),
    say.leavesOnes(about, written(winning.to.piles), onesLeft(winning.to)),
  ];
}

function mirroring(say: Messages, { about }: Analysis, { mirror }: Proof): Sentence {
  if (!mirror) return null;
  const { from, move, between, reply } = mirror;
  return say.mirror(
    written(from),
    moveInWords(say, about, from, move),
    moveInWords(say, about, between, reply),
  );
}

export function why(view: View, { analysis, winning: move }: Answer) {
  const { scene, say } = view;
  const { about, modulus, decidedBy } = analysis;
  if (decidedBy === "search") {
    const here = scene.board.isOver
      ? say.noMoveLeft(true)
      : say.searchedHere(move && inWords(say, { from: analysis, move }));
    return html`<p>${prose(say, say.searched, here)}</p>`;
  }
  const proof = proofOf(analysis, move);
  if (!proof) return html`<p>${say.declined}</p>`;
  const { winning, isByEndgame } = proof;
  const [k, stairs] = [about.k, about.game === "staircase"];
  // A move that only normal play would make is never worked: under the misère rule it may lose.
  const mending = isByEndgame ? null : winning;
  const mendText = mending
    ? [
        mending.from !== analysis && say.supposing(written(mending.from.piles)),
        ...(k ? [] : rebalance(say, mending)),
        say.winBy(inWords(say, mending)),
      ]
    : [];
  const builder = k && winning ? columnBuilder(view, winning) : nothing;
  const opening = [
    about.misere && say.normalFirst,
    hasValues(about.game) && say.whyValues,
    breaksPiles(about.game) && say.whyParts,
    stairs && say.whyOddSteps,
    say.balancedMeans(modulus),
    !!k && say.whyBinary(k),
  ];
  const isBalanced = analysis.residues.every((residue) => residue === 0);
  const misere =
    () => html`<p>${claim(say, say.misereClaim, say.misere(about, modulus), ...endgame(say, analysis, proof))}</p>
    ${isByEndgame ? builder : nothing}`;
  return html`<p>${prose(say, ...opening)}</p>
    <ol>
      <li>${claim(say, say.endClaim, say.end)}</li>
      <li>${claim(say, say.breakClaim, k ? say.breakSeveral(k) : say.breakOne(about), ...upsetting(say, analysis, proof))}</li>
      <li>${claim(say, say.mendClaim, k ? say.mendSeveral : say.mendOne, ...mendText)}${mending ? builder : nothing}</li>
    </ol>
    <p>${prose(say, say.conclusion, decidedBy === "columns" && say.thisOne(isBalanced))}</p>
    ${stairs ? html`<p>${claim(say, say.mirrorClaim, say.mirrorInGeneral, mirroring(say, analysis, proof))}</p>` : nothing}
    ${about.misere ? misere() : nothing}`;
}
