import { html, type LitElement, type ReactiveController } from "lit";
import type { Lang } from "../../js/types/public.js";

function nearestLang(element: Element): string {
  const lang = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  const root = element.getRootNode();
  return lang ?? (root instanceof ShadowRoot ? nearestLang(root.host) : navigator.language);
}

/** Follows the language, the text colour and the width that the page gives the widget. */
export class Surroundings implements ReactiveController {
  #lightText = false;
  #ems = 0;
  #observer: MutationObserver | undefined;
  #resizes: ResizeObserver | undefined;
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
    const theme = this.#host.getAttribute("theme")?.trim().toLowerCase();
    return theme === "light" || theme === "dark" ? theme : undefined;
  }

  get dark(): boolean {
    return this.theme ? this.theme === "dark" : this.#lightText;
  }

  /** The widget's width, in its own font size. */
  get ems(): number {
    return this.#ems;
  }

  /**
   * Blogs share no dark-mode signal, but each changes the text colour. The probe's transition reports
   * that, and its animation reports being displayed, at no cost in between.
   */
  readonly probe =
    html`<span class="probe" @transitionend=${() => this.read()} @animationstart=${() => this.read()}></span>`;

  read(): void {
    const probe = this.#host.shadowRoot?.querySelector(".probe");
    if (!probe) return;
    // The probe's background is the text colour mixed into sRGB, whatever space the page wrote it in.
    const { backgroundColor, fontSize } = getComputedStyle(probe);
    const [red = 0, green = 0, blue = 0] = backgroundColor.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
    const lightText =
      0.3 * red + 0.59 * green + 0.11 * blue > (backgroundColor.startsWith("rgb") ? 140 : 0.55);
    const ems = Math.floor(probe.clientWidth / Number.parseFloat(fontSize)) || this.#ems;
    if (lightText === this.#lightText && ems === this.#ems) return;
    [this.#lightText, this.#ems] = [lightText, ems];
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const probe = this.#host.shadowRoot?.querySelector(".probe");
    if (!probe || this.#resizes || !this.#host.isConnected || !globalThis.ResizeObserver) return;
    // The probe has no height, so a redraw in answer to its width does not resize it again.
    this.#resizes = new ResizeObserver(() => this.read());
    this.#resizes.observe(probe);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }
}
