import { html, type LitElement, nothing, type ReactiveController, svg } from "lit";
import { explain, period } from "../../js/index.js";
import { checkPiles, mexOf } from "../../js/study.js";
import type { Mex } from "../../js/study-types.js";
import { hasValues, normalPlay } from "../../js/traits.js";
import type { Period } from "../../js/types.js";
import { type Analysis, attempt, FRAME, largest, rulesKey } from "../model/analysis.js";
import { Memo } from "../model/memo.js";
import type { Scene } from "../view/scene.js";
import { classes, textOf } from "../view/widgets.js";

const PAGE = 48n;
/** A cell has room for three digits. Its name and the formula have them all. */
const LONGEST = 999n;
/** Enough to mark every size that a move leaves on the page. */
const MOST_OPTIONS = 48;
const MOST_WRITTEN = 4;
const MOST_ARCS = 8;
const MOST_VALUES = 16;

/** "G(7) = mex{G(5), G(2)} = mex{2, 1} = 0" */
function mexFormula(name: string, size: bigint, { options, optionCount, reached, value }: Mex): string {
  const set = (items: unknown[], cut: boolean) => `mex{${[...items, ...(cut ? ["…"] : [])].join(", ")}}`;
  const moves = options
    .slice(0, MOST_WRITTEN)
    .map(({ to }) => to.map((part) => `${name}(${part})`).join("⊕"));
  const cut = optionCount > moves.length;
  const values = cut ? reached.slice(0, MOST_VALUES) : options.map((option) => option.value);
  const steps = [set(moves, cut), set(values, cut && reached.length > MOST_VALUES)];
  return [`${name}(${size})`, ...(moves.length ? steps : ["mex{}"]), value].join(" = ");
}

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

/** The strip of Grundy values, with the mex behind the chosen one and the proved period. */
export class ValueStrip implements ReactiveController {
  /** The size that the reader chose, and its text. Until then the strip follows the largest pile that fits a cell. */
  #chosen: { size: bigint | null; text: string } | null = null;
  #size: bigint | undefined;
  #scrolledTo: bigint | undefined;
  #periodKey: unknown;
  #period: Period | null = null;
  readonly #periodSearch = new Memo<void>();
  readonly #values = new Memo<bigint[]>();
  readonly #mex = new Memo<Mex | null>();
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The period proved so far. Work on a large pile may have proved one, so a new position looks again. */
  period(analysis: Analysis): Period | null {
    this.#periodSearch.get([analysis], () => {
      const known = rulesKey(analysis) === this.#periodKey ? this.#period : null;
      this.proved(
        analysis,
        known ?? attempt(() => period(normalPlay(analysis.rules), { budget: FRAME / 3 })),
      );
    });
    return this.#period;
  }

  proved(analysis: Analysis, found: Period | null): void {
    this.#periodKey = rulesKey(analysis);
    this.#period = found;
  }

  render(scene: Scene) {
    const { analysis, say, show, fair, act } = scene;
    if (!show.has("values") || fair || !hasValues(analysis.about.game)) return nothing;
    const rules = normalPlay(analysis.rules);
    const { budget } = analysis;
    const key = rulesKey(analysis);
    const size =
      this.#chosen?.size ??
      (largest(analysis.piles.filter((pile) => pile <= LONGEST)) || largest(analysis.piles));
    const first = size - (size % PAGE);
    const page = (length: bigint) => {
      const sizes = Array.from({ length: Number(length) }, (_, index) => first + BigInt(index));
      return attempt(() => explain(rules, sizes, { budget }).rows.map((row) => row.value));
    };
    // The end of the page may lie past the largest pile, or past what has been tabulated.
    const values = this.#values.get([key, size, budget], () => page(PAGE) ?? page(size - first + 1n) ?? []);
    const mex = this.#mex.get([key, size, budget], () =>
      attempt(() => mexOf(rules, size, { limit: MOST_OPTIONS, budget })),
    );
    const value = values[Number(size - first)];
    const text = this.#chosen?.text ?? `${size}`;
    const proved = this.period(analysis);
    const choose = act((text: string) => {
      const sizes = attempt(() => checkPiles(rules, text));
      this.#chosen = { text, size: sizes?.length === 1 ? (sizes[0] ?? null) : null };
    });
    const cell = (value: bigint, index: number) => {
      const at = first + BigInt(index);
      const look = classes(
        proved && at >= proved.preperiod && at < proved.preperiod + proved.period && "cycle",
        mex?.optionCount === BigInt(mex?.options.length ?? 0) &&
          mex.options.some(({ to }) => to.includes(at)) &&
          "reached",
        value === 0n && "lost",
      );
      return html`<button type="button" class=${look} aria-label=${say.sizeHasValue(at, value)} aria-pressed=${at === size}
        @click=${() => choose(`${at}`)}><b class=${classes(value > 99n && "long")}>${shortened(value)}</b><small class=${classes(at > LONGEST && "long")} data-size=${shortened(at)}></small></button>`;
    };
    this.#size = size;
    return html`<div class="values" part="values" role="group" aria-label=${say.values}>
      <div class="legend" aria-hidden="true"><b>${say.valueName}</b><small>n</small></div>
      <div class="strip">
        ${analysis.about.game === "subtraction" ? html`<svg viewBox="0 0 ${Number(PAGE) * 10} 12" aria-hidden="true">${arcs(first, size, mex)}</svg>` : nothing}
        <div data-roving>${values.map(cell)}</div>
      </div>
      <p class="mex">
        <span aria-live="polite">${mex ? mexFormula(say.valueName, size, mex) : value === undefined ? say.declined : say.sizeHasValue(size, value)}</span>
        ${proved ? html`<span>${say.period(proved)}</span>` : nothing}
        ${analysis.about.misere ? html`<span>${say.normalValues}</span>` : nothing}
        <label>${say.anySize} <input autocomplete="off" aria-invalid=${this.#chosen?.size === null && this.#chosen.text !== ""}
          size=${Math.max(3, text.length)} .value=${text} @input=${(event: Event) => choose(textOf(event))} /></label>
      </p>
    </div>`;
  }

  /** Brings the chosen cell into view by scrolling the strip alone, never the page. */
  hostUpdated(): void {
    if (this.#size === this.#scrolledTo) return;
    this.#scrolledTo = this.#size;
    const strip = this.#host.renderRoot.querySelector(".strip");
    const cell = strip?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (!strip || !cell) return;
    const offset = cell.getBoundingClientRect().left - strip.getBoundingClientRect().left;
    if (offset < 0 || offset + 2 * cell.offsetWidth > strip.clientWidth)
      strip.scrollLeft += offset - 0.7 * strip.clientWidth;
  }
}

const shortened = (number: bigint) => (number > LONGEST ? `..${`${number}`.slice(-2)}` : number);
