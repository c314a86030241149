import { html, nothing } from "lit";
import { breaksPiles, hasValues } from "../../js/traits.js";
import type { Messages } from "../messages/index.js";
import { type Analysis, type BigMove, entersEndgame, nimSum } from "../model/analysis.js";
import { Memo } from "../model/memo.js";
import type { Scene } from "../view/scene.js";
import { moveInWords } from "../view/verdict.js";
import { ColumnBuilder } from "./column-builder.js";
import { type Examples, examplesFor } from "./examples.js";

const MOST_PILES_WRITTEN = 10;

const written = ({ piles }: Analysis) =>
  `(${[...piles.slice(0, MOST_PILES_WRITTEN), ...(piles.length > MOST_PILES_WRITTEN ? ["…"] : [])].join(", ")})`;

/** Sentences run on in English and abut in Chinese; the missing ones are left out. */
const prose = (say: Messages, ...sentences: (string | false | null | undefined)[]) =>
  sentences.filter(Boolean).join(say.space);

function rebalance(say: Messages, unbalanced: Analysis): string | undefined {
  const sum = nimSum(unbalanced);
  const holders = unbalanced.rows.filter(({ counted, value }) => counted && (value ^ sum) < value);
  const row =
    holders.find(({ pile }) => unbalanced.move?.some((change) => change.pile === pile)) ?? holders[0];
  if (!row) return undefined;
  const pile = say.pileName(unbalanced.about, row.pile);
  return say.mendExample({ pile, value: row.value, sum, target: row.value ^ sum });
}

function endgameStage(analysis: Analysis): keyof Messages["endgame"] {
  const { decidedBy, move } = analysis;
  if (decidedBy === "misere-endgame") return "now";
  return move && entersEndgame(analysis, move) ? "next" : "later";
}

/** The proof, told with the numbers on screen. */
export class WhyPanel {
  readonly #examples = new Memo<Examples | null>();
  readonly #stage = new Memo<keyof Messages["endgame"]>();
  readonly #builder = new ColumnBuilder();

  render(scene: Scene) {
    const { analysis, say } = scene;
    const { about, modulus, decidedBy, piles, move } = analysis;
    const inWords = (from: readonly bigint[], move: BigMove) => moveInWords(say, about, from, move);
    if (decidedBy === "search") {
      const here = scene.match.over ? say.noMoveLeft(true) : say.searchedHere(move && inWords(piles, move));
      return html`<p>${prose(say, say.searched, here)}</p>`;
    }
    const examples = this.#examples.get([analysis], () => examplesFor(analysis));
    if (!examples) return html`<p>${say.declined}</p>`;
    const { normal, balanced, upset, mirror } = examples;
    const k = about.game === "nim-k" ? about.k : null;
    const stairs = about.game === "staircase";
    // A balanced position has no move to show, so the reply to some move of its own stands in.
    const unbalanced = normal.move ? normal : upset?.after;
    const claim = (title: string, ...text: Parameters<typeof prose>[1][]) =>
      html`<strong>${title}</strong>${say.space}${prose(say, ...text)}`;
    const upsetText =
      upset &&
      say.breakExample(
        written(balanced),
        inWords(balanced.piles, upset.move),
        upset.after.residues.join(" "),
      );
    const mendText = unbalanced && [
      unbalanced !== normal && say.supposing(written(unbalanced)),
      !k && rebalance(say, unbalanced),
      !k && !about.misere && unbalanced.move && say.winBy(inWords(unbalanced.piles, unbalanced.move)),
    ];
    const mirrorText =
      mirror &&
      say.mirror(
        written(balanced),
        inWords(balanced.piles, mirror.move),
        inWords(mirror.between, mirror.reply),
      );
    return html`<p>${prose(say, about.misere && say.normalFirst, hasValues(about.game) && say.whyValues, breaksPiles(about.game) && say.whyParts, stairs && say.whyOddSteps, say.balancedMeans(modulus), !!k && say.whyBinary(k))}</p>
      <ol>
        <li>${claim(say.endClaim, say.end)}</li>
        <li>${claim(say.breakClaim, k ? say.breakSeveral(k) : say.breakOne(about), upsetText)}</li>
        <li>
          ${claim(say.mendClaim, k ? say.mendSeveral : say.mendOne, ...(mendText ?? []))}
          ${k && unbalanced ? this.#builder.render(scene, unbalanced) : nothing}
        </li>
      </ol>
      <p>${say.conclusion(!normal.move)}</p>
      ${stairs ? html`<p>${claim(say.mirrorClaim, say.mirrorInGeneral, mirrorText)}</p>` : nothing}
      ${
        about.misere
          ? html`<p>${claim(say.misereClaim, say.misere(about, modulus), say.endgame[this.#stage.get([analysis], () => endgameStage(analysis))])}</p>`
          : nothing
      }`;
  }
}
