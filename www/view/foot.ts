// The lines under the piles, from which the verdict is read.
import { html, nothing } from "lit";
import { digitsIn } from "../../js/api/explain.js";
import type { FootLine } from "../games/family.js";
import type { Analysis } from "../state/analysis.js";
import { type Effect, fitColumns } from "../state/effect.js";
import type { Layout } from "./layout.js";
import { columnLook, digit } from "./pile-row.js";
import type { View } from "./view.js";
import { button, classes } from "./widgets.js";

function adder({ scene, say, dispatch }: View) {
  const { about, piles } = scene.board;
  if (about.pileCounts) return nothing;
  const add = () => dispatch({ type: "resize", piles: [...piles, 1n] });
  return button(about.hasSteps ? say.addStep : say.addPile, scene.isStale ? null : add, "link add");
}

/** The deciding line as the move would leave it. Without a move it only keeps its room. */
function outlook({ say, family }: View, table: Analysis, nameCount: number, effect: Effect | null) {
  const [now, then] = [table, effect?.after].map(
    (explained) => explained && family.foot(say, explained).at(-1),
  );
  const columns = table.weights.length;
  const marks = fitColumns(digitsIn(effect?.after.marked ?? 0n, 1), columns);
  const cells = (then ? fitColumns(then.cells, columns, then.blank) : marks.map(() => "")).map(
    (cell, column) =>
      html`<td class=${classes("bit", !!Number(marks[column]) && "after")}>${digit(cell)}</td>`,
  );
  const name = (then ?? now)?.nameAfter ?? say.afterMove;
  return html`<tr class=${classes("outlook", !effect && "covered")}>
    <th scope="row" colspan=${nameCount} data-room=${now?.nameAfter ?? nothing}>${name}</th>${cells}
  </tr>`;
}

export function foot(view: View, table: Analysis, { nameCount, isEditable }: Layout, effect: Effect | null) {
  const { scene, say, family } = view;
  const header = (text: unknown) => html`<th scope="row" colspan=${nameCount}>${text}</th>`;
  const row = ({ name, cells, part }: FootLine, index: number, lines: FootLine[]) => {
    const decides = index === lines.length - 1;
    const withAdder = () =>
      html`<span class="modulus" data-steady>${isEditable ? adder(view) : nothing}<span>${name}</span></span>`;
    const digits = cells.map(
      (cell, column) => html`<td class=${columnLook(table, column)}>${digit(cell)}</td>`,
    );
    return html`<tr part=${part ?? nothing} class=${decides ? "residues" : nothing}>
      ${header(decides ? withAdder() : name)}${digits}
    </tr>`;
  };
  return html`<tfoot>
    ${family.foot(say, table).map(row)}
    ${effect || scene.match || scene.pick || scene.line.isReplay ? outlook(view, table, nameCount, effect) : nothing}
  </tfoot>`;
}

export function plainFoot({ scene, say, family }: View, { nameCount }: Layout) {
  const text = family.withoutTable?.(say, scene.board);
  return text
    ? html`<tfoot><tr><td class="more" colspan=${nameCount}><div>${text}</div></td></tr></tfoot>`
    : nothing;
}
