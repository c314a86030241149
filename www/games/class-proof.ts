// Why a misère position is won or lost, where Grundy values do not decide it.
import { html, nothing } from "lit";
import { canonical } from "../../js/api/working.js";
import type { Classes, Product } from "../../js/generated/exports.js";
import type { Messages } from "../languages/index.js";
import { classesInView } from "../panels/strip.js";
import { type Analysis, sameSizes } from "../state/analysis.js";
import { className } from "../state/classes.js";
import { remembered } from "../state/memo.js";
import type { Answer } from "../state/scene.js";
import type { View } from "../view/view.js";
import { prose, type Sentence, written } from "./prose.js";

const MOST_NAMED = 16;

/** Each pile's class, then the products in turn, and then the class of the whole. */
function derivation(
  say: Messages,
  { lost, repeat: [, period = 0] }: Classes,
  { factors, class: whole }: Product,
  isHere: boolean,
): Sentence[] {
  const piles = factors.filter(
    ({ size }, place) => factors.findIndex((other) => other.size === size) === place,
  );
  const products = factors
    .slice(1)
    .map(
      ({ class: factor, soFar }, place) =>
        `${className(factors[place]?.soFar ?? 0)} × ${className(factor)} = ${className(soFar)}`,
    );
  return [
    ...piles.map(({ size, like, class: own }) => say.classOfPile(size, like, BigInt(period), className(own))),
    products.length > 0 && say.classProducts(products),
    say[isHere ? "classHere" : "classAfter"](className(whole), lost.includes(whole)),
  ];
}

const inOrder = remembered(({ rules, piles }: Analysis) => canonical(rules, piles));

function table(say: Messages, { order, products, lost }: Classes) {
  if (products.length === 0) return nothing;
  const all = products.slice(0, order);
  const cell = (index: number) =>
    html`<td>${lost.includes(index) ? html`<strong>${className(index)}</strong>` : className(index)}</td>`;
  const row = (index: number) =>
    html`<tr><th scope="row">${className(index)}</th>${products.slice(index * order, (index + 1) * order).map(cell)}</tr>`;
  return html`<table class="products"><caption>${say.classTable}</caption>
    <tr><th scope="col">×</th>${all.map((index) => html`<th scope="col">${className(index)}</th>`)}</tr>${all.map(row)}
  </table>`;
}

export function classProof(view: View, { analysis, winning }: Answer) {
  const { scene, say, family } = view;
  const classes = classesInView(view, analysis);
  const move = scene.board.isOver
    ? say.noMoveLeft(true)
    : say.searchedHere(winning && family.inWords(say, analysis, winning));
  const nimRule = analysis.defiesNimRule && say.nimRuleFails(analysis.outcome === "win");
  if (!classes?.here)
    return html`<p>${prose(say, say.searched, !!classes?.reached && say.classesEnd(classes.reached), move, nimRule)}</p>`;
  const { order, lost, firstAlike, here, after, products } = classes;
  const named = [...lost.slice(0, MOST_NAMED).map(className), ...(lost.length > MOST_NAMED ? ["…"] : [])];
  const alike = firstAlike.map(BigInt).reverse();
  const likeness =
    here.factors.length !== 1 &&
    !sameSizes(inOrder(analysis), alike) &&
    say.inSameClass(alike.length ? written(alike) : null);
  const moved = winning && after ? derivation(say, classes, after, false) : [];
  return html`<p>${prose(say, say.inClasses(order, className(order - 1), named), order > 1 && say.classesCombine(products.length > 0), say.classesProved(classes))}</p>
    <p>${prose(say, ...derivation(say, classes, here, true), likeness, nimRule)}</p>
    <p>${prose(say, move, ...moved)}</p>${table(say, classes)}`;
}
