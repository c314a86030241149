import { html, type LitElement, nothing } from "lit";
import { hasValues } from "../../js/traits.js";
import type { Lang } from "../../js/types.js";
import { SharePanel } from "../share/panel.js";
import type { Scene } from "../view/scene.js";
import { OddsPanel } from "./odds.js";
import { PlotPanel } from "./plot.js";
import type { ValueStrip } from "./strip.js";
import { WhyPanel } from "./why.js";

type Name = "why" | "plot" | "odds" | "share";

/** The depth that stays folded away, and costs nothing, until it is asked for. */
export class Folds {
  readonly #open = new Set<Name>();
  readonly #why = new WhyPanel();
  readonly #plot: PlotPanel;
  readonly #odds: OddsPanel;
  readonly #share: SharePanel;

  constructor(host: LitElement, strip: ValueStrip) {
    this.#plot = new PlotPanel(host, strip);
    this.#odds = new OddsPanel(host);
    this.#share = new SharePanel(host);
  }

  render(scene: Scene, { lang, dark }: { lang: Lang; dark: boolean }) {
    const { analysis, show, fair, say, act } = scene;
    const { rules, piles, about } = analysis;
    const panels: [Name, offered: boolean, content: () => unknown][] = [
      ["why", show.has("why") && !fair, () => this.#why.render(scene)],
      ["plot", show.has("values") && !fair && hasValues(about.game), () => this.#plot.render(scene, dark)],
      ["odds", show.has("odds") && !fair, () => this.#odds.render(scene)],
      ["share", show.has("share"), () => this.#share.render({ rules, piles, lang, dark })],
    ];
    if (!panels.some(([, offered]) => offered)) return nothing;
    const toggle = (name: Name) => act(() => this.#open.delete(name) || this.#open.add(name));
    // The latest comes first, so that on a phone it opens in view.
    const shown = [...this.#open]
      .reverse()
      .flatMap((open) => panels.filter(([name, offered]) => offered && name === open));
    return html`<div class="folds">
        ${panels.map(([name, offered]) =>
          offered
            ? html`<button type="button" aria-expanded=${this.#open.has(name)} @click=${toggle(name)}>${say[name]}</button>`
            : nothing,
        )}
      </div>
      ${shown.map(([name, , content]) => html`<div class="panel" part=${name} role="group" aria-label=${say[name]}>${content()}</div>`)}`;
  }
}
