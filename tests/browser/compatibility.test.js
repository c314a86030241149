import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "./harness.js";
import { positionOf } from "./sharing.js";

const { open, visit } = useBrowser();
const { snippets, links } = JSON.parse(readFileSync(fromRoot("tests/data/published-embeds.json"), "utf8"));

for (const { html, address, opens, outcome, says } of [...snippets, ...links]) {
  test(`a published ${html ? "snippet" : "link"} still opens ${opens}`, async () => {
    // The single script would define the element before the split build could.
    const options = html?.includes('type="module"') ? { script: "" } : {};
    const page = await (html ? open(html, options) : visit(`/site/${address}`));
    assert.equal(await positionOf(page), opens);
    const widget = page.locator("nim-game").first();
    const verdict = widget.locator("[part=verdict]");
    assert.equal((await verdict.count()) ? await outcomeOf(widget) : null, outcome);
    if (says) await widget.locator("[part=frame]").getByText(says).waitFor();
    assert.deepEqual(page.problems, []);
  });
}
