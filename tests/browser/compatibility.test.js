import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "./harness.js";
import { positionOf } from "./sharing.js";

const { open, visit } = useBrowser();
const { snippets, links } = JSON.parse(readFileSync(fromRoot("tests/data/published-embeds.json"), "utf8"));

for (const { html, address, opens, outcome } of [...snippets, ...links]) {
  test(`a published ${html ? "snippet" : "link"} still opens ${opens}`, async () => {
    const page = await (html ? open(html) : visit(`/site/${address}`));
    assert.deepEqual([await positionOf(page), await outcomeOf(page)], [opens, outcome]);
    assert.deepEqual(page.problems, []);
  });
}
