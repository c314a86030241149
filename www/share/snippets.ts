import { escapeMarkup } from "../../js/figures/svg-shapes.js";
import { queryOf, type Setting } from "../state/settings.js";
import type { FrameHeight } from "./frame-height.js";
import { hosting } from "./hosting.js";

/** The address of one of the site's pages, which lie beside the script. */
export function pageAddress(page: "index.html" | "embed.html", settings: Setting[]): string {
  const folder = hosting.script.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  return folder + page + queryOf(settings);
}

/** A blank line would end Markdown's block of HTML, and a blog's templates and maths act on {{, $ and backslashes. */
const escapeForPosts = (text: string) =>
  escapeMarkup(text).replace(/[\r\n$\\`]|\{(?=[{%#])/g, (sign) => `&#${sign.charCodeAt(0)};`);

const SWITCHES = ["misere", "ground", "fair", "quiz"];

/** The div keeps Markdown renderers off the tags, and data-pjax makes Hexo's themes rerun the script. */
export function elementSnippet(settings: Setting[], fallback: string): string {
  const attributes = settings.map(([name, value]) =>
    SWITCHES.includes(name) ? name : `${name}="${escapeForPosts(value)}"`,
  );
  return [
    "<div>",
    `<script src="${escapeMarkup(hosting.script || "nim-game.js")}" defer data-pjax></script>`,
    `<nim-game ${attributes.join(" ")}>${escapeForPosts(fallback)}</nim-game>`,
    "</div>",
  ].join("\n");
}

/** Each step adds its height in any column narrower than its own. */
function heightByColumn({ least, steps }: FrameHeight): string {
  const terms = steps.map(({ below, adds }) => ` + clamp(0px,99*(${below}px - 100cqw),${adds}px)`);
  return `calc(${least}px${terms.join("")})`;
}

/**
 * A frame cannot size itself, so the div lets its height follow the column's width. Where the frame's
 * colour scheme is that of the page in it, its corners are transparent. A sandboxed frame has no origin
 * that `allow` could name.
 */
export function iframeSnippet(
  settings: Setting[],
  title: string,
  height: FrameHeight,
  theme: string,
): string {
  const source = pageAddress("embed.html", [...settings, ["theme", theme]])
    .replaceAll("&", "&amp;")
    .replaceAll('"', "%22");
  return (
    '<div style="container-type:inline-size">' +
    `<iframe src="${source}" title="${escapeForPosts(title)}" width="100%" height="${height.usual}" ` +
    `style="display:block;border:0;color-scheme:${theme};height:${heightByColumn(height)}" ` +
    'loading="lazy" sandbox="allow-scripts allow-downloads" allow="clipboard-write *"></iframe></div>'
  );
}
