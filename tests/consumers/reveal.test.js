import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf } from "../browser/harness.js";
import { recipe, writeFiles } from "./project.js";
import { useSites, WIDGET_SCRIPT, withoutScript } from "./sites.js";

const createSite = useSites();
const [style, script] = recipe("reveal.js");

async function createDeck(t, head, slideOf) {
  const site = await createSite(t);
  cpSync(fromRoot("node_modules/reveal.js/dist"), join(site.folder, "reveal"), { recursive: true });
  writeFiles(site.folder, {
    // The widget's slide is far enough from the first for reveal.js to give it no layout at the start.
    "index.html": `<!doctype html><html lang="en"><head><meta charset="utf-8">
      <link rel="stylesheet" href="reveal/reveal.css"><link rel="stylesheet" href="reveal/theme/black.css">${head}</head>
      <body><div class="reveal"><div class="slides"><section><a href="#/4">Play</a></section>
      ${"<section>Between</section>".repeat(3)}${slideOf(site.snippet)}</div></div>
      <script src="reveal/reveal.js"></script><script src="reveal/plugin/markdown.js"></script>
      <script>Reveal.initialize({ plugins: [RevealMarkdown], transition: "none" })</script></body></html>`,
    "nim-game.js": WIDGET_SCRIPT,
    "slides.md": `${site.snippet}\n`,
  });
  return site;
}

const markdown = (template) => `<section data-markdown>${template}</section>`;

/** Each way to write a slide: what the head needs, and the slide that holds a snippet. */
const SLIDES = {
  HTML: [style, (snippet) => `<section>${snippet}</section>`],
  "a Markdown file": [style + script, () => '<section data-markdown="slides.md"></section>'],
  "a Markdown template": [
    style + script,
    (snippet) => markdown(`<script type="text/template">\n${withoutScript(snippet)}\n</script>`),
  ],
  "a Markdown textarea": [
    style + script,
    (snippet) => markdown(`<textarea data-template>\n${snippet.replaceAll("&", "&amp;")}\n</textarea>`),
  ],
};

for (const [name, [head, slideOf]] of Object.entries(SLIDES)) {
  test(`a reveal.js slide in ${name} shows a working widget, on load and after a link`, async (t) => {
    const site = await createDeck(t, head, slideOf);
    await site.assertWorksBothWays("/#/4");
  });
}

test("the manual's font size fits the widget on a slide", async (t) => {
  const site = await createDeck(
    t,
    style + script,
    () => '<section><nim-game piles="3 4 5"></nim-game></section>',
  );
  const page = await site.openPage("/#/4");
  await outcomeOf(page);
  const [widget, slide] = await Promise.all(
    ["nim-game", ".slides"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(widget.height <= slide.height, `${widget.height} px on a slide of ${slide.height}`);
});
