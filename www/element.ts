import { html, LitElement } from "lit";

export class NimGame extends LitElement {
  override render() {
    return html`<slot></slot>`;
  }
}

if (globalThis.customElements && !customElements.get("nim-game")) customElements.define("nim-game", NimGame);
