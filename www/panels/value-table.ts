// The table of values from 0, as a textbook prints it.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { written } from "../../js/families/piles.js";
import type { Sentence } from "../../js/figures/figure.js";
import { prose } from "../../js/figures/figure.js";
import { bandLength, cycleOf, notesOn } from "../../js/figures/values.js";
import type { Mex } from "../../js/generated/exports.js";
import type { ValueTable } from "../../js/types/internal.js";
import type { Outcome } from "../../js/types/public.js";
import { largest } from "../../js/types/reading.js";
import { mexInTable, valueTable, winningLeft } from "../questions/values.js";
import type { View } from "../view/view.js";
import { classes, workStatus } from "../view/widgets.js";
import { mexFormula } from "./mex.js";
import { stepped } from "./stepper.js";

/** In ems, as styles/lessons.ts has them. The widest still fits a printed page. */
const [WIDEST, PADDING, LEGEND, LEAST_CELL, DIGIT] = [44, 1.8, 2.3, 1.85, 0.56];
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
    : Number(largest(board.position.filter((pile) => pile <= upTo))) || upTo;
}

/** When the last move loses, the moves decide a size, and its mex does not. */
function misereReason({ scene: { board }, say, ask }: View, size: number, outcome: Outcome): Sentence {
  if (outcome === "lose") return say.table.misereLost(size);
  const found = ask(winningLeft, board, size).value;
  if (!found?.left) return found && say.graph.end(`${size}`, false);
  return say.table.misereWon(size, found.left.length > 1 ? written(found.left) : `${found.left}`);
}

function figure(view: View, table: ValueTable, upTo: number) {
  const { scene, say, page, ask } = view;
  const [{ board, looking }, chosen] = [scene, chosenSize(view, upTo)];
  const row = table.rows[chosen];
  const mex = row ? ask(mexInTable, board, chosen).value : null;
  const worked = ({ value, outcome }: ValueTable["rows"][number]) => {
    const formula = mex
      ? mexFormula(say.valueName, BigInt(chosen), mex)
      : say.sizeHasValue(BigInt(chosen), BigInt(value));
    return board.about.misere
      ? prose(say, misereReason(view, chosen, outcome), say.graph.value(formula, true))
      : say.table.worked(formula, chosen, outcome);
  };
  const isWhole = (looking.filled ?? Infinity) > upTo;
  const notes = isWhole
    ? notesOn(table, board.about, true, say.figures)
    : board.about.misere && say.normalValues;
  const drawn = guard([table, chosen, looking.filled, page.ems, say], () => cells(view, table, chosen, mex));
  return html`${stepped(view, "filled", upTo + 1, drawn, row ? worked(row) : say.table.start)}
    <p class="caption">${prose(say, say.table.key, notes)}</p>`;
}

export function valueTablePanel(view: View, upTo: number) {
  const { scene, say, ask } = view;
  if (!scene.board.about.playsApart) return html`<p part="values" class="caption">${say.table.none}</p>`;
  const { value: table, mistake, work } = ask(valueTable, scene.board, upTo);
  const refusal = () =>
    html`<p class="caption">${mistake ? say.error(mistake) : say.table.declined(upTo)}</p>`;
  return html`<div class=${classes("tabulated", scene.isStale && "stale")} part="values" role="group" aria-label=${say.values} data-steady>
    ${table ? figure(view, table, upTo) : work ? workStatus(say, work.progress, work.press) : refusal()}
  </div>`;
}
