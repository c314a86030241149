// A widget far below the window waits to be drawn, and nothing that a page relies on depends on that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf, useBrowser } from "./harness.js";

const { open } = useBrowser();

const POST = ["1 2", "2 2", "3 4"]
  .map((piles) => `<nim-game piles="${piles}">Still</nim-game><div style="height: 400vh"></div>`)
  .join("");

/** Records each first position, with the verdict that a listener then sees. */
function listen(isNeverIdle) {
  if (isNeverIdle) globalThis.requestIdleCallback = () => {};
  globalThis.heard = [];
  addEventListener("nim-change", ({ target, detail }) => {
    const { outcome } = target.shadowRoot.querySelector("[part=verdict]").dataset;
    heard.push(`${detail.piles} ${outcome}`);
  });
}

async function openPost(isNeverIdle = true) {
  const page = await open(POST, { prepare: (page) => page.addInitScript(listen, isNeverIdle) });
  await outcomeOf(page);
  return page;
}

const ALL = ["1,2 win", "2,2 lose", "3,4 win"];

test("an idle page draws them all, in order, each before its event", async () => {
  const page = await openPost(false);
  await page.waitForFunction("heard.length === 3");
  assert.deepEqual(await page.evaluate("heard"), ALL);
});

test("a busy page draws one when it comes near", async () => {
  const page = await openPost();
  await page.waitForTimeout(400);
  assert.deepEqual(await page.evaluate("heard"), ALL.slice(0, 1));
  await page.evaluate(() => scrollTo(0, 3 * innerHeight));
  await page.waitForFunction("heard.length === 2");
  assert.deepEqual(await page.evaluate("heard"), ALL.slice(0, 2));
});

test("reading a property gives the position at once, and what was set before", async () => {
  const page = await openPost();
  const read = await page.evaluate(() => {
    const [, second, third] = document.querySelectorAll("nim-game");
    third.rules = { game: "bash", k: 2 };
    return [second.piles, third.rules, third.piles];
  });
  assert.deepEqual(read, [[2, 2], { game: "bash", k: 2 }, [3, 4]]);
  assert.deepEqual(await page.evaluate("heard"), ["1,2 win", "3,4 win", "2,2 lose", "3,4 win"]);
});

test("a change does not cost a widget the event of its first position", async () => {
  const page = await openPost();
  await page.evaluate(() => document.querySelectorAll("nim-game")[2].setAttribute("piles", "5 6"));
  await page.waitForFunction("heard.length === 3");
  assert.deepEqual(await page.evaluate("heard"), ["1,2 win", "3,4 win", "5,6 win"]);
});

test("printing draws them all first", async () => {
  const page = await openPost();
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      globalThis.printed = [...document.querySelectorAll("nim-game")].map(
        (game) => !!game.shadowRoot.querySelector("table"),
      );
    }),
  );
  await page.pdf({ pageRanges: "1" });
  assert.deepEqual(await page.evaluate("printed"), [true, true, true]);
});
