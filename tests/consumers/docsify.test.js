import { join } from "node:path";
import { test } from "node:test";
import { link, recipe, writeFiles } from "./project.js";
import { useSites, WIDGET_SCRIPT } from "./sites.js";

const createSite = useSites();

test("a Docsify site shows a working widget, on load and after a link", async (t) => {
  const site = await createSite(t);
  link("node_modules/docsify/dist", join(site.folder, "docsify"));
  writeFiles(site.folder, {
    "index.html": `<!doctype html><html lang="en"><head><meta charset="utf-8">
      <link rel="stylesheet" href="docsify/themes/core.min.css">${recipe("Docsify")[0]}</head>
      <body><div id="app"></div><script src="docsify/docsify.min.js"></script></body></html>`,
    "nim-game.js": WIDGET_SCRIPT,
    "README.md": "[Play](/nim)\n",
    "nim.md": `# Nim\n\n${site.snippet}\n\nAfter\n`,
  });
  await site.assertWorksBothWays("/#/nim");
});
