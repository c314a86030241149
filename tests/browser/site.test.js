import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { fromRoot } from "../../tools/run.js";
import { useBrowser } from "./harness.js";
import { positionOf, sharedText } from "./sharing.js";
import { GAMES } from "./widget.js";

const { visit } = useBrowser();

const OPENING = "game=nim-k&k=2&piles=3+5+10+15";
const field = (page, name) => page.locator(`#main [name="${name}"]`);
const tourIsShown = (page) => page.locator("nim-game").last().locator("[part=quiz]").waitFor();

test("the page opens on the worked example, above a live widget for each game", async () => {
  const page = await visit("/site/");
  assert.equal(await positionOf(page), OPENING);
  assert.deepEqual((await page.locator('#main [part~="residues"] td').allInnerTexts()).join(""), "2200");
  await tourIsShown(page);
  assert.equal(await page.locator('section [part~="verdict"][data-outcome]').count(), GAMES.length);
  assert.equal(new URL(page.url()).search, "");
  assert.deepEqual(page.problems, []);
});

test("the course starts from the graph, and each section ends in an open exercise on its game", async () => {
  const page = await visit("/site/");
  await tourIsShown(page);
  assert.equal(await page.locator("section").first().locator("[part=graph] [data-outcome]").count(), 8);
  const sections = await page.locator("section:not(#embed)").all();
  assert.equal(sections.length, GAMES.length + 1);
  for (const section of sections) {
    const last = section.locator("> :last-child");
    assert.equal(await last.locator("[part=quiz]:not([data-result])").count(), 1);
    assert.equal(
      await last.getAttribute("game"),
      await section.locator("nim-game").first().getAttribute("game"),
    );
  }
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the address of an exercise follows Another, and holds no answer", async () => {
  const page = await visit("/site/?piles=3+4+5&quiz");
  const main = page.locator("#main");
  await main.getByRole("button", { name: "Another" }).click();
  const asked = await positionOf(page);
  await main.locator(".pick").last().click();
  await main.locator("[data-result]").waitFor();
  assert.equal(new URL(page.url()).search, `?${asked}&quiz=true`);
  await page.reload();
  assert.deepEqual([await positionOf(page), await main.locator("[data-result]").count()], [asked, 0]);
  await page.getByRole("link", { name: "nimsum" }).click();
  await main.locator("[part=controls]").waitFor();
});

test("the address follows the main widget only, and a reload restores it", async () => {
  const page = await visit("/site/index.html");
  await field(page, "game").selectOption("subtraction");
  await field(page, "set").fill("{1, 3, 4}");
  await field(page, "piles").fill("1e9+7 5");
  await field(page, "misere").check();
  await page.locator('#nim [name="piles"]').fill("9");
  const position = "game=subtraction&set=1+3+4&misere=true&piles=1000000007+5";
  await page.waitForURL(`**/index.html?${position}`);
  await page.reload();
  assert.equal(await positionOf(page), position);
  assert.equal(await page.evaluate(() => history.length), 2);
});

test("the language follows the browser, then the switch, and survives a reload", async () => {
  const page = await visit("/site/", { locale: "zh-CN" });
  await tourIsShown(page);
  assert.equal(await page.locator("h1").innerText(), "谁能赢？为什么？");
  await page.locator('#split [part~="verdict"]', { hasText: "先手" }).waitFor();
  await page.getByRole("button", { name: "English" }).click();
  await page.locator('#split [part~="verdict"]', { hasText: "player to move" }).waitFor();
  await page.reload();
  assert.equal(await page.locator("h1").innerText(), "Who wins, and why?");
});

test("a reload keeps the reader's place", async () => {
  const page = await visit("/site/", { viewport: { width: 375, height: 700 } });
  await tourIsShown(page);
  await page.mouse.wheel(0, 2500);
  await page.waitForFunction(() => history.state?.scrollY === 2500);
  await page.reload();
  await tourIsShown(page);
  await page.waitForFunction(() => scrollY === 2500);
});

test("a wrong address gets its own message, and no word of missing JavaScript", async () => {
  const page = await visit("/site/?piles=abc");
  await page.getByRole("alert").waitFor();
  assert.equal(await page.getByText("needs JavaScript").isVisible(), false);
});

test("both pages work from file://", async () => {
  for (const name of ["index.html", "embed.html"]) {
    const address = `${pathToFileURL(fromRoot("dist/site", name))}?game=split&piles=2+3`;
    const page = await visit(address);
    assert.equal(await positionOf(page), "game=split&piles=2+3");
    assert.match(await sharedText(page, "link"), /^file:.*\/site\/index\.html\?game=split&piles=2\+3/);
    assert.deepEqual(page.problems, []);
  }
});

test("a query sets only the widget's settings, and its markup stays text", async () => {
  const page = await visit("/site/embed.html?piles=<b>1</b>&style=display:none&onclick=print()&id=other");
  await page.getByRole("alert").filter({ hasText: "<b>" }).waitFor();
  const names = await page.locator("nim-game").evaluate((widget) => widget.getAttributeNames());
  assert.deepEqual(
    names.filter((name) => ["style", "onclick", "id"].includes(name)),
    [],
  );
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`at 320 px in ${lang}, ${colorScheme}, nothing overflows and axe finds nothing`, async () => {
    const page = await visit(`/site/?lang=${lang}`, { colorScheme, viewport: { width: 320, height: 640 } });
    await tourIsShown(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}
