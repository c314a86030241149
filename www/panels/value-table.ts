// The table of values from 0, as a textbook prints it.
import { html, type LitElement, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { type ValueTable, valuedRules } from "../../js/api/tabulate.js";
import type { Outcome } from "../../js/api/types.js";
import { mexOf } from "../../js/api/working.js";
import { bandLength, cycleOf, notesOn } from "../../js/figures/values.js";
import type { Mex } from "../../js/generated/exports.js";
import { solve } from "../../js/index.js";
import { prose, written } from "../games/prose.js";
import { type Described, largest, PAUSE, rulesKey } from "../state/analysis.js";
import { attempt, isMistakeInRule } from "../state/attempt.js";
import { Memo } from "../state/memo.js";
import { valuesTask } from "../state/values.js";
import type { View } from "../view/view.js";
import { classes } from "../view/widgets.js";
import { mexFormula } from "./mex.js";
import { SideWork } from "./side-work.js";
import { stepper } from "./stepper.js";

/** In ems, as styles/lessons.ts has them. The widest still fits a printed page. */
const [WIDEST, PADDING, LEGEND, LEAST_CELL, DIGIT] = [44, 1.8, 2.3, 1.85, 0.56];
/** With more moves than this, the sizes that they leave are not marked. */
const MOST_OPTIONS = 2000;

function cells(view: View, table: ValueTable, chosen: number, mex: Mex | null) {
  const { scene, say, page, dispatch } = view;
  const [{ rows }, filled] = [table, scene.looking.filled ?? Infinity];
  const [start, end] = cycleOf(table);
  const digits = `${rows.reduce((most, { size, value }) => Math.max(most, size, value), 0)}`.length;
  const width = Math.max(LEAST_CELL, digits * DIGIT + 0.5);
  const most = Math.floor((Math.min(page.ems || WIDEST, WIDEST) - PADDING - LEGEND) / width);
  const length = rows.length <= most ? rows.length : bandLength(most, end - start);
  const reached = new Set(
    mex?.optionCount === mex?.options.length ? mex?.options.flatMap(({ to }) => to.map(Number)) : [],
  );
  const legend = html`<span class="legend" aria-hidden="true"><small>n</small><b>${say.valueName}</b><i>${say.table.legend}</i></span>`;
  const cell = ({ size, value, outcome }: ValueTable["rows"][number]) => {
    const isFilled = size < filled;
    const look = classes(
      filled >= rows.length && size >= start && size < end && "repeats",
      reached.has(size) && "reached",
    );
    const name = isFilled ? say.table.cell(size, value, outcome) : say.table.blank(size);
    const choose = () =>
      dispatch({ type: "look", change: filled < Infinity ? { filled: size + 1 } : { size: `${size}` } });
    return html`${size % length ? nothing : legend}<button type="button" class=${look}
      data-outcome=${isFilled ? outcome : nothing} aria-pressed=${size === chosen} @click=${choose}>
      <span aria-hidden="true">
        <small>${size}</small> <b>${isFilled ? value : nothing}</b> <i>${isFilled ? say.table.outcomes[outcome] : nothing}</i>
      </span>
      <span class="unseen">${name}</span>
    </button>`;
  };
  return html`<div class="cells" data-roving="plane" .style=${`--band:${length};--widest:${width + 0.6}em`}>${rows.map(cell)}</div>`;
}

/** The size last filled in, or pressed; otherwise the largest pile that the table holds. */
function chosenSize({ scene: { looking, board } }: View, upTo: number): number {
  if (looking.filled !== null) return looking.filled - 1;
  const pressed = Number(looking.size ?? Number.NaN);
  return Number.isInteger(pressed) && pressed >= 0 && pressed <= upTo
    ? pressed
    : Number(largest(board.piles.filter((pile) => pile <= upTo))) || upTo;
}

/** When the last move loses, the moves decide a size, and its mex does not. */
function misereReason({ scene: { board }, say }: View, size: number, outcome: Outcome): string | null {
  if (outcome === "lose") return say.table.misereLost(size);
  return attempt(() => {
    const left = solve(board.rules, [BigInt(size)], { budget: PAUSE }).move?.[0]?.to;
    return left
      ? say.table.misereWon(size, left.length > 1 ? written(left) : `${left}`)
      : say.graph.end(`${size}`, false);
  });
}

export class ValueTablePanel {
  #table: ValueTable | null = null;
  #error: unknown;
  readonly #asked = new Memo<void>();
  readonly #mex = new Memo<Mex | null>();
  readonly #reason = new Memo<string | null>();
  readonly #work: SideWork;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    this.#work = new SideWork(host);
  }

  render(view: View, upTo: number) {
    const { scene, say } = view;
    const { board, isStale } = scene;
    if (!board.about.playsApart) return html`<p part="values" class="caption">${say.table.none}</p>`;
    this.#asked.get([rulesKey(board), board.about.misere, upTo], () => this.#tabulate(board, upTo));
    const refusal = () =>
      html`<p class="caption">${isMistakeInRule(this.#error) ? say.error(this.#error) : say.table.declined(upTo)}</p>`;
    return html`<div class=${classes("tabulated", isStale && "stale")} part="values" role="group" aria-label=${say.values} data-steady>
      ${this.#table ? this.#figure(view, this.#table, upTo) : this.#work.idle ? refusal() : this.#work.status(say)}
    </div>`;
  }

  #figure(view: View, table: ValueTable, upTo: number) {
    const { scene, say, page } = view;
    const [{ board, looking }, chosen] = [scene, chosenSize(view, upTo)];
    const mex = this.#mex.get([table, chosen], () =>
      chosen < 0
        ? null
        : attempt(() => mexOf(valuedRules(board.rules), chosen, { limit: MOST_OPTIONS, budget: PAUSE })),
    );
    const row = table.rows[chosen];
    const formula =
      row &&
      (mex
        ? mexFormula(say.valueName, BigInt(chosen), mex)
        : say.sizeHasValue(BigInt(chosen), BigInt(row.value)));
    const isWhole = (looking.filled ?? Infinity) > upTo;
    const notes = prose(
      say,
      say.table.key,
      isWhole ? notesOn(table, board.about, true, page.lang) : board.about.misere && say.normalValues,
    );
    const worked = ({ outcome }: { outcome: Outcome }) =>
      board.about.misere
        ? prose(
            say,
            this.#reason.get([table, chosen, say], () => misereReason(view, chosen, outcome)),
            say.graph.value(formula ?? "", true),
          )
        : say.table.worked(formula ?? "", chosen, outcome);
    const working = row ? worked(row) : say.table.start;
    return html`${guard([table, chosen, looking.filled, page.ems, say], () => cells(view, table, chosen, mex))}
      ${stepper(view, "filled", upTo + 1, working, looking.size !== null)}
      <p class="caption">${notes}</p>`;
  }

  #tabulate(board: Described, upTo: number): void {
    const finish = (table: ValueTable | null, error?: unknown) => {
      [this.#table, this.#error] = [table, error];
      this.#host.requestUpdate();
    };
    this.#table = null;
    this.#work.run({
      ...valuesTask(board, upTo),
      done: (table) => finish(table),
      failed: (error) => finish(null, error),
    });
  }
}
