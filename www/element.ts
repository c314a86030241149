import { html, LitElement, nothing } from "lit";
import type { AnyRules, Piles, Rules } from "../js/api/types.js";
import { init, NimError } from "../js/index.js";
import { FocusKeeper } from "./host/focus.js";
import { reportMarkup } from "./host/markup.js";
import { Motion } from "./host/motion.js";
import { SteadyLayout } from "./host/steady.js";
import { Store } from "./host/store.js";
import { Surroundings } from "./host/surroundings.js";
import { messages } from "./languages/index.js";
import { Panels } from "./panels/folds.js";
import type { PageChange } from "./state/actions.js";
import { publicSizes } from "./state/analysis.js";
import { type Attribute, GAME_ATTRIBUTES } from "./state/attributes.js";
import { eventsBetween, type Told } from "./state/events.js";
import { type Scene, sceneOf } from "./state/scene.js";
import { styles } from "./styles/index.js";
import { frame } from "./view/frame.js";

/** `<nim-game>`: a position of Nim or one of its family, to explore, play and learn from. */
export class NimGame extends LitElement {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalizes the class that this getter is called on.
    return [...super.observedAttributes, ...GAME_ATTRIBUTES, "show", "lang", "theme", "rules"];
  }

  #started = false;
  #drawn: Scene | undefined;
  /** What a script set, to be read back until there is a position. */
  readonly #early: { rules?: AnyRules; piles?: Piles } = {};
  /** The page's changes wait for the solver to start, and for each other: setting rules and piles is one change. */
  #changes: Map<string, PageChange> | null = new Map();
  readonly #store = new Store((before, after) => {
    this.requestUpdate();
    // Listeners run after the redraw, so they see it, and one that sets a property is not ignored by it.
    for (const event of eventsBetween(before, after)) {
      if (event[0] === "nim-answer") this.#focus.show(".feedback");
      queueMicrotask(() => this.#fire(event));
    }
    // Removing a focused stone fires blur in the middle of an update, which would swallow the first request.
    queueMicrotask(() => this.#drawn === sceneOf(this.#store.state) || this.requestUpdate());
  });
  readonly #page = new Surroundings(this);
  readonly #steady = new SteadyLayout(this, this.#page);
  readonly #focus = new FocusKeeper(this);
  readonly #panels = new Panels(this);

  constructor() {
    super();
    this.addController(
      new Motion(
        () => this.renderRoot,
        () => this.#scene(),
        this.#page,
      ),
    );
  }

  /** The rules of the position on screen. */
  get rules(): Rules {
    return { ...(this.#scene().board?.rules ?? this.#early.rules ?? { game: "nim" }) } as Rules;
  }

  set rules(rules: AnyRules) {
    if (!this.#started) this.#early.rules = rules;
    this.#change([".rules", rules]);
  }

  /** The piles on screen: numbers, or bigints if one is too large for a number. It also takes text. */
  get piles(): Piles {
    const { board } = this.#scene();
    return board ? publicSizes(board.piles) : (this.#early.piles ?? []);
  }

  set piles(piles: Piles | string) {
    if (!this.#started && typeof piles !== "string") this.#early.piles = piles;
    this.#change([".piles", piles]);
  }

  override attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    // The other attributes may be set next.
    queueMicrotask(() => reportMarkup(this));
    if (name === "rules") return;
    if (name === "lang" || name === "theme") this.requestUpdate();
    else this.#change([name as Attribute, text ?? undefined]);
  }

  override connectedCallback(): void {
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of ["rules", "piles"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
    super.connectedCallback();
    if (this.#started) this.#store.resume();
    else void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#started) this.#store.pause();
  }

  async #start(): Promise<void> {
    try {
      await init();
    } catch (error) {
      this.#store.dispatch({ type: "broken", error });
      return;
    }
    await this.updateComplete;
    this.#page.read();
    this.#started = true;
    this.#store[this.isConnected ? "resume" : "pause"]();
    this.requestUpdate();
  }

  #change(change: PageChange): void {
    this.#changes ??= new Map();
    this.#changes.delete(change[0]);
    this.#changes.set(change[0], change);
    this.requestUpdate();
  }

  #scene(): Scene {
    const changes = this.#started && this.#changes;
    if (changes) {
      this.#changes = null;
      this.#steady.release();
      this.#store.dispatch({ type: "configure", changes: [...changes.values()] });
    }
    return sceneOf(this.#store.state);
  }

  #fire([name, told]: Told): void {
    const detail = "error" in told ? { ...told, ...this.#describe(told.error) } : told;
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #describe(error: unknown) {
    const { code, field } = error instanceof NimError ? error : { code: undefined, field: undefined };
    return { message: messages[this.#page.lang].error(error), code, field };
  }

  protected override render() {
    const scene = this.#scene();
    this.#drawn = scene;
    const { lang, theme, dark, ems, probe } = this.#page;
    const view = {
      scene,
      say: messages[lang],
      dispatch: this.#store.dispatch,
      focus: this.#focus,
      page: { lang, dark, ems, isThemed: !!theme, isStarted: this.#started },
    };
    const content =
      this.#started || scene.notice ? frame(view, this.#panels, this.#steady.listener) : nothing;
    return html`${probe}${scene.board ? nothing : html`<slot></slot>`}${content}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "nim-game": NimGame;
  }
}

if (globalThis.customElements && !customElements.get("nim-game")) customElements.define("nim-game", NimGame);
