import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import { normalPlay } from "../../js/api/games.js";
import type { Period } from "../../js/api/types.js";
import { mexOf } from "../../js/api/working.js";
import type { Mex } from "../../js/generated/exports.js";
import { explain, period, solve } from "../../js/index.js";
import { readNumber } from "../../js/input/settings.js";
import { type Analysis, FRAME, largest, PAUSE } from "../state/analysis.js";
import { attempt, attemptWithMistake } from "../state/attempt.js";
import { classesAt, className } from "../state/classes.js";
import { remembered } from "../state/memo.js";
import type { View } from "../view/view.js";
import { classes, iconButton, textOf } from "../view/widgets.js";
import { mexFormula } from "./mex.js";

const PAGE = 48n;
/** A cell has room for three digits. Its name and the formula have them all. */
const LONGEST = 999n;
/** Enough to mark every size that a move leaves on the page. */
const MOST_OPTIONS = 48;
const MOST_ARCS = 8;

/** An arc from the chosen size back to each size that it can leave. A cell is 10 units wide. */
function arcs(first: bigint, size: bigint, mex: Mex | null) {
  const centre = (cell: bigint) => Number(cell - first) * 10 + 5;
  const targets = (mex?.options ?? []).flatMap(({ to }) => to);
  return targets
    .filter((target) => target >= first)
    .sort((a, b) => Number(b - a))
    .slice(0, MOST_ARCS)
    .map((target, index, all) => {
      const [from, to] = [centre(size), centre(target)];
      const top = 8 - (6 * (index + 1)) / all.length;
      return svg`<path d="M${from} 12Q${(from + to) / 2} ${2 * top - 12} ${to} 12" />
        ${all.length < 4 ? svg`<text x=${to + 1} y="9.5">−${size - target}</text>` : nothing}`;
    });
}

const shortened = (number: bigint) => (number > LONGEST ? `..${`${number}`.slice(-2)}` : number);

const periods = new WeakMap<Analysis, Period | null>();

export const rememberPeriod = (analysis: Analysis, found: Period | null) => periods.set(analysis, found);

/** The period proved so far. Work on a large pile may have proved one, so a new position looks again. */
export function periodOf(analysis: Analysis): Period | null {
  if (!periods.has(analysis))
    periods.set(
      analysis,
      attempt(() => period(normalPlay(analysis.rules), { budget: FRAME / 3 })),
    );
  return periods.get(analysis) ?? null;
}

/** The page of values around a size, and the mex behind its own. If the solver declines there is none, and there may be a mistake to tell. */
const pageAt = remembered((analysis: Analysis, size: bigint, isAsked: boolean) => {
  const [rules, budget] = [normalPlay(analysis.rules), isAsked ? PAUSE : analysis.budget];
  const first = size - (size % PAGE);
  const page = (length: bigint) => {
    const sizes = Array.from({ length: Number(length) }, (_, index) => first + BigInt(index));
    return attemptWithMistake(() => explain(rules, sizes, { budget }).rows.map((row) => row.value));
  };
  // The end of the page may lie past the largest pile, or past what has been tabulated.
  const [whole, mistake] = page(PAGE);
  const [values, nearerMistake] = whole ? [whole] : page(size - first + 1n);
  const mex = values && attempt(() => mexOf(rules, size, { limit: MOST_OPTIONS, budget: analysis.budget }));
  // A search decides by classes, which the strip has too, and may take long where it has none.
  const isLost = (place: number) =>
    solve(analysis.rules, [first + BigInt(place)], { budget }).outcome === "lose";
  const lost =
    analysis.decidedBy === "search" ? null : attempt(() => values?.map((_, place) => isLost(place)));
  return { page: values && { size, first, values, lost, mex }, mistake: mistake ?? nearerMistake };
});

/** The size that the reader asks for, with what is wrong with it. Otherwise, the largest pile that fits a cell. */
const chosenPage = remembered((analysis: Analysis, text: string | null) => {
  const followed = largest(analysis.piles.filter((pile) => pile <= LONGEST)) || largest(analysis.piles);
  try {
    const asked = text?.trim() ? pageAt(analysis, readNumber(text, "size"), true) : undefined;
    const shown = asked?.page ? asked : pageAt(analysis, followed, false);
    return { ...shown, isDeclined: asked?.page === null, error: asked?.page ? null : asked?.mistake };
  } catch (error) {
    return { ...pageAt(analysis, followed, false), isDeclined: false, error };
  }
});

