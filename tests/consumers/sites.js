import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { outcomeOf, useBrowser } from "../browser/harness.js";
import { positionOf, sharedText } from "../browser/sharing.js";
import { scratch } from "./project.js";

export const WIDGET_SCRIPT = readFileSync(fromRoot("dist/nim-game.js"));

// The label holds what Markdown and templates act on. The line must survive Vue, which sets `piles` as a property.
const GAME = `<nim-game game="custom" moves="n-2; n-5" piles="2 4 9" line="2 4 7" at="1"
  label='{{ "Two" }} <b>or</b> *five* & $2$'></nim-game>`;

export const withoutScript = (snippet) => snippet.replace(/^<script .*\n/m, "");

const tagOf = (snippet) => snippet.match(/<nim-game [^>]*>/)[0];

/** Themes ask other hosts for fonts and scripts, which the tests neither need nor want. */
const stayLocal = (page) =>
  page.route(
    (url) => !["localhost", "127.0.0.1"].includes(url.hostname),
    (route) => route.abort(),
  );

/** Gives a test file `createSite`. Call it once, at the top of the file. */
export function useSites() {
  const { open, visit } = useBrowser();

  /** Makes an empty project, serves its folder `output`, and copies a snippet that points there. */
  return async function createSite(t, { output = ".", lang = "en" } = {}) {
    const folder = mkdtempSync(join(scratch, "site-"));
    // The server lends the script only for the copying. After that the site must hold it.
    const pages = new Map([["/nim-game.js", { body: WIDGET_SCRIPT }]]);
    const server = await serve(join(folder, output), { pages });
    t.after(server.close);
    const source = await open(GAME, {
      script: `<script src="${server.url}/nim-game.js" defer></script>`,
      lang,
    });
    const [snippet, position] = [await sharedText(source, "element"), await positionOf(source)];
    await source.close();
    pages.clear();

    /** The widget shows the game that was copied, and answers an edit. */
    async function assertWorks(page) {
      assert.equal(await outcomeOf(page), "win");
      assert.equal(await positionOf(page), position);
      assert.equal(tagOf(await sharedText(page, "element")), tagOf(snippet));
      await page.locator('nim-game [name="piles"]').fill("2 2");
      const hasText = lang === "zh" ? "先手必败" : "loses";
      await page.locator('[part~="verdict"][data-outcome="lose"]', { hasText }).waitFor();
      // A missing icon or a blocked font is not the widget's doing.
      assert.deepEqual(
        page.problems.filter((text) => !text.startsWith("Failed to load resource")),
        [],
      );
    }

    const openPage = (path, origin = server.url) =>
      visit(origin + path, { prepare: stayLocal, viewport: { width: 1280, height: 900 } });

    /** Checks the page at `path` when it is loaded, and when the home page's link "Play" leads to it with no load. */
    async function assertWorksBothWays(path, origin) {
      await assertWorks(await openPage(path, origin));
      const page = await openPage("/", origin);
      // Until its app has started, VitePress leaves links to the browser.
      await page.waitForLoadState("networkidle");
      const loadedAt = () => page.evaluate(() => performance.timeOrigin);
      const first = await loadedAt();
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await assertWorks(page);
      assert.equal(await loadedAt(), first, "the link loaded a new document");
    }

    return { folder, snippet, openPage, assertWorks, assertWorksBothWays };
  };
}
