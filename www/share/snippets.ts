import { escapeMarkup } from "../../js/figures/svg-shapes.js";
import { isSwitch } from "../../js/types/settings.js";
import { queryOf, type Setting } from "../state/settings.js";
import { type Heights, PAGE_FONT_PX } from "./heights.js";
import { hosting } from "./hosting.js";

export const pageAddress = (page: "index.html" | "embed.html", settings: Setting[]) =>
  hosting.pages + page + queryOf(settings);

/** A blank line would end Markdown's block of HTML, and a blog's templates and maths act on {{, $ and backslashes. */
const fitForPosts = (markup: string) =>
  markup.replace(/[\r\n$\\`]|\{(?=[{%#])/g, (sign) => `&#${sign.charCodeAt(0)};`);

const escapeForPosts = (text: string) => fitForPosts(escapeMarkup(text));

function element(settings: Setting[], children: string): string {
  const attributes = settings.map(([name, value]) =>
    isSwitch(name) || name === "fair" || name === "quiz" ? name : `${name}="${escapeForPosts(value)}"`,
  );
  return `<nim-game ${attributes.join(" ")}>${fitForPosts(children)}</nim-game>`;
}

/**
 * The div keeps Markdown renderers off the tags, and data-pjax makes Hexo's themes rerun the script. A post may
 * repeat the script, and Chromium then compiles it in the background only if it is async.
 */
export function elementSnippet(settings: Setting[], children: string, isSplit: boolean): string {
  const script = isSplit
    ? `type="module" src="${escapeMarkup(hosting.module)}"`
    : `src="${escapeMarkup(hosting.script || "nim-game.js")}" async`;
  return ["<div>", `<script ${script} data-pjax></script>`, element(settings, children), "</div>"].join("\n");
}

/** What a snippet shows until it is to be copied. */
const UNMEASURED: Heights & { usual: number } = { least: 400, steps: [], usual: 400 };

/** Each step adds its height in any column narrower than its own. */
function heightByColumn({ least, steps }: Heights, length: (pixels: number) => string): string {
  const terms = steps.map(
    ({ below, adds }) =>
      ` ${adds < 0 ? "-" : "+"} clamp(0px,99*(${length(below)} - 100cqw),${length(Math.abs(adds))})`,
  );
  return `calc(${length(least)}${terms.join("")})`;
}

/**
 * A still figure, in a box that is at least as high as the widget will be. The box is among the children, so it goes
 * with them. Its ems follow the post's font down to the widget's own floor.
 */
export function withReservedHeight(still: string, heights: Heights = UNMEASURED): string {
  const height = heightByColumn(heights, (pixels) => `${+(pixels / PAGE_FONT_PX).toFixed(1)}em`);
  return (
    '<div data-still style="container-type:inline-size;margin:1em 0">' +
    '<div style="box-sizing:border-box;padding:0 1em;border:1px solid #8885;border-radius:.6em;overflow-x:auto;align-content:safe center;' +
    `font-size:max(1em,14.9px);line-height:1.4;min-height:${height}">${still}</div></div>`
  );
}

/**
 * A frame cannot size itself, so the div lets its height follow the column's width. Where the frame's
 * colour scheme is that of the page in it, its corners are transparent. A sandboxed frame has no origin
 * that `allow` could name.
 */
export function iframeSnippet(
  settings: Setting[],
  title: string,
  theme: string,
  heights = UNMEASURED,
): string {
  const source = pageAddress("embed.html", [...settings, ["theme", theme]])
    .replaceAll("&", "&amp;")
    .replaceAll('"', "%22");
  return (
    '<div style="container-type:inline-size">' +
    `<iframe src="${source}" title="${escapeForPosts(title)}" width="100%" height="${heights.usual}" ` +
    `style="display:block;border:0;color-scheme:${theme};height:${heightByColumn(heights, (pixels) => `${pixels}px`)}" ` +
    'loading="lazy" sandbox="allow-scripts allow-downloads" allow="clipboard-write *"></iframe></div>'
  );
}

/** A blog's minifier may have unescaped these in the script's strings, where they would end the element. */
const fitForScriptTag = (script: string) => script.replace(/<(?=\/script|!--)/gi, "\\x3c");

/** One file that needs no other. Its still figure is for a mail's preview, which runs no script. */
export function offlinePage(
  settings: Setting[],
  title: string,
  still: string,
  languageTag: string,
  script: string,
): string {
  return `<!doctype html>
<html lang="${languageTag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>:root{color-scheme:light dark}body{max-width:46rem;margin:auto;padding:0 .5rem;font:100%/1.5 system-ui,sans-serif}</style>
<main>${element(settings, still)}</main>
<script>${fitForScriptTag(script)}</script>
</html>
`;
}