/** The misère classes, with those of the sizes that the strip shows. */
export function classesInView({ scene }: View, analysis: Analysis) {
  const { page } = chosenPage(analysis, scene.looking.size);
  return classesAt(analysis, scene.answer?.winning ?? null, page?.first ?? 0n, page?.values.length ?? 0);
}

/** The strip of Grundy values, with the mex behind the chosen one and the proved period. */
export function strip(view: View, analysis: Analysis) {
  const { scene, say, dispatch } = view;
  const { page, mistake, isDeclined, error } = chosenPage(analysis, scene.looking.size);
  if (!page) return html`<p part="values" class="caption">${mistake ? say.error(mistake) : say.declined}</p>`;
  const { size, first, values, lost, mex } = page;
  const proved = periodOf(analysis);
  const text = scene.looking.size ?? `${size}`;
  const fault = error ? say.error(error) : isDeclined ? say.sizeDeclined : "";
  const choose = (size: bigint | string) => dispatch({ type: "look", change: { size: `${size}` } });
  const isWhole = mex && mex.optionCount === mex.options.length;
  const lettered = classesInView(view, analysis);
  const cell = (value: bigint, index: number) => {
    const at = first + BigInt(index);
    const inClass = lettered?.ofSizes[index];
    const isLost = lettered ? lettered.lost.includes(inClass ?? -1) : !!lost?.[index];
    const letter = inClass === undefined ? "" : className(inClass);
    const name =
      say.sizeHasValue(at, value) + (letter && say.sizeInClass(letter)) + (isLost ? say.sizeIsLost : "");
    const look = classes(
      proved && at >= proved.preperiod && at < proved.preperiod + proved.period && "cycle",
      isWhole && mex.options.some(({ to }) => to.includes(at)) && "reached",
      isLost && (lettered ? "lost-class" : "lost"),
    );
    return html`<button type="button" class=${look} aria-label=${name}
      aria-pressed=${at === size} @click=${() => choose(at)}><b
      class=${classes(value > 99n && "long")}>${shortened(value)}</b>${lettered ? html`<i data-class=${letter || "?"}></i>` : nothing}<small
      class=${classes(at > LONGEST && "long")} data-size=${shortened(at)}></small></button>`;
  };
  const hasArcs = !analysis.about.breaksPiles;
  const formula = mex
    ? mexFormula(say.valueName, size, mex)
    : say.sizeHasValue(size, values[Number(size - first)] ?? 0n);
  const look = classes("values", hasArcs && "arcs", scene.isStale && "stale");
  // Beside the classes, a period on its own would be taken for theirs.
  const captions = lettered
    ? [say.valuesBesideClasses(proved), say.classesOfSizes(lettered)]
    : [
        proved && say.period(proved),
        analysis.about.misere && say.normalValues,
        analysis.about.misere && lost && say.boldAreLost,
      ];
  const drawing = () =>
    html`<svg viewBox="0 0 ${Number(PAGE) * 10} 12" aria-hidden="true">${arcs(first, size, mex)}</svg>`;
  return html`<div class=${look} part="values" role="group" aria-label=${say.values}>
    <div class="legend" aria-hidden="true"><b>${say.valueName}</b>${lettered ? html`<i>${say.classHeading}</i>` : nothing}<small>n</small></div>
    <div class="strip">
      ${hasArcs ? drawing() : nothing}
      <div data-roving>${values.map(cell)}</div>
    </div>
    <p class="mex">
      <span class="sizes">
        ${iconButton("‹", say.earlierSizes, first > 0n ? () => choose(first - 1n) : null)}
        ${iconButton("›", say.laterSizes, () => choose(first + PAGE))}
        <label>${say.anySize} <input autocomplete="off" aria-invalid=${!!fault} size=${Math.max(3, text.length)}
          .value=${live(text)} @input=${(event: Event) => choose(textOf(event))} /></label>
      </span>
      <span class=${fault ? "wrong" : ""} aria-live="polite">${fault || formula}</span>
      ${mistake && !fault ? html`<span class="caption">${say.error(mistake)}</span>` : nothing}
      ${captions.map((caption) => (caption ? html`<span class="caption">${caption}</span>` : nothing))}
    </p>
  </div>`;
}
