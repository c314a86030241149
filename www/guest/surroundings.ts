import { html, type LitElement, type ReactiveController } from "lit";
import type { Lang } from "../../js/types.js";

function nearestLang(element: Element): string {
  const lang = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  const root = element.getRootNode();
  return lang ?? (root instanceof ShadowRoot ? nearestLang(root.host) : navigator.language);
}

/** Follows the language and the text colour of the page around the widget. */
export class Surroundings implements ReactiveController {
  #lightText = false;
  #observer: MutationObserver | undefined;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get lang(): Lang {
    return /^zh\b/i.test(nearestLang(this.#host).replace("_", "-")) ? "zh" : "en";
  }

  /** The theme that the author fixed, if any. */
  get theme(): "light" | "dark" | undefined {
    const theme = this.#host.getAttribute("theme")?.toLowerCase();
    return theme === "light" || theme === "dark" ? theme : undefined;
  }

  get dark(): boolean {
    return this.theme ? this.theme === "dark" : this.#lightText;
  }

  /**
   * Blogs share no dark-mode signal, but each changes the text colour. The probe's transition reports
   * that, and its animation reports being displayed, at no cost in between.
   */
  readonly probe = html`<span
    class="probe"
    @transitionend=${() => this.readColour()}
    @animationstart=${() => this.readColour()}
  ></span>`;

  readColour(): void {
    const probe = this.#host.shadowRoot?.querySelector(".probe");
    if (!probe) return;
    // The probe's background is the text colour mixed into sRGB, whatever space the page wrote it in.
    const colour = getComputedStyle(probe).backgroundColor;
    const [red = 0, green = 0, blue = 0] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
    const lightText = 0.3 * red + 0.59 * green + 0.11 * blue > (colour.startsWith("rgb") ? 140 : 0.55);
    if (lightText === this.#lightText) return;
    this.#lightText = lightText;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
