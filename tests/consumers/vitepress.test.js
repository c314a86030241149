import { join } from "node:path";
import { test } from "node:test";
import { createServer } from "vitepress";
import { link, recipe, runIn, writeFiles } from "./project.js";
import { useSites, WIDGET_SCRIPT, withoutScript } from "./sites.js";

const createSite = useSites();

async function createDocs(t) {
  const site = await createSite(t, { output: ".vitepress/dist" });
  link("node_modules", join(site.folder, "node_modules"));
  writeFiles(site.folder, {
    ".vitepress/config.mjs": recipe("VitePress")[0],
    "public/nim-game.js": WIDGET_SCRIPT,
    "index.md": "[Play](/nim)\n",
    "nim.md": `# Nim\n\n${withoutScript(site.snippet)}\n\nAfter\n`,
  });
  return site;
}

test("a built VitePress site shows a working widget, on load and after a link", async (t) => {
  const site = await createDocs(t);
  runIn(site.folder, "node", ["node_modules/vitepress/bin/vitepress.js", "build"]);
  await site.assertWorksBothWays("/nim.html");
});

// Only the dev server refuses a template that holds a script or a style.
test("VitePress's dev server shows a working widget, on load and after a link", async (t) => {
  const site = await createDocs(t);
  const server = await createServer(site.folder, { host: "127.0.0.1", port: 0 });
  t.after(() => server.close());
  await server.listen();
  await site.assertWorksBothWays("/nim.html", new URL(server.resolvedUrls.local[0]).origin);
});
