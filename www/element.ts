import { html, LitElement, nothing } from "lit";
import { init, NimError } from "../js/index.js";
import type { Piles, Rules } from "../js/types.js";
import type { NimGameEvents } from "./element-api.js";
import { FocusKeeper, rove } from "./guest/focus.js";
import { Surroundings } from "./guest/surroundings.js";
import { messages } from "./messages/index.js";
import { type Analysis, publicSizes } from "./model/analysis.js";
import { Draft } from "./model/draft.js";
import { Explorer } from "./model/explorer.js";
import { FIELD_NAMES } from "./model/fields.js";
import { Match, OPPONENTS } from "./model/match.js";
import { Suggestions } from "./model/suggestions.js";
import { Folds } from "./panels/folds.js";
import { ValueStrip } from "./panels/strip.js";
import { styles } from "./styles/index.js";
import { actions, status } from "./view/actions.js";
import { Board } from "./view/board.js";
import { controls, notice } from "./view/controls.js";
import { choices } from "./view/picking.js";
import { partsToShow, type Scene } from "./view/scene.js";
import { verdict } from "./view/verdict.js";
import { classes } from "./view/widgets.js";

/** `<nim-game>`: a position of Nim or one of its family, to explore, play and learn from. */
export class NimGame extends LitElement {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalizes the class that this getter is called on.
    return [...super.observedAttributes, ...FIELD_NAMES, "lang", "theme", "show", "opponent"];
  }

  #started = false;
  #draft: Draft | undefined;
  /** What a script set before the solver started, to be read back until then. */
  readonly #early: { rules?: Rules; piles?: Piles } = {};
  readonly #explorer: Explorer = new Explorer(this, {
    edited: (analysis) => this.#match.reset(analysis),
    shown: (analysis) => this.#shown(analysis),
    failed: (error) => {
      const { code, field } = error instanceof NimError ? error : { code: undefined, field: undefined };
      this.#fire("nim-error", { message: messages[this.#page.lang].error(error), code, field, error });
    },
  });
  readonly #match: Match = new Match(this, this.#explorer, (move, player) => {
    // A hint is for one turn.
    if (player !== "reader") this.#suggestions.shown = false;
    const changes = move.map(({ pile, to }) => ({ pile, to: publicSizes(to) }));
    this.#fire("nim-move", {
      move: changes,
      player,
      piles: publicSizes(this.#explorer.analysis?.piles ?? []),
    });
  });
  readonly #suggestions = new Suggestions();
  readonly #page = new Surroundings(this);
  readonly #focus = new FocusKeeper(this);
  readonly #board = new Board();
  readonly #strip = new ValueStrip(this);
  readonly #folds = new Folds(this, this.#strip);

  /** The rules of the position on screen. */
  get rules(): Rules {
    return { ...(this.#current()?.rules ?? this.#early.rules ?? { game: "nim" }) };
  }

  set rules(rules: Rules) {
    if (!this.#started) this.#early.rules = rules;
    this.#explorer.setRules(rules);
  }

  /** The piles on screen: numbers, or bigints if one is too large for a number. It also takes text. */
  get piles(): Piles {
    const current = this.#current();
    return current ? publicSizes(current.piles) : (this.#early.piles ?? []);
  }

  set piles(piles: Piles | string) {
    if (!this.#started && typeof piles !== "string") this.#early.piles = piles;
    this.#explorer.setPiles(piles);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const field = FIELD_NAMES.find((field) => field === name);
    if (field) this.#explorer.setField(field, text ?? undefined);
    if (name === "show") this.#suggestions.shown = partsToShow(text).has("move");
    if (name === "opponent" && text !== old)
      this.#match.begin(OPPONENTS.find((opponent) => opponent === text?.trim().toLowerCase()) ?? null);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of ["rules", "piles"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
    super.connectedCallback();
    if (!this.#started) void this.#start();
  }

  async #start(): Promise<void> {
    try {
      await init();
    } catch (error) {
      this.#explorer.fail(error);
      return;
    }
    await this.updateComplete;
    this.#page.readColour();
    this.#started = true;
    this.requestUpdate();
  }

  #current(): Analysis | null {
    if (this.#started) this.#explorer.flush();
    return this.#explorer.analysis;
  }

  #shown(analysis: Analysis): void {
    const { rules, piles, outcome } = analysis;
    this.#draft = new Draft(analysis);
    this.#suggestions.index = 0;
    this.#fire("nim-change", { rules: { ...rules }, piles: publicSizes(piles), outcome });
  }

  /** Listeners run after the update in hand, so one that sets a property is not ignored by it. */
  #fire<Name extends keyof NimGameEvents>(name: Name, detail: NimGameEvents[Name]): void {
    queueMicrotask(() =>
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    );
  }

  protected override render() {
    const analysis = this.#current();
    const explorer = this.#explorer;
    const { lang, theme, dark, probe } = this.#page;
    const say = messages[lang];
    const show = partsToShow(this.getAttribute("show"));
    const editable = this.#started && show.has("controls");
    const look = classes("frame", dark && "dark", theme && "themed");
    const content = html`<div class=${look} part="frame" lang=${say.tag} role="group" aria-label=${say.widget} @keydown=${rove}>
      ${editable ? controls(explorer, say) : nothing}
      ${notice(explorer, say, editable || !!this.#match.opponent)}
      ${analysis && this.#draft ? this.#position(analysis, this.#draft, say, show) : nothing}
    </div>`;
    return html`${probe}${analysis ? nothing : html`<slot></slot>`}${this.#started || explorer.problem ? content : nothing}`;
  }

  #position(analysis: Analysis, draft: Draft, say: Scene["say"], show: Scene["show"]) {
    const match = this.#match;
    const suggestion = this.#suggestions.current(analysis);
    const offered = match.intended ?? suggestion;
    const scene: Scene = {
      analysis,
      explorer: this.#explorer,
      match,
      draft,
      suggestions: this.#suggestions,
      focus: this.#focus,
      say,
      show,
      drawn: (match.awaitsMove ? draft.drawn : null) ?? (offered && { move: offered }),
      fair: !!match.opponent && match.tableHidden,
      act: (change) => (event) => {
        change(event);
        // Removing a focused stone fires blur in the middle of an update, which would swallow the request.
        queueMicrotask(() => this.requestUpdate());
      },
    };
    return [
      show.has("table") || match.opponent ? this.#board.render(scene) : nothing,
      choices(scene),
      show.has("verdict") && !scene.fair ? verdict(scene) : nothing,
      status(scene),
      actions(scene),
      this.#strip.render(scene),
      this.#folds.render(scene, this.#page),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "nim-game": NimGame;
  }
}

if (globalThis.customElements && !customElements.get("nim-game")) customElements.define("nim-game", NimGame);
