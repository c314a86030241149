import { html, type LitElement, nothing } from "lit";
import { SharePanel } from "../share/panel.js";
import type { PanelName } from "../state/state.js";
import { staleNote } from "../view/verdict.js";
import type { View } from "../view/view.js";
import { graph } from "./graph.js";
import { OddsPanel } from "./odds.js";
import { PlotPanel } from "./plot.js";
import { strip } from "./strip.js";
import { ValueTablePanel } from "./value-table.js";

/** The values and the graph, and the depth that stays folded away, and costs nothing, until it is asked for. */
export class Panels {
  readonly #values: ValueTablePanel;
  readonly #plot: PlotPanel;
  readonly #odds: OddsPanel;
  readonly #share: SharePanel;

  constructor(host: LitElement) {
    this.#values = new ValueTablePanel(host);
    this.#plot = new PlotPanel(host);
    this.#odds = new OddsPanel(host);
    this.#share = new SharePanel(host, this);
  }

  render(view: View) {
    const { answer, parts, upTo } = view.scene;
    const values =
      answer &&
      parts.has("values") &&
      (upTo === null ? strip(view, answer.analysis) : this.#values.render(view, upTo));
    return html`${values || nothing}${answer && parts.has("graph") ? graph(view) : nothing}${this.#folds(view)}`;
  }

  #offered(view: View): Map<PanelName, () => unknown> {
    const { answer, parts, board, upTo } = view.scene;
    const offered = new Map<PanelName, () => unknown>();
    if (answer && parts.has("why")) offered.set("why", () => view.family.why(view, answer));
    // A table of values that stands alone is a figure, with nothing folded under it.
    if (answer && parts.has("values") && board.about.hasValues && (upTo === null || parts.has("controls")))
      offered.set("plot", () => this.#plot.render(view, answer.analysis));
    if (answer && parts.has("odds")) offered.set("odds", () => this.#odds.render(view, answer.analysis));
    if (parts.has("share")) offered.set("share", () => this.#share.render(view));
    return offered;
  }

  #folds(view: View) {
    const { scene, say, dispatch, focus } = view;
    const { open } = scene.looking;
    const offered = this.#offered(view);
    if (offered.size === 0) return nothing;
    const fold = (name: PanelName) => {
      const toggled = open.includes(name) ? open.filter((other) => other !== name) : [...open, name];
      const toggle = () => {
        dispatch({ type: "look", change: { open: toggled } });
        if (toggled.includes(name)) focus.show(".folds");
      };
      return html`<button type="button" aria-expanded=${open.includes(name)} @click=${toggle}>${say[name]}</button>`;
    };
    // The latest comes first, so that on a phone it opens in view.
    const shown = open.filter((name) => offered.has(name)).reverse();
    const panel = (
      name: PanelName,
    ) => html`<div class="panel" part=${name} role="group" aria-label=${say[name]} data-steady>
      ${shown.length > 1 ? html`<strong aria-hidden="true">${say[name]}</strong>` : nothing}
      ${scene.isStale ? html`<p class="stale">${staleNote(view)}</p>` : nothing}${offered.get(name)?.()}
    </div>`;
    return html`<div class="folds" data-steady>${[...offered.keys()].map(fold)}</div>
      ${shown.map(panel)}`;
  }
}
