// Staircase Nim: only the odd steps count, and a push onto one is mirrored.
import { html } from "lit";
import { mirrorMoves } from "../../js/api/working.js";
import type { Messages } from "../languages/index.js";
import { pilesAfter } from "../state/analysis.js";
import { MOST_STONES } from "../state/picking.js";
import type { Proof } from "../state/proof.js";
import { balanceProof } from "./balance-proof.js";
import type { Family } from "./family.js";
import { byBalance, piles, xorSum } from "./piles.js";
import { claim, written } from "./prose.js";

function mirroring(say: Messages, { upset }: Proof) {
  const [push, reply] = upset ? mirrorMoves(upset.from.rules, upset.from.piles) : [];
  if (!upset || !push || !reply) return null;
  const { from } = upset;
  const between = { ...from, piles: pilesAfter(from, push) };
  return say.mirror(
    written(from.piles),
    stairs.inWords(say, from, push),
    stairs.inWords(say, between, reply),
  );
}

export const stairs: Family = {
  ...piles,
  pilesHeading: (say) => say.step,
  pileName: (say, about, pile) => say.stepName(about, pile),
  foot: (say, table) =>
    piles
      .foot(say, table)
      .map((line) => (line.part === "sums" ? { ...line, name: say.onesOnOddSteps } : line)),

  prompt: (say) => say.pickOnStep,
  stoneName: (say, step, size, [left = 0n]) => say.push(step, size - left, left),
  inWords(say, from, move) {
    // The step below changes too, but that goes without saying.
    const { pile = 0, to: [left = 0n] = [] } = move.at(-1) ?? {};
    const size = from.piles[pile] ?? 0n;
    // A move in a bar is typed as what it leaves.
    return say.movedDown(say.stepName(from.about, pile), size - left, size > MOST_STONES ? left : null);
  },

  reason: (say, analysis) => byBalance(say, analysis, say.byOddSteps(xorSum(analysis))),
  why(view, answer) {
    const { say } = view;
    return balanceProof(view, answer, {
      opening: [say.whyOddSteps],
      closing: (proof) =>
        html`<p>${claim(say, say.mirrorClaim, say.mirrorInGeneral, mirroring(say, proof))}</p>`,
    });
  },
};
