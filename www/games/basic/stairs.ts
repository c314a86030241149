// Staircase Nim: only the odd steps count.

import { html } from "lit";
import { MOST_STONES } from "../../../js/figures/stones.js";
import type { Proof } from "../../questions/proof.js";
import { mirrorFrom } from "../../questions/proof.js";
import type { Family } from "../../view/family.js";
import { claim } from "../../view/prose.js";
import type { View } from "../../view/view.js";
import { named } from "../../view/view.js";
import { balanceProof } from "./balance-proof.js";
import { byBalance, piles, promptFor, xorSum } from "./piles.js";

function mirroring(view: View, { upset }: Proof) {
  const { say, ask } = view;
  const found = upset && ask(mirrorFrom, upset.from).value;
  const example =
    found &&
    say.mirror(
      named(view, upset.from.position),
      stairs.inWords(view, upset.from, found.push),
      stairs.inWords(view, found.between, found.reply),
    );
  return html`<p>${claim(say, say.mirrorClaim, say.mirrorInGeneral, example)}</p>`;
}

export const stairs: Family = {
  ...piles,
  rowsHeading: (say) => say.step,
  rowName: (say, about, pile) => say.stepName(about, pile),

  prompt: (view) => promptFor(view, view.say.pickOnStep),
  stoneName: (say, step, size, [left = 0n]) => say.push(step, size - left, left),
  inWords({ say }, from, move) {
    // The step below changes too, but that goes without saying.
    const { pile = 0, to: [left = 0n] = [] } = move.at(-1) ?? {};
    const size = from.position[pile] ?? 0n;
    // A move in a bar is typed as what it leaves.
    return say.movedDown(say.stepName(from.about, pile), size - left, size > MOST_STONES ? left : null);
  },

  reason: (say, analysis) => byBalance(say, analysis, say.byOddSteps(xorSum(analysis))),
  proof: (view, answer) =>
    balanceProof(view, answer, {
      opening: [view.say.whyOddSteps],
      closing: (proof) => mirroring(view, proof),
    }),
};
