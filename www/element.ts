import { adoptStyles, html, LitElement, nothing, render } from "lit";
import type { AnyRules, Lang, Piles, Rules } from "../js/api/types.js";
import { init, NimError } from "../js/index.js";
import { FocusKeeper } from "./host/focus.js";
import { reportMarkup } from "./host/markup.js";
import { Motion } from "./host/motion.js";
import { reopened } from "./host/reopened.js";
import { SteadyLayout } from "./host/steady.js";
import { Store } from "./host/store.js";
import { Surroundings } from "./host/surroundings.js";
import { takeTurn } from "./host/turns.js";
import { Waiting } from "./host/waiting.js";
import { Panels } from "./panels/folds.js";
import { needToAct, needToStart, stylesAtHand, wordsIn } from "./pieces/index.js";
import type { Action, Dispatch, PageChange } from "./state/actions.js";
import { publicSizes } from "./state/analysis.js";
import { type Attribute, GAME_ATTRIBUTES } from "./state/attributes.js";
import { eventsBetween, type Told } from "./state/events.js";
import { type Scene, sceneOf } from "./state/scene.js";
import { styles } from "./styles/index.js";
import { frame } from "./view/frame.js";

/** `<nim-game>`: a position of Nim or one of its family, to explore, play and learn from. */
export class NimGame extends LitElement {
  static override styles = [...styles, ...stylesAtHand()];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalizes the class that this getter is called on.
    return [...super.observedAttributes, ...GAME_ATTRIBUTES, "show", "lang", "theme", "rules"];
  }

  #hasRoot = false;
  /** Whether the solver works. The widget then waits only for its turn. */
  #isReady = false;
  #started = false;
  /** The language in use, which lags the page's while that one's words are fetched. */
  #lang: Lang = "en";
  #styleCount = NimGame.styles.length;
  /** The reader's act that waits for a piece. */
  #held: Action | null = null;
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
  readonly #waiting = new Waiting({
    lang: () => this.#page.lang,
    changed: () => {
      if (!this.#isReady) void this.#start();
      if (this.#held) this.#dispatch(this.#held);
      this.requestUpdate();
    },
    failed: (error, message) => queueMicrotask(() => this.#fire(["nim-error", { error }], message)),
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
    this.#begin();
    return { ...(this.#scene().board?.rules ?? this.#early.rules ?? { game: "nim" }) } as Rules;
  }

  set rules(rules: AnyRules) {
    if (!this.#started) this.#early.rules = rules;
    this.#change([".rules", rules]);
  }

  /** The piles on screen: numbers, or bigints if one is too large for a number. It also takes text. */
  get piles(): Piles {
    this.#begin();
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
    if (this.#hasRoot) super.connectedCallback();
    if (this.#started) this.#store.resume();
    else void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#started) this.#store.pause();
  }

  override get shadowRoot(): ShadowRoot | null {
    if (this.isConnected) this.#attachRoot();
    return super.shadowRoot;
  }

  /** A shadow root lays the children out anew, so it waits until there is something to show, or a script asks for it. */
  #attachRoot(): void {
    if (this.#hasRoot) return;
    this.#hasRoot = true;
    super.connectedCallback();
    if (!this.isConnected) super.disconnectedCallback();
  }

  async #start(): Promise<void> {
    if (!this.#waiting.attempt("start", () => needToStart(this, this.#page.lang))) {
      if (this.#waiting.hasFailed) this.#attachRoot();
      return;
    }
    this.#lang = this.#page.lang;
    try {
      await init();
    } catch (error) {
      this.#attachRoot();
      this.#store.dispatch({ type: "broken", error });
      return;
    }
    this.#isReady = true;
    const rehearse = (show: string) => () => {
      const scene = reopened([["show", show]]);
      if (scene && show) render(this.#draw(scene, this.#lang), document.createDocumentFragment());
    };
    const rehearsal = [
      ...["", "controls", "verdict play why", "table"].map(rehearse),
      () => this.#attachRoot(),
    ];
    takeTurn({ element: this, rehearsal, begin: () => this.#begin() });
  }

  #begin(): void {
    if (this.#started || !this.#isReady) return;
    // The first drawing holds the probe, which tells the width and colour for the second.
    this.#attachRoot();
    this.performUpdate();
    this.#page.read();
    this.#started = true;
    this.#store[this.isConnected ? "resume" : "pause"]();
    this.requestUpdate();
    this.performUpdate();
  }

  #mayAct(purpose: "page" | "reader", action: Action): boolean {
    return !!this.#waiting.attempt(purpose, () => needToAct(this.#store.state, action, this.#lang));
  }

  /** An act that needs an absent piece changes nothing until that has come. The next act, but for typing, replaces it. */
  readonly #dispatch: Dispatch = (action) => {
    const leavesHeld = this.#held && ["type", "focus", "point", "column", "look"].includes(action.type);
    if (!leavesHeld) {
      const before = this.#held;
      this.#held = this.#mayAct("reader", action) ? null : action;
      if (before || this.#held) this.requestUpdate();
      if (this.#held) return;
    }
    this.#store.dispatch(action);
  };

  #change(change: PageChange): void {
    this.#changes ??= new Map();
    this.#changes.delete(change[0]);
    this.#changes.set(change[0], change);
    this.requestUpdate();
  }

  #scene(): Scene {
    const changes = this.#started && this.#changes;
    const action = changes && ({ type: "configure", changes: [...changes.values()] } as const);
    if (action && this.#mayAct("page", action)) {
      this.#changes = this.#held = null;
      this.#waiting.drop("reader");
      this.#steady.release();
      this.#store.dispatch(action);
    }
    return sceneOf(this.#store.state);
  }

  #fire([name, told]: Told, message?: string): void {
    const detail = "error" in told ? { ...told, ...this.#describe(told.error, message) } : told;
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #describe(error: unknown, message = wordsIn(this.#lang).error(error)) {
    const { code, field } = error instanceof NimError ? error : { code: undefined, field: undefined };
    return { message, code, field };
  }

  #draw(scene: Scene, lang: Lang) {
    const { theme, dark, ems } = this.#page;
    const view = {
      scene,
      say: wordsIn(lang),
      dispatch: this.#dispatch,
      focus: this.#focus,
      waiting: this.#waiting,
      page: { lang, dark, ems, isThemed: !!theme, isStarted: this.#started },
    };
    return frame(view, this.#panels, this.#steady.listener);
  }

  #content(scene: Scene) {
    const { lang, dark } = this.#page;
    // Until there is a position the children stand for it, and only a failure need be told.
    if (!scene.board && !scene.notice) return this.#waiting.alone(dark);
    this.#waiting.drop("drawing");
    const [drawn] = this.#waiting.attempt("drawing", () => this.#draw(scene, lang)) ?? [];
    if (drawn) this.#lang = lang;
    return drawn ?? this.#waiting.orWait(() => this.#draw(scene, this.#lang));
  }

  protected override render() {
    const scene = this.#scene();
    this.#drawn = scene;
    const all = [...styles, ...stylesAtHand()];
    if (all.length !== this.#styleCount) adoptStyles(this.renderRoot as ShadowRoot, all);
    this.#styleCount = all.length;
    return html`${this.#page.probe}${scene.board ? nothing : html`<slot></slot>`}${this.#content(scene)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "nim-game": NimGame;
  }
}

if (globalThis.customElements && !customElements.get("nim-game")) customElements.define("nim-game", NimGame);
