import { escapeMarkup } from "../../js/figures/svg-shapes.js";
import { hosting } from "./hosting.js";
import { queryOf, type Setting } from "./settings.js";

/** The address of one of the site's pages, which lie beside the script. */
export function pageAddress(page: "index.html" | "embed.html", settings: Setting[]): string {
  const folder = hosting.script.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  return folder + page + queryOf(settings);
}

/** The div keeps Markdown renderers off the tags, and data-pjax makes Hexo's themes rerun the script. */
export function elementSnippet(settings: Setting[], fallback: string): string {
  const attributes = settings.map(([name, value]) =>
    value === "true" ? name : `${name}="${escapeMarkup(value)}"`,
  );
  return [
    "<div>",
    `<script src="${escapeMarkup(hosting.script || "nim-game.js")}" defer data-pjax></script>`,
    `<nim-game ${attributes.join(" ")}>${escapeMarkup(fallback)}</nim-game>`,
    "</div>",
  ].join("\n");
}

export function iframeSnippet(settings: Setting[], title: string, height: number, theme: string): string {
  const source = pageAddress("embed.html", [...settings, ["theme", theme]])
    .replaceAll("&", "&amp;")
    .replaceAll('"', "%22");
  // A frame cannot size itself, so it grows on phones, where the widget's lines wrap.
  const fitted = `clamp(${height}px,${height + 420}px - 60vw,${height + 230}px)`;
  // Where the frame's colour scheme is its page's, the room below the widget is transparent.
  return (
    `<iframe src="${source}" title="${escapeMarkup(title)}" width="100%" height="${height}" ` +
    `style="border:0;color-scheme:${theme};height:${fitted}" ` +
    'loading="lazy" sandbox="allow-scripts allow-downloads"></iframe>'
  );
}
