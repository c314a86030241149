import { adoptStyles, html, LitElement, nothing, type PropertyValues, render } from "lit";
import type { Game, Lang, Piles, Rules } from "../js/api/types.js";
import { init, NimError } from "../js/index.js";
import { shieldFields } from "./host/copy-guards.js";
import { FocusKeeper } from "./host/focus.js";
import { HeldActs } from "./host/held-acts.js";
import { reportMarkup } from "./host/markup.js";
import { Motion } from "./host/motion.js";
import { Printing } from "./host/printing.js";
import { reopened } from "./host/reopened.js";
import { SteadyLayout } from "./host/steady.js";
import { Store } from "./host/store.js";
import { Surroundings } from "./host/surroundings.js";
import { Translation } from "./host/translation.js";
import { takeTurn } from "./host/turns.js";
import { Waiting } from "./host/waiting.js";
import { Panels } from "./panels/folds.js";
import { needToAct, needToStart, stylesAtHand, wordsIn } from "./pieces/index.js";
import { type Action, type Dispatch, isGlance, type PageChange } from "./state/actions.js";
import { publicSizes } from "./state/analysis.js";
import { type Attribute, GAME_ATTRIBUTES } from "./state/attributes.js";
import { eventsBetween, type Told } from "./state/events.js";
import { printedScene, type Scene, sceneOf } from "./state/scene.js";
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
  #drawn: Scene | undefined;
  #hasRulesProperty = false;
  /** What a script set, to be read back until there is a position. */
  readonly #early: { rules?: Rules; piles?: Piles } = {};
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
    subject: () => wordsIn(this.#lang).games[this.#acts.game as Game]?.title,
    changed: () => {
      if (!this.#isReady) void this.#start();
      this.#acts.retry();
      this.requestUpdate();
    },
    failed: (error, message) => queueMicrotask(() => this.#fire(["nim-error", { error }], message)),
  });
  readonly #acts = new HeldActs((action) => this.#mayAct("reader", action), this.#store.dispatch);
  readonly #page = new Surroundings(this);
  readonly #steady = new SteadyLayout(this, this.#page);
  readonly #focus = new FocusKeeper(this);
  readonly #panels = new Panels(this);
  readonly #translation = new Translation();
  readonly #printing = new Printing(() => {
    if (!sceneOf(this.#store.state).quiz) return;
    this.requestUpdate();
    this.performUpdate();
  });

  constructor() {
    super();
    this.addController(this.#printing);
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
    return { ...(this.#scene().board?.rules ?? this.#early.rules ?? { game: "nim" }) };
  }

  set rules(rules: Rules) {
    this.#hasRulesProperty = true;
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
    if (name === "lang" || name === "theme") this.requestUpdate();
    else if (name !== "rules") this.#change([name as Attribute, text ?? undefined]);
    else if (!this.#hasRulesProperty) this.#change(["game", this.getAttribute("game") ?? undefined]);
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
    shieldFields(this.renderRoot);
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

  readonly #dispatch: Dispatch = (action) => {
    const wasWaiting = this.#waiting.lacks("reader") || this.#waiting.lacks("page");
    // The reader has moved on from the position that a script's change was to replace, so it must not undo that.
    if (this.#waiting.lacks("page") && !isGlance(action)) {
      const show = this.#changes?.get("show");
      this.#changes = show ? new Map([["show", show]]) : null;
      this.#waiting.drop("page");
    }
    const waits = this.#acts.offer(action);
    if (waits) this.#waiting.retry("reader");
    if (waits || wasWaiting) this.requestUpdate();
  };

  #change(change: PageChange): void {
    // A widget that waits for its turn still tells of its first position.
    this.#begin();
    this.#changes ??= new Map();
    this.#changes.delete(change[0]);
    this.#changes.set(change[0], change);
    this.requestUpdate();
  }

  #scene(): Scene {
    const changes = this.#started && this.#changes;
    // React 18 turns rules into an attribute's text. That is refused each time, or another game would be solved.
    if (changes && !this.#hasRulesProperty && this.hasAttribute("rules"))
      changes.set(".rules", [".rules", this.getAttribute("rules")]);
    const action = changes && ({ type: "configure", changes: [...changes.values()] } as const);
    if (action && this.#mayAct("page", action)) {
      this.#changes = null;
      this.#acts.drop();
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
    const { lang } = this.#page;
    this.#waiting.drop("drawing");
    const [drawn] = this.#waiting.attempt("drawing", () => this.#draw(scene, lang)) ?? [];
    if (drawn) this.#lang = lang;
    return drawn ?? this.#waiting.orWait(() => this.#draw(scene, this.#lang));
  }

  protected override update(changed: PropertyValues): void {
    this.#translation.redraw(this.renderRoot, () => super.update(changed));
  }

  protected override render() {
    this.#drawn = this.#scene();
    const scene = this.#printing.isOn ? printedScene(this.#store.state) : this.#drawn;
    const all = [...styles, ...stylesAtHand()];
    if (all.length !== this.#styleCount) adoptStyles(this.renderRoot as ShadowRoot, all);
    this.#styleCount = all.length;
    const { probe, dark } = this.#page;
    const isDrawn = !!(scene.board || scene.notice);
    // A still figure answers the snippet as it was written, and so must not stand beside other fields.
    const isOutdated = (this.#started && isDrawn) || !!(this.#early.rules ?? this.#early.piles);
    const children = scene.board ? nothing : html`<slot class=${isOutdated ? "outdated" : ""}></slot>`;
    return html`${probe}${isDrawn ? nothing : this.#waiting.alone(dark)}${children}${isDrawn ? this.#content(scene) : nothing}`;
  }

  protected override updated(): void {
    // Another game or language may not need what has failed.
    if (this.#waiting.lacks("start")) void this.#start();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "nim-game": NimGame;
  }
}

if (globalThis.customElements && !customElements.get("nim-game")) customElements.define("nim-game", NimGame);
