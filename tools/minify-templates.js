import { transformSync } from "esbuild";
import ts from "typescript";

/** Where indentation would be content: in these elements, or in an attribute's value. */
const PREFORMATTED = /<(pre|textarea)\b|="[^"]*\n|='[^']*\n/i;

/** @param {string} css */
function minifyCss(css) {
  const { code } = transformSync(css, { loader: "css", minify: true, charset: "utf8" });
  // A backslash would be read as an escape once the CSS is back in its template.
  return code.includes("\\") ? css : code.trim();
}

/**
 * A template's own text, without the expressions and the delimiters around them.
 * @param {ts.TemplateLiteral} template
 * @param {ts.SourceFile} file
 */
function piecesOf(template, file) {
  const tokens = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
  return tokens.map((token) => {
    const start = token.getStart(file) + 1;
    const end = token.end - (token === tokens.at(-1) ? "`" : "${").length;
    return { start, end, text: file.text.slice(start, end) };
  });
}

/**
 * How to shorten each piece of a template, if that is safe.
 * @param {string} tag
 * @param {string[]} texts
 * @returns {((text: string) => string) | undefined}
 */
function shortenerFor(tag, texts) {
  const whole = texts.join("");
  // With expressions or escapes, the text is not yet CSS.
  if (tag === "css") return texts.length === 1 && !whole.includes("\\") ? minifyCss : undefined;
  if ((tag !== "html" && tag !== "svg") || PREFORMATTED.test(whole)) return undefined;
  // Line breaks stay, since white space between inline elements shows.
  return (text) => text.replace(/\n +/g, "\n");
}

/**
 * Minifies the CSS in a module's css`…` templates, and drops the indentation in its html`…` and svg`…`.
 * @param {string} source
 */
export function minifyTemplatesIn(source) {
  const file = ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest);
  /** @type {ReturnType<typeof piecesOf>} */
  const edits = [];
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isTaggedTemplateExpression(node)) {
      const pieces = piecesOf(node.template, file);
      const texts = pieces.map(({ text }) => text);
      const shorten = shortenerFor(node.tag.getText(file), texts);
      if (shorten) edits.push(...pieces.map((piece) => ({ ...piece, text: shorten(piece.text) })));
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  // From the end, so that no edit moves the next.
  edits.sort((first, second) => second.start - first.start);
  return edits.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}
