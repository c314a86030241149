import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { transformSync } from "esbuild";
import { fromRoot } from "./run.js";

/** A css`…` template with no expressions and no escapes, which is therefore plain CSS. */
const PLAIN_CSS = /\bcss`([^`$\\]*)`/g;

/** @param {string} css */
function minifyCss(css) {
  const { code } = transformSync(css, { loader: "css", minify: true, charset: "utf8" });
  // A backslash would be read as an escape once the CSS is back in its template.
  return code.includes("\\") ? css : code.trim();
}

/**
 * esbuild leaves the inside of templates alone. This minifies the widget's CSS and drops indentation.
 * Line breaks stay, since white space between inline elements shows.
 * @type {import("esbuild").Plugin}
 */
export const minifyTemplates = {
  name: "minify-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!path.startsWith(fromRoot("www") + sep)) return undefined;
      const source = readFileSync(path, "utf8").replace(PLAIN_CSS, (_, css) => `css\`${minifyCss(css)}\``);
      return { contents: source.replace(/^ +/gm, ""), loader: "ts" };
    });
  },
};
