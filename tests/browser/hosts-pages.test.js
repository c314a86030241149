import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf, SCRIPT, useBrowser } from "./harness.js";
import { chooseShare, sharedText } from "./sharing.js";

const { open, visit, publish, url } = useBrowser();

const WIDGET = '<nim-game game="subtraction" set="2 5" piles="2 4 7"><b>Fallback</b></nim-game>';
const policy = (directives) => ({
  "content-security-policy": `default-src 'none'; img-src data:; ${directives}`,
});

async function tableBox(page) {
  await outcomeOf(page);
  const { width, height } = await page.locator('[part~="table"]').boundingBox();
  return { width, height };
}

async function openEveryPanel(page) {
  await outcomeOf(page);
  for (const name of [/Why/, /Odds/, /Share/]) await page.getByRole("button", { name }).first().click();
}

test("a 10 px root font changes nothing", async () => {
  const head = "<style>html { font-size: 10px } body { font-size: 16px }</style>";
  assert.deepEqual(await tableBox(await open(WIDGET, { head })), await tableBox(await open(WIDGET)));
});

test("a theme's resets and inherited text styles do not reach the table", async () => {
  const base = "<style>body { margin: 0 !important }</style>";
  const head = `<style>
    * { margin: 0 !important; padding: 0 !important; border: 0 !important; box-sizing: content-box !important }
    * { line-height: 3 !important; text-align: center !important; text-indent: 2em !important }
    * { letter-spacing: 0.3em !important; white-space: pre !important; text-transform: uppercase !important }
    table, td, button, input { display: block !important; width: 100% !important }</style>`;
  assert.deepEqual(
    await tableBox(await open(WIDGET, { head })),
    await tableBox(await open(WIDGET, { head: base })),
  );
});

test("hidden hides it, and it works once shown", async () => {
  const page = await open(WIDGET.replace("<nim-game", "<nim-game hidden"));
  await outcomeOf(page);
  assert.equal(await page.locator("nim-game").boundingBox(), null);
  await page.locator("nim-game").evaluate((widget) => widget.removeAttribute("hidden"));
  assert.deepEqual(await tableBox(page), await tableBox(await open(WIDGET)));
});

test("in print, the table and the verdict remain", async () => {
  const page = await open(WIDGET);
  await outcomeOf(page);
  await page.emulateMedia({ media: "print" });
  for (const part of ["table", "verdict"]) assert.ok(await page.locator(`[part~="${part}"]`).isVisible());
});

test("Chinese survives a page in another encoding", async () => {
  const html = `<!doctype html><html lang="zh">${SCRIPT}${WIDGET}`;
  const page = await visit(publish("/gbk.html", html, { "content-type": "text/html; charset=gbk" }));
  assert.match(await page.locator('[part~="verdict"]').textContent(), /先手必胜/);
});

test("inside a form, it neither submits nor adds fields", async () => {
  const page = await open(`<form onsubmit="document.title = 'Sent'; return false">${WIDGET}</form>`);
  await openEveryPanel(page);
  await page.locator('[name="piles"]').press("Enter");
  assert.deepEqual(await page.evaluate(() => [document.title, ...new FormData(document.forms[0])]), ["Test"]);
});

test("it makes no request, stores nothing, and leaves the focus, scroll, wheel and address alone", async () => {
  const requests = [];
  const page = await open(
    `<input autofocus><div style="height: 150vh"></div>${WIDGET}<div style="height: 150vh"></div>`,
    {
      prepare: (page) => page.on("request", (request) => requests.push(request.url())),
    },
  );
  const address = page.url();
  await outcomeOf(page);
  await page.locator("nim-game").evaluate((widget) => Object.assign(widget, { piles: [2, 2] }));
  await page.locator('[data-outcome="lose"]').waitFor();
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ["input", 0]);

  await openEveryPanel(page);
  await page.locator('[part~="table"]').hover();
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction((before) => scrollY > before, scrolled);

  assert.deepEqual(requests, [address, url("/nim-game.js")]);
  assert.equal(page.url(), address);
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test("it runs under a strict policy with Trusted Types, even if loaded twice", async () => {
  const headers = policy(
    "script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html",
  );
  const page = await open(WIDGET + SCRIPT, { headers });
  assert.deepEqual(await tableBox(page), await tableBox(await open(WIDGET)));
  await openEveryPanel(page);
  assert.match(await sharedText(page, "latex"), /begin\{array\}/);
  await chooseShare(page, "png");
  await page.getByRole("button", { name: /against the computer/ }).click();
  assert.deepEqual(page.problems, []);
});

test("without 'wasm-unsafe-eval' it names that directive, and the children stay", async () => {
  const page = await open(WIDGET, { headers: policy("script-src 'self'") });
  await page.getByRole("alert").filter({ hasText: "wasm-unsafe-eval" }).waitFor();
  assert.ok(await page.locator("nim-game > b").isVisible());
});
