import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { written } from "../games/prose.js";
import type { Panels } from "../panels/folds.js";
import { SideWork } from "../panels/side-work.js";
import type { Described } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { Memo } from "../state/memo.js";
import type { ShareKind } from "../state/state.js";
import { valuesTask } from "../state/values.js";
import { send, type View } from "../view/view.js";
import { button, checkbox, textOf } from "../view/widgets.js";
import { type Audience, type Content, contentOf, isOffered } from "./content.js";
import { namingFields, subjectFields } from "./fields.js";
import { measurer } from "./heights.js";
import { hosting } from "./hosting.js";
import { download, svgAddress, toPng } from "./images.js";
import { Preview } from "./preview.js";

type Status = "copied" | "copiedSelection" | "selected" | "saveImage";

function saveButton({ scene, say }: View, { name, type, write }: NonNullable<Content["file"]>) {
  const script = hosting.scriptText?.() ?? "";
  const save = () => download(new Blob([write(script)], { type }), name);
  return html`<button type="button" ?disabled=${scene.isStale} @click=${save}>${say.sharing.download}</button>`;
}

/** The Share panel: pick a form, see it, and copy or download it. */
export class SharePanel {
  /** The content is kept until its inputs change, since the widget redraws on every hover. */
  readonly #cached = new Memo<Content>();
  readonly #preview = new Preview();
  readonly #work: SideWork;
  /** The scene's board and the last size for which that work has ended, so that it is not begun again. */
  #worked: unknown[] = [];
  #status?: Status;
  readonly #host: LitElement;
  readonly #panels: Panels;

  constructor(host: LitElement, panels: Panels) {
    this.#host = host;
    this.#panels = panels;
    this.#work = new SideWork(host);
  }

  render(view: View): TemplateResult {
    const { scene, dispatch } = view;
    const words = view.say.sharing;
    const kind = scene.looking.shareAs;
    const { text, note, preview, smaller, file } = this.#content(view);
    const isImage = text && (kind === "svg" || kind === "png");
    const isOff = !text || scene.isStale;
    const options = (Object.keys(words.kinds) as ShareKind[])
      .filter(isOffered)
      .map(
        (value) =>
          html`<option value=${value} .selected=${live(value === kind)}>${words.kinds[value]}</option>`,
      );
    const choose = (event: Event) => {
      this.#status = undefined;
      dispatch({ type: "look", change: { shareAs: textOf(event) as ShareKind } });
    };
    const save = html`<button type="button" ?disabled=${isOff}
      @click=${() => this.#download(kind, text)}>${words.download}</button>`;
    const copy = html`<button type="button" ?disabled=${isOff} @click=${() => this.#copy(kind, text)}>${words.copy}</button>`;
    const still = (hasStill: boolean) => dispatch({ type: "look", change: { hasStill } });
    const drawn = (text: string) =>
      dispatch({
        type: "look",
        change: { sharedExercise: { piles: text.split(" ").map(BigInt), beside: scene.board.piles } },
      });
    const field = html`<textarea readonly rows="5" aria-label=${words.text} .value=${text}></textarea>`;
    return html`<div class="share">
      ${subjectFields(view)}
      <div class="share-bar">
        <select aria-label=${words.choose} @change=${choose}>${options}</select>
        ${file ? view.waiting.orWait(() => saveButton(view, file)) : copy}
        ${isImage ? save : nothing}
        ${text && (kind === "element" || kind === "split") ? checkbox(words.withStill, "still", scene.looking.hasStill, still) : nothing}
        <span role="status">${this.#status && words[this.#status]}</span>
      </div>
      ${scene.board.about.game === "custom" ? namingFields(view) : nothing}
      ${isImage ? html`<img src=${svgAddress(text)} alt=${words.kinds[kind]}>` : nothing}
      ${preview ? this.#preview.render(view.say, preview, drawn) : nothing}
      ${text && kind !== "png" ? field : nothing}
      ${this.#work.idle ? (note ? html`<p>${note}</p>` : nothing) : this.#work.status(view.say)}
      ${smaller ? html`<div>${button(view.say.graph.smaller(written(smaller)), send(view, { type: "resize", piles: smaller }, !scene.isStale))}</div>` : nothing}
    </div>`;
  }

  #content(view: View): Content {
    const { scene, page } = view;
    const { board, line, answer, shown, match, looking } = scene;
    const played = [match?.opponent, match?.starter, match?.isFair];
    const inputs = [
      looking.shareAs,
      this.#worked,
      looking.subject,
      looking.hasStill,
      looking.sharedExercise,
      looking.sharedUpTo,
      looking.filled,
      looking.labelled,
      scene.upTo,
      scene.parts,
      !answer,
      !scene.quiz,
      scene.record.length,
      shown?.as,
      board,
      line.positions,
      answer?.winning,
      shown?.move,
      ...played,
      scene.naming.label,
      scene.naming.description,
      page.lang,
      page.dark,
    ];
    return this.#cached.get(inputs, (before) => {
      const measure: Audience["measure"] = (settings, opened) =>
        measurer(this.#host.renderRoot, view, this.#panels, settings, opened);
      const failed: Content = { text: "", note: view.say.sharing.failed };
      const content = attempt(() => contentOf(looking.shareAs, scene, { ...page, measure })) ?? failed;
      this.#finish(board, content.unfinished);
      if (content.text !== before?.text) this.#status = undefined;
      return content;
    });
  }

  #finish(board: Described, upTo: number | undefined): void {
    this.#work.drop();
    if (upTo === undefined || (this.#worked[0] === board && this.#worked[1] === upTo)) return;
    const ended = () => {
      this.#worked = [board, upTo];
    };
    this.#work.run({ ...valuesTask(board, upTo), isLong: true, done: ended, failed: ended });
  }

  async #copy(kind: ShareKind, text: string) {
    try {
      // Safari needs the write to begin within the click, so the image goes in as a promise.
      if (kind === "png") await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(text) })]);
      else await navigator.clipboard.writeText(text);
      this.#report("copied");
    } catch {
      const field = this.#host.renderRoot.querySelector<HTMLTextAreaElement>(".share textarea");
      field?.focus();
      field?.select();
      // The older way needs no permission, which a frame may lack, and works without https.
      this.#report(!field ? "saveImage" : document.execCommand("copy") ? "copiedSelection" : "selected");
    }
  }

  async #download(kind: ShareKind, svg: string) {
    const vector = new Blob([svg], { type: "image/svg+xml" });
    // A page's security policy may forbid the image that a PNG is drawn from. The SVG needs none.
    const file = kind === "png" ? await toPng(svg).catch(() => vector) : vector;
    download(file, file === vector ? "nim.svg" : "nim.png");
  }

  #report(status: Status | undefined) {
    this.#status = status;
    this.#host.requestUpdate();
  }
}
