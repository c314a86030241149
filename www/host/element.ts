import { adoptStyles, html, LitElement, nothing, type PropertyValues, render } from "lit";
import { NimError } from "../../js/errors/nim-error.js";
import type { Lang, Piles, Position, Rules } from "../../js/types/public.js";
import { init } from "../../js/wasm/engine.js";
import { FocusKeeper } from "../dom/focus.js";
import type { Messages } from "../languages/en/index.js";
import type { PageChange } from "../state/actions.js";
import { type Attribute, GAME_ATTRIBUTES } from "../state/attributes.js";
import { eventsBetween, publicPosition, type Told } from "../state/events.js";
import { printedScene, type Scene, sceneOf } from "../state/scene.js";
import { INITIAL } from "../state/state.js";
import { reopened } from "../store/reopened.js";
import { Replies } from "../store/replies.js";
import { Store } from "../store/store.js";
import { classes } from "../view/widgets.js";
import { shieldFields } from "./copy-guards.js";
import { DoubleTapGuard } from "./double-tap-guard.js";
import { frame } from "./frame.js";
import { arrivals, familyOf, load, loaded, pieceLackedBy, stylesAtHand } from "./library.js";
import { LOADING, Prerequisites } from "./loading-line.js";
import { reportMarkup } from "./markup.js";
import { Motion } from "./motion.js";
import { Printing } from "./printing.js";
import { joinStartupQueue } from "./startup-queue.js";
import { Surroundings } from "./surroundings.js";
import { Translation } from "./translation.js";

/** `<nim-game>`: a position of Nim or one of its family, to explore, play and learn from. */
export class NimGame extends LitElement {
  static override get styles() {
    return stylesAtHand();
  }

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
  #styleCount = NimGame.elementStyles.length;
  #drawn: Scene | undefined;
  #hasRulesProperty = false;
  /** What a script set, to be read back until there is a position. */
  readonly #early: { rules?: Rules; piles?: Piles } = {};
  /** The page's changes wait for the solver to start, and for each other: setting rules and piles is one change. */
  #changes: Map<string, PageChange> | null = new Map();
  readonly #store = new Store(
    (before, after) => {
      this.requestUpdate();
      // Listeners run after the redraw, so they see it, and one that sets a property is not ignored by it.
      for (const event of eventsBetween(before, after)) {
        if (event[0] === "nim-answer") this.#focus.show(".feedback");
        queueMicrotask(() => this.#fire(event));
      }
      // Removing a focused stone fires blur in the middle of an update, which would swallow the first request.
      queueMicrotask(() => this.#drawn === sceneOf(this.#store.state) || this.requestUpdate());
    },
    { lackedBy: pieceLackedBy, load },
  );
  readonly #replies = new Replies(() => this.requestUpdate());
  readonly #prerequisites = new Prerequisites((error) => {
    if (error) {
      this.#attachRoot();
      this.#fire(["nim-error", { error }]);
    }
    this.#goOn();
  });
  readonly #goOn = () => {
    if (!this.#isReady) void this.#start();
    this.requestUpdate();
  };
  readonly #page = new Surroundings(this);
  readonly #guard = new DoubleTapGuard(this, this.#page);
  readonly #focus = new FocusKeeper(this);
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
    return board ? publicPosition(board, board.position) : (this.#early.piles ?? []);
  }

  set piles(piles: Piles | string) {
    if (!this.#started && typeof piles !== "string") this.#early.piles = piles;
    this.#change([".piles", piles]);
  }

  get position(): Position {
    return this.piles;
  }

  set position(position: Position) {
    this.piles = position as Piles;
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
    for (const name of ["rules", "piles", "position"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
    if (this.#hasRoot) super.connectedCallback();
    arrivals.addEventListener("piece", this.#goOn);
    if (this.#started) this.#store.resume();
    else void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    arrivals.removeEventListener("piece", this.#goOn);
    if (this.#started) this.#store.pause();
    this.#replies.clear();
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
    const changes = [...(this.#changes?.values() ?? [])];
    const solver =
      loaded.games || pieceLackedBy(INITIAL, { type: "configure", changes }) ? "games" : "solver";
    if (!this.#prerequisites.areHere(this.#page.lang, solver)) return;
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
      if (scene && show) render(this.#draw(scene), document.createDocumentFragment());
    };
    const rehearsal = [
      ...["", "controls", "verdict play why", "table"].map(rehearse),
      () => this.#attachRoot(),
    ];
    joinStartupQueue({ element: this, rehearsal, begin: () => this.#begin() });
  }

  #begin(): void {
    if (this.#started || !this.#isReady) return;
    // Render once to measure width and colour, then again.
    this.#attachRoot();
    this.performUpdate();
    this.#page.read();
    this.#started = true;
    this.#store[this.isConnected ? "resume" : "pause"]();
    this.requestUpdate();
    this.performUpdate();
  }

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
    if (changes) {
      this.#changes = null;
      this.#guard.release();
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
    return {
      message: loaded[this.#lang]?.messages.error(error) ?? LOADING[this.#page.lang].failed,
      code,
      field,
    };
  }

  #draw(scene: Scene) {
    const { theme, dark, ems, lang } = this.#page;
    if (this.#prerequisites.areHere(lang)) this.#lang = lang;
    const say = loaded[this.#lang]?.messages as Messages;
    const page = { dark, ems, isThemed: !!theme, isStarted: this.#started };
    const view = {
      scene,
      say,
      page,
      familyOf,
      ask: this.#replies.ask,
      dispatch: this.#store.dispatch,
      focus: this.#focus,
    };
    return frame(view, this.#guard.listener, this.#prerequisites.failure(lang, true));
  }

  protected override update(changed: PropertyValues): void {
    this.#translation.redraw(this.renderRoot, () => super.update(changed));
  }

  protected override render() {
    this.#drawn = this.#scene();
    const scene = this.#printing.isOn ? printedScene(this.#store.state) : this.#drawn;
    const all = stylesAtHand();
    if (all.length !== this.#styleCount) adoptStyles(this.renderRoot as ShadowRoot, all);
    this.#styleCount = all.length;
    const { probe, dark, lang } = this.#page;
    const isDrawn = !!(scene.board || scene.notice || scene.waiting);
    const failure = !isDrawn && this.#prerequisites.failure(lang, false);
    // A still figure answers the snippet as it was written, and so must not stand beside other fields.
    const isOutdated = (this.#started && isDrawn) || !!(this.#early.rules ?? this.#early.piles);
    const children = scene.board ? nothing : html`<slot class=${isOutdated ? "outdated" : ""}></slot>`;
    const alone = failure ? html`<div class=${classes("frame", dark && "dark")}>${failure}</div>` : nothing;
    return html`${probe}${alone}${children}${isDrawn ? this.#draw(scene) : nothing}`;
  }

  protected override updated(): void {
    this.#replies.sweep();
    // Another game or language may not need what has failed to load.
    if (!this.#isReady && !this.#store.state.snapshot.unsettled) void this.#start();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "nim-game": NimGame;
  }
}

/** Gives whether this copy of the widget is the one that the page uses. */
export function define(): boolean {
  if (globalThis.customElements && !customElements.get("nim-game"))
    customElements.define("nim-game", NimGame);
  return globalThis.customElements?.get("nim-game") === NimGame;
}
