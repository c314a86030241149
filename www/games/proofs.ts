// "Why it works", for each family. It stands apart from the families, which a first table needs without it.
import { html } from "lit";
import type { About } from "../../js/api/games.js";
import { mirrorMoves } from "../../js/api/working.js";
import type { Messages } from "../languages/index.js";
import { pilesAfter } from "../state/analysis.js";
import type { Proof } from "../state/proof.js";
import type { Answer } from "../state/scene.js";
import type { View } from "../view/view.js";
import { balanceProof } from "./balance-proof.js";
import { classProof } from "./class-proof.js";
import { columnBuilder } from "./column-builder.js";
import { fibonacciProof } from "./fibonacci.js";
import { claim, written } from "./prose.js";
import { stairs } from "./stairs.js";
import { wythoffProof } from "./wythoff.js";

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

export const proofOfFamily: Record<About["family"], (view: View, answer: Answer) => unknown> = {
  piles: (view, answer) => balanceProof(view, answer),
  moore(view, answer) {
    const [{ say }, k] = [view, answer.analysis.about.pilesPerMove];
    return balanceProof(view, answer, {
      aside: say.whyBinary(k),
      breaking: say.breakSeveral(k),
      mending: say.mendSeveral,
      example: () => [],
      figure: (worked) => columnBuilder(view, worked),
    });
  },
  stairs(view, answer) {
    const { say } = view;
    return balanceProof(view, answer, {
      opening: [say.whyOddSteps],
      closing: (proof) =>
        html`<p>${claim(say, say.mirrorClaim, say.mirrorInGeneral, mirroring(say, proof))}</p>`,
    });
  },
  values(view, answer) {
    const [{ say }, { analysis }] = [view, answer];
    if (analysis.decidedBy === "search") return classProof(view, answer);
    const { about } = analysis;
    return balanceProof(view, answer, {
      opening: [
        say.whyValues,
        about.breaksPiles && say.whyParts,
        say.games[about.game].why?.(about, analysis),
      ],
    });
  },
  wythoff: wythoffProof,
  fibonacci: fibonacciProof,
};
