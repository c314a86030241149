import { html } from "lit";
import type { Sentence } from "../../js/figures/figure.js";
import { prose } from "../../js/figures/figure.js";
import type { Messages } from "../languages/en/index.js";

export const claim = (say: Messages, title: string, ...text: Sentence[]) =>
  html`<strong>${title}</strong>${say.space}${prose(say, ...text)}`;
