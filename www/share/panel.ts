import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { attempt } from "../model/analysis.js";
import { Memo } from "../model/memo.js";
import { type Content, contentOf, type ShareState } from "./content.js";
import { download, svgAddress, toPng } from "./images.js";
import { type Kind, shareWords } from "./words.js";

export const shareStyles = css`
  .share { display: grid; gap: 0.5em; grid-template-columns: minmax(0, 1fr); }
  .share-bar { display: flex; flex-wrap: wrap; gap: 0.5em; align-items: center; }
  .share textarea { box-sizing: border-box; width: 100%; font: 0.85em/1.4 ui-monospace, monospace; resize: vertical; }
  .share img { max-width: 100%; max-height: 24em; justify-self: start; border: 1px solid var(--nim-line); }
  .share p, .share [role="status"] { margin: 0; font-size: 0.875em; color: var(--nim-muted); }
`;

type Status = "copied" | "selected" | "saveImage";

/** The Share panel: pick a form, see it, and copy or download it. */
export class SharePanel {
  readonly #host: ReactiveControllerHost & HTMLElement;
  #kind: Kind = "element";
  /** The content is kept until its inputs change, since the widget redraws on every hover. */
  readonly #cached = new Memo<Content>();
  #status?: Status;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
  }

  render(state: ShareState): TemplateResult {
    const words = shareWords[state.lang];
    const kind = this.#kind;
    const { text, note } = this.#content(state);
    const isImage = kind === "svg" || kind === "png";
    const options = Object.entries(words.kinds).map(
      ([value, name]) => html`<option value=${value} ?selected=${value === kind}>${name}</option>`,
    );
    return html`<div class="share">
      <div class="share-bar">
        <select aria-label=${words.label} @change=${this.#choose}>${options}</select>
        <button type="button" ?disabled=${!text} @click=${() => this.#copy(text)}>${words.copy}</button>
        ${isImage && text ? html`<button type="button" @click=${() => this.#download(text)}>${words.download}</button>` : nothing}
        <span role="status">${this.#status && words[this.#status]}</span>
      </div>
      ${isImage && text ? html`<img src=${svgAddress(text)} alt=${words.kinds[kind]}>` : nothing}
      ${text && kind !== "png" ? html`<textarea readonly rows="5" aria-label=${words.text} .value=${text}></textarea>` : nothing}
      ${note ? html`<p>${note}</p>` : nothing}
    </div>`;
  }

  #content(state: ShareState): Content {
    const inputs = [this.#kind, state.rules, state.piles, state.lang, state.dark];
    return this.#cached.get(inputs, (before) => {
      const failed = { text: "", note: shareWords[state.lang].failed };
      const content = attempt(() => contentOf(this.#kind, state)) ?? failed;
      if (content.text !== before?.text) this.#status = undefined;
      return content;
    });
  }

  readonly #choose = (event: Event) => {
    this.#kind = (event.target as HTMLSelectElement).value as Kind;
    this.#report(undefined);
  };

  async #copy(text: string) {
    try {
      // Safari needs the write to begin within the click, so the image goes in as a promise.
      if (this.#kind === "png")
        await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(text) })]);
      else await navigator.clipboard.writeText(text);
      this.#report("copied");
    } catch {
      const field = this.#host.shadowRoot?.querySelector<HTMLTextAreaElement>(".share textarea");
      field?.focus();
      field?.select();
      this.#report(field ? "selected" : "saveImage");
    }
  }

  async #download(svg: string) {
    const vector = new Blob([svg], { type: "image/svg+xml" });
    // A page's security policy may forbid the image that a PNG is drawn from. The SVG needs none.
    const file = this.#kind === "png" ? await toPng(svg).catch(() => vector) : vector;
    download(file, file === vector ? "nim.svg" : "nim.png");
  }

  #report(status: Status | undefined) {
    this.#status = status;
    this.#host.requestUpdate();
  }
}
