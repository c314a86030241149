// The manual's example post, whose snippets were copied from the Share panel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { useBrowser } from "./harness.js";
import { PHONE } from "./widget.js";

const { open } = useBrowser();
const snippets = readFileSync(fromRoot("docs/example-post.zh.md"), "utf8").match(/^<div>$.*?^<\/div>/gms);

test("every figure of the example post opens, and agrees with what the post says of it", async () => {
  const page = await open(snippets.join(""), { script: "", lang: "zh-CN", ...PHONE });
  await page.locator("nim-game").last().locator("[part=quiz]").waitFor();
  const lost = (selector) => page.locator(selector).allInnerTexts();
  assert.deepEqual(
    await page
      .locator("[part=graph] [data-outcome=lose]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.position)),
    ["7", "2", "0"],
  );
  assert.deepEqual(await lost("[part=values] [data-outcome=lose] small"), ["0", "2", "7", "9", "14", "16"]);
  await page.getByText("把第 3 堆从 10 变为 9").first().waitFor();
  assert.match(await page.locator("[data-judgement=throws]").innerText(), /^2\s+乙方/);
  const results = [];
  for (const quiz of await page.locator("[part=quiz]").all()) {
    await quiz.getByRole("button", { name: "没有必胜走法" }).tap();
    results.push(await quiz.getAttribute("data-result"));
  }
  assert.deepEqual(results, ["right", "right", "wrong"]);
  assert.deepEqual(
    [await page.evaluate(() => document.documentElement.scrollWidth), page.problems],
    [360, []],
  );
});
