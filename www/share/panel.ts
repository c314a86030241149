// The Share panel: pick a form, see it, and copy or download it.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { smallerGraph } from "../panels/graph.js";
import { movesOf } from "../state/analysis.js";
import type { Setting } from "../state/settings.js";
import type { Looking, ShareKind } from "../state/state.js";
import type { View } from "../view/view.js";
import { checkbox, textOf, workStatus } from "../view/widgets.js";
import type { Content } from "./content.js";
import { contentOf, isOffered } from "./content.js";
import { namingFields, subjectFields } from "./fields.js";
import { hosting } from "./hosting.js";
import { download, svgAddress, toPng } from "./images.js";
import { preview } from "./preview.js";
import { shareStyles } from "./styles.js";
import { words as own } from "./words.js";

export const styles = [shareStyles];

type Status = NonNullable<Looking["copied"]>["status"];

const panelOf = ({ currentTarget }: Event) => (currentTarget as Element).closest(".share") as Element;

async function copy(panel: Element, kind: ShareKind, text: string): Promise<Status> {
  try {
    // Safari needs the write to begin within the click, so the image goes in as a promise.
    if (kind === "png") await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(text) })]);
    else await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    const field = panel.querySelector("textarea");
    field?.focus();
    field?.select();
    // The older way needs no permission, which a frame may lack, and works without https.
    return !field ? "saveImage" : document.execCommand("copy") ? "copiedSelection" : "selected";
  }
}

async function saveImage(kind: ShareKind, svg: string) {
  const vector = new Blob([svg], { type: "image/svg+xml" });
  // A page's security policy may forbid the image that a PNG is drawn from. The SVG needs none.
  const file = kind === "png" ? await toPng(svg).catch(() => vector) : vector;
  download(file, file === vector ? "nim.svg" : "nim.png");
}

export function sharePanel(view: View) {
  const { scene, say, dispatch } = view;
  const [words, { shareAs: kind, measured, copied, hasStill }] = [own[say.lang], scene.looking];
  const { text: plain, note, file, work, ...content } = contentOf(view, kind);
  const look = (change: Partial<Looking>) => dispatch({ type: "look", change });
  const text = measured?.plain === plain ? measured.text : plain;
  async function measure(panel: Element): Promise<string> {
    if (!content.measured || measured?.plain === plain) return text;
    const exact = await content.measured(panel);
    look({ measured: { plain, text: exact } });
    return exact;
  }
  async function copyText(event: Event) {
    const panel = panelOf(event);
    look({ copied: { text: plain, status: await copy(panel, kind, await measure(panel)) } });
  }
  async function saveFile({ name, type, write }: NonNullable<Content["file"]>) {
    look({ copied: null });
    try {
      download(new Blob([write((await hosting.scriptText?.()) ?? "")], { type }), name);
    } catch {
      look({ copied: { text: plain, status: "notLoaded" } });
    }
  }
  const options = (Object.keys(words.kinds) as ShareKind[])
    .filter(isOffered)
    .map(
      (value) =>
        html`<option value=${value} .selected=${live(value === kind)}>${words.kinds[value]}</option>`,
    );
  const choose = (event: Event) => look({ shareAs: textOf(event) as ShareKind, copied: null });
  const act = (label: string, press: (event: Event) => unknown) =>
    html`<button type="button" ?disabled=${scene.isStale || !(text || file)} @click=${press}>${label}</button>`;
  const isImage = text && (kind === "svg" || kind === "png");
  const beforeCopying = (event: Event) => measure(panelOf(event));
  const field = html`<textarea readonly rows="5" aria-label=${words.text} .value=${text} @focus=${beforeCopying} @select=${beforeCopying}></textarea>`;
  const shown = (settings: Setting[]) => html`<div class="preview" role="group" aria-label=${words.preview}>
    <p aria-hidden="true">${words.preview}</p>${preview(settings, (text) => dispatch({ type: "shareExercise", text }))}
  </div>`;
  return html`<div class="share">
    ${subjectFields(view)}
    <div class="share-bar">
      <select aria-label=${words.choose} @change=${choose}>${options}</select>
      ${file ? act(words.download, () => saveFile(file)) : act(words.copy, copyText)}
      ${isImage ? act(words.download, () => saveImage(kind, text)) : nothing}
      ${text && (kind === "element" || kind === "split") ? checkbox(words.withStill, "still", hasStill, (on) => look({ hasStill: on })) : nothing}
      <span role="status">${copied?.text === plain ? words[copied.status] : nothing}</span>
    </div>
    ${movesOf(scene.board.rules) ? namingFields(view) : nothing}
    ${isImage ? html`<img src=${svgAddress(text)} alt=${words.kinds[kind]}>` : nothing}
    ${content.preview ? shown(content.preview) : nothing}
    ${text && kind !== "png" ? field : nothing}
    ${work ? workStatus(say, work.progress, work.press) : note ? html`<p>${note}</p>` : nothing}
    ${content.isGraphTooLarge ? html`<div>${smallerGraph(view)}</div>` : nothing}
  </div>`;
}
