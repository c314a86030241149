import { html, type LitElement, nothing } from "lit";
import { type Depth, depth, needUpTo, type Reach, type Sharing, sharing } from "../pieces/index.js";
import type { Answer } from "../state/scene.js";
import type { PanelName } from "../state/state.js";
import { staleNote } from "../view/verdict.js";
import type { View } from "../view/view.js";

/** The values and the graph, and the depth that stays folded away, and costs nothing, until it is asked for. */
export class Panels {
  #values?: InstanceType<Depth["ValueTablePanel"]>;
  #plot?: InstanceType<Depth["PlotPanel"]>;
  #odds?: InstanceType<Depth["OddsPanel"]>;
  #share?: InstanceType<Sharing["SharePanel"]>;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(view: View) {
    const { answer, parts } = view.scene;
    return html`${answer && parts.has("values") ? this.#valuesOf(view, answer) : nothing}${
      answer && parts.has("graph") ? depth().graph(view) : nothing
    }${this.#folds(view)}`;
  }

  #valuesOf(view: View, { analysis }: Answer) {
    const { upTo } = view.scene;
    if (upTo === null) return analysis.about.hasValues ? depth().strip(view, analysis) : nothing;
    this.#values ??= new (depth().ValueTablePanel)(this.#host);
    return this.#values.render(view, upTo);
  }

  #offered(view: View): Map<PanelName, () => unknown> {
    const { answer, parts, board, upTo } = view.scene;
    const offered = new Map<PanelName, () => unknown>();
    const offer = (name: PanelName, reach: Reach, draw: () => unknown) =>
      offered.set(name, () =>
        view.waiting.orWait(() => {
          needUpTo(reach, view.page.lang);
          return draw();
        }),
      );
    if (answer && parts.has("why"))
      offer("why", "proof", () => depth().proofOfFamily[board.about.family](view, answer));
    // A table of values that stands alone is a figure, with nothing folded under it.
    if (answer && parts.has("values") && board.about.hasValues && (upTo === null || parts.has("controls")))
      offer("plot", "solver", () => {
        this.#plot ??= new (depth().PlotPanel)(this.#host);
        return this.#plot.render(view, answer.analysis);
      });
    if (answer && parts.has("odds"))
      offer("odds", "solver", () => {
        this.#odds ??= new (depth().OddsPanel)(this.#host);
        return this.#odds.render(view, answer.analysis);
      });
    if (parts.has("share"))
      offer("share", "share", () => {
        this.#share ??= new (sharing().SharePanel)(this.#host, this);
        return this.#share.render(view);
      });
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
