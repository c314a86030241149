import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { findOnPath, fromRoot, root } from "../../tools/run.js";
import { runIn, writeFiles } from "./project.js";
import { useSites, WIDGET_SCRIPT } from "./sites.js";

const createSite = useSites();
const PREFIX = fromRoot("target/mdbook");
const VERSION = "0.5";

// conda-forge keeps Windows programs under Library.
const find = (program) => findOnPath([program], [join(PREFIX, "bin"), join(PREFIX, "Library/bin")]);

/** mdBook is not on npm. conda-forge's build takes seconds to install, and Cargo's takes minutes. */
function ensureMdBook() {
  if (!find("mdbook")) {
    const [command, ...args] = find("micromamba")
      ? ["micromamba", "create", "--yes", "--prefix", PREFIX, "--channel", "conda-forge", `mdbook=${VERSION}`]
      : ["cargo", "install", "--locked", "--root", PREFIX, "--version", `^${VERSION}`, "mdbook"];
    runIn(root, command, args, { PATH: process.env.PATH });
  }
  return find("mdbook");
}

test("an mdBook chapter shows a working widget, whose keys do not turn the page", async (t) => {
  const mdbook = ensureMdBook();
  const site = await createSite(t, { output: "book" });
  writeFiles(site.folder, {
    "src/nim-game.js": WIDGET_SCRIPT,
    "src/SUMMARY.md": "- [Home](home.md)\n- [Nim](games/nim.md)\n",
    "src/home.md": "# Home\n",
    "src/games/nim.md": `# Nim\n\n${site.snippet}\n\nAfter\n`,
  });
  runIn(site.folder, mdbook, ["build"]);
  await site.assertWorks(await site.openPage("/games/nim.html"));

  // mdBook turns the page on the arrow keys, and opens its search on "s" and "/".
  const page = await site.openPage("/");
  await page.keyboard.press("ArrowRight");
  await site.assertWorks(page);
  const rule = page.locator('nim-game [name="moves"]');
  await rule.fill("n2");
  await rule.press("ArrowLeft");
  await page.keyboard.type("/s");
  assert.equal(await rule.inputValue(), "n/s2");
});
