import { toHtml } from "./html.js";
import { toLatex } from "./latex.js";
import { toSvg } from "./svg.js";
import { toMarkdown, toText } from "./tables.js";

/** A figure in each format. */
export const writers = { text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg, html: toHtml };
