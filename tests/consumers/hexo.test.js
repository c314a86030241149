import { join } from "node:path";
import { test } from "node:test";
import { link, runIn, writeFiles } from "./project.js";
import { useSites, WIDGET_SCRIPT } from "./sites.js";

const createSite = useSites();
const PLUGINS = ["hexo-renderer-ejs", "hexo-renderer-marked", "hexo-renderer-stylus", "hexo-theme-landscape"];

test("a Hexo post that holds the copied snippet shows a working widget", async (t) => {
  const site = await createSite(t, { output: "public", lang: "zh" });
  link("node_modules", join(site.folder, "node_modules"));
  const dependencies = Object.fromEntries(PLUGINS.map((name) => [name, "*"]));
  writeFiles(site.folder, {
    "package.json": JSON.stringify({ hexo: { version: "" }, dependencies }),
    "_config.yml": "language: zh-CN\npermalink: :title/\ntheme: landscape\n",
    "source/nim-game.js": WIDGET_SCRIPT,
    "source/_posts/nim.md": `---\ntitle: 集合 Nim\n---\n\n**前文**\n\n${site.snippet}\n\n后文\n`,
  });
  runIn(site.folder, "node", ["node_modules/hexo/bin/hexo", "generate"]);
  await site.assertWorks(await site.openPage("/nim/"));
});
