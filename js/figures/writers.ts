import { toLatex } from "./latex.js";
import { toSvg } from "./svg.js";
import { toMarkdown, toText } from "./tables.js";

/** The column table in each format. */
export const writers = { text: toText, markdown: toMarkdown, latex: toLatex, svg: toSvg };
