import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Messages } from "../messages/index.js";
import type { Work } from "../model/work.js";

/** Joins the class names whose conditions hold. */
export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

export const textOf = (event: Event) => (event.target as HTMLInputElement).value;

/** With no action the button is disabled, but stays focusable so that a last Undo does not drop the focus. */
export function button(label: string, action: ((event: Event) => void) | null, kind = "") {
  return html`<button type="button" class=${kind} aria-disabled=${action ? nothing : "true"} @click=${action}>${label}</button>`;
}

export function iconButton(icon: string, label: string, action: ((event: Event) => void) | null) {
  return html`<button type="button" class="icon" aria-label=${label} title=${label} aria-disabled=${action ? nothing : "true"} @click=${action}>${icon}</button>`;
}

export function checkbox(label: string, name: string, checked: boolean, change: (checked: boolean) => void) {
  const changed = (event: Event) => change((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" name=${name} .checked=${live(checked)} @change=${changed} />${label}</label>`;
}

export function select<T extends string>(
  label: string,
  name: string,
  options: readonly (readonly [value: T, text: string])[],
  chosen: string,
  change: (value: T) => void,
) {
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <select id=${name} name=${name} @change=${(event: Event) => change(textOf(event) as T)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </div>`;
}

/** A long job's progress bar with Cancel, or the way to take it up again. */
export function workStatus(work: Work, say: Messages) {
  const { progress, resume } = work;
  if (work.idle) return nothing;
  return html`<div class="work">
    <span role="status">${progress ? say.working : say.cancelled}</span>
    ${progress ? html`<progress aria-label=${say.working} max=${progress.total} value=${progress.done}></progress>` : nothing}
    ${button(progress ? say.cancel : say.resume, resume ?? (() => work.cancel()))}
  </div>`;
}
