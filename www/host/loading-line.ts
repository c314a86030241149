// Says that a piece is on its way, or has failed to come.

import { html, nothing } from "lit";
import { languageTag } from "../../js/languages/shared.js";
import type { Lang } from "../../js/types/public.js";
import { button } from "../view/widgets.js";
import type { PieceName } from "./library.js";
import { load, loaded } from "./library.js";

/** These stand apart from their languages, since it may be the language that cannot be fetched. */
export const LOADING = {
  en: {
    loading: "Loading…",
    failed: "Part of this widget could not be loaded. Check the connection.",
    retry: "Try again",
    cancel: "Cancel",
    dismiss: "Dismiss",
  },
  zh: {
    loading: "正在加载…",
    failed: "部分内容加载失败，请检查网络连接。",
    retry: "重试",
    cancel: "取消",
    dismiss: "关闭",
  },
};

export function loadingLine(lang: Lang, hasFailed: boolean, retry: () => void, drop?: () => void) {
  const words = LOADING[lang];
  return html`<div class="waiting" lang=${languageTag(lang)}>
    <p role=${hasFailed ? "alert" : "status"}>${hasFailed ? words.failed : words.loading}</p>
    ${hasFailed ? button(words.retry, retry, "", "once") : nothing}
    ${drop ? button(hasFailed ? words.dismiss : words.cancel, drop, "", "once") : nothing}
  </div>`;
}

/** The pieces without which a widget cannot be drawn as its page asks: its language, and at the start a solver. */
export class Prerequisites {
  #asked = "";
  #hasFailed = false;
  readonly #changed: (error?: unknown) => void;

  constructor(changed: (error?: unknown) => void) {
    this.#changed = changed;
  }

  /** Each set of pieces is tried once, until the reader asks again. */
  areHere(...names: PieceName[]): boolean {
    const asked = names.every((name) => loaded[name]) ? "" : `${names}`;
    if (asked !== this.#asked) {
      [this.#asked, this.#hasFailed] = [asked, false];
      Promise.all(names.map(load)).catch((error) => {
        this.#hasFailed ||= asked === this.#asked;
        this.#changed(error);
      });
    }
    return !asked;
  }

  /** With no widget to go back to, a failure cannot be dismissed. */
  failure(lang: Lang, isDismissible: boolean) {
    const forget = (asked: string) => () => {
      [this.#asked, this.#hasFailed] = [asked, false];
      this.#changed();
    };
    return this.#hasFailed
      ? loadingLine(lang, true, forget(""), isDismissible ? forget(this.#asked) : undefined)
      : null;
  }
}
