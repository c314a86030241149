import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { outcomeOf, useBrowser } from "../browser/harness.js";
import { positionOf, sharedText } from "../browser/sharing.js";
import { link, runIn, scratch } from "./project.js";

const { open, visit } = useBrowser();

function createBlog() {
  const blog = join(scratch, "blog");
  mkdirSync(join(blog, "source/_posts"), { recursive: true });
  link("node_modules", join(blog, "node_modules"));
  const plugins = [
    "hexo-renderer-ejs",
    "hexo-renderer-marked",
    "hexo-renderer-stylus",
    "hexo-theme-landscape",
  ];
  const dependencies = Object.fromEntries(plugins.map((name) => [name, "*"]));
  writeFileSync(join(blog, "package.json"), JSON.stringify({ hexo: { version: "" }, dependencies }));
  writeFileSync(join(blog, "_config.yml"), "language: zh-CN\npermalink: :title/\ntheme: landscape\n");
  cpSync(fromRoot("dist/nim-game.js"), join(blog, "source/nim-game.js"));
  return blog;
}

test("a Hexo post that holds the copied snippet shows a working widget", async (t) => {
  const blog = createBlog();
  const server = await serve(join(blog, "public"));
  t.after(server.close);
  const generate = () => runIn(blog, "node", ["node_modules/hexo/bin/hexo", "generate"]);
  generate();

  const script = `<script src="${server.url}/nim-game.js" defer></script>`;
  const source = await open('<nim-game game="subtraction" set="2 5" piles="2 4 7"></nim-game>', {
    script,
    lang: "zh",
  });
  const snippet = await sharedText(source, "element");
  writeFileSync(
    join(blog, "source/_posts/nim.md"),
    `---\ntitle: 集合 Nim\n---\n\n**前文**\n\n${snippet}\n\n后文\n`,
  );
  generate();

  // The theme asks a CDN for its own fonts and scripts, which the test neither needs nor wants.
  const prepare = (page) =>
    page.route(
      (url) => url.hostname !== "localhost",
      (route) => route.abort(),
    );
  const page = await visit(`${server.url}/nim/`, { prepare });
  assert.equal(await outcomeOf(page), "win");
  assert.deepEqual(await positionOf(page), await positionOf(source));
  await page.locator('nim-game [name="piles"]').fill("2 2");
  await page.locator('[data-outcome="lose"]', { hasText: "先手必败" }).waitFor();
});
