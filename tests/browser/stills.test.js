// What stands for a widget before its script: the page's first table, a snippet's still figure, and saved files.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "./harness.js";
import { chooseShare, positionOf, savedFile, sharedText } from "./sharing.js";
import { button, field, PHONE, residues, textOf } from "./widget.js";

const { open, visit, url } = useBrowser();

const MOORE = 'game="nim-k" k="2" piles="3 5 10 15"';
const widget = (attributes) => `<nim-game ${attributes}></nim-game>`;
const withoutWidget = (page) => page.route("**/nim-game.js", (route) => route.abort());
const lastRow = async (page) =>
  (await page.locator("nim-game tr:visible").last().locator("td").allInnerTexts()).slice(2).join(" ");
const heightOfPage = (page) => page.evaluate(() => document.body.getBoundingClientRect().height);

test("the page's HTML holds the table that the widget then shows, in the reader's language", async () => {
  const live = await visit("/site/index.html");
  await outcomeOf(live);
  const bare = await visit("/site/index.html", { javaScriptEnabled: false });
  assert.equal(await lastRow(bare), await residues(live.locator("#main")));
  assert.match(await bare.locator("#main").innerText(), /The player to move wins.*needs JavaScript/s);
  const chinese = await visit("/site/index.html", { locale: "zh-CN", prepare: withoutWidget });
  assert.match(await chinese.locator("#main").innerText(), /^[^A-Z]*Nim-k[^A-Z]*先手必胜[^A-Z]*$/);
});

test("that table never stands for the game in a link", async () => {
  for (const query of ["piles=1+1", "misere", "quiz", "opponent=human&fair", "show=stones"]) {
    const page = await visit(`/site/index.html?${query}`, { prepare: withoutWidget });
    assert.equal((await page.locator("#main").innerText()).trim(), "", query);
  }
});

test("a snippet shows its table and verdict without scripts, and then the same one live", async () => {
  const source = await open(widget(MOORE));
  await field(source, "Piles").fill("3 5 6 7");
  const snippet = await sharedText(source, "element");
  const feed = await open(snippet.replace(/ style="[^"]*"/g, ""), { script: "", javaScriptEnabled: false });
  assert.equal(await lastRow(feed), "0 0 0");
  assert.match(await textOf(feed.locator("nim-game")), /^Nim-k, k = 2.*The player to move loses\./);
  const post = await open(snippet, { script: "" });
  assert.deepEqual([await outcomeOf(post), await residues(post)], ["lose", "0 0 0"]);
  assert.equal(await post.locator("nim-game > div[style]").isVisible(), false);
});

test("it keeps the widget's room, in any column and font size", async () => {
  for (const attributes of [MOORE, 'game="subtraction" lang="zh"', 'game="wythoff"', 'piles="3 4 5" quiz']) {
    const snippet = await sharedText(await open(widget(attributes)), "element");
    for (const [width, size] of [
      [346, 16],
      [372, 16],
      [680, 16],
      [765, 18],
    ]) {
      const post = `<body style="margin:0;width:${width}px;font:${size}px/1.5 system-ui"><p>Before</p>${snippet}<p>After</p>`;
      const [still, live] = [
        await open(post, { script: "", prepare: withoutWidget }),
        await open(post, { script: "" }),
      ];
      await live.locator(".stage").waitFor();
      const shift = (await heightOfPage(live)) - (await heightOfPage(still));
      assert.ok(Math.abs(shift) < 16, `${attributes}, at ${width} px, moves the post by ${shift} px`);
      await Promise.all([still, live].map((page) => page.context().close()));
    }
  }
});

test("no still figure is cut off, below or at its side", async () => {
  for (const attributes of [
    'piles="3 4 5"',
    'game="wythoff" piles="9 11"',
    'piles="1e9 77 5" lang="zh"',
    'game="take-and-break" piles="30 7 12"',
  ]) {
    const source = await open(widget(attributes));
    await chooseShare(source, "element");
    for (const subject of ["whole", "table", "stones", "quiz"]) {
      await source.locator("[name=subject]").selectOption(subject);
      const page = await open(await sharedText(source, "element"), {
        script: "",
        prepare: withoutWidget,
        ...PHONE,
      });
      const hidden = await page
        .locator("[data-still] > div")
        .evaluate((box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]);
      assert.deepEqual(hidden, [0, 0], `${attributes}: ${subject}`);
      await page.context().close();
    }
  }
});

test("a still figure gives away no more than its widget", async () => {
  const stillOf = async (page) => (await sharedText(page, "element")).replace(/^.*?<nim-game[^>]*>/s, "");
  const answered = await open(widget('piles="1 2 3" quiz'));
  await button(answered, "No move wins").click();
  for (const page of [answered, await open(widget('piles="1 2 3" opponent="human" fair'))]) {
    const still = await stillOf(page);
    assert.match(still, /●●●/);
    assert.doesNotMatch(still, /player to move|mod 2|→/);
  }
  const whole = await open(widget(MOORE));
  assert.doesNotMatch(await stillOf(whole), /→/);
  await button(whole, "Show a winning move").click();
  assert.match(await stillOf(whole), /10 → 6.*15 → 7/);
});

test("a still figure never stands beside fields that spell another position", async () => {
  const snippet = await sharedText(await open(widget(MOORE)), "element");
  const page = await open(snippet.replace('piles="3 5 10 15"', 'piles="1 1 1 x"'), { script: "" });
  await page.getByRole("alert").waitFor();
  assert.equal(await page.getByText("The player to move wins.").isVisible(), false);
});

test("a graph, a table of values and an author's words survive as stills", async () => {
  const label = "<i>{{ $x$ }}`\\";
  const source = await open(widget(`game="custom" moves="n-1; n-2 if n < 9" piles="4" label="${label}"`));
  await chooseShare(source, "element");
  for (const subject of ["graph", "values"]) {
    await source.getByLabel("What to show").selectOption(subject);
    const snippet = await sharedText(source, "element");
    assert.doesNotMatch(snippet, /<i>|<img|\{\{|[$`\\]|\n\n/);
    const page = await open(snippet, { script: "", prepare: withoutWidget });
    assert.ok(
      (await page
        .locator("nim-game table")
        .first()
        .evaluate((table) => table.rows.length)) >= 3,
    );
    assert.ok((await textOf(page.locator("nim-game"))).includes(label));
  }
});

test("a figure too long for a post, or one that is unticked, leaves a caption", async () => {
  const page = await open(widget(`game="bash" upto="1000" show="controls values share"`));
  await (await chooseShare(page, "element")).getByLabel("What to show").selectOption("values");
  assert.doesNotMatch(await sharedText(page, "element"), /<table/);
  await field(page, "What to show").selectOption("whole");
  await field(page, "Game").selectOption("nim");
  await field(page, "Piles").fill("1 2");
  await page.getByLabel("With a still figure").uncheck();
  assert.match(await sharedText(page, "element"), /lang="en">Nim \(1, 2\)<\/nim-game>/);
});

test("Share offers the split build only where it is hosted", async () => {
  const site = await visit("/site/index.html?game=bash&k=3&piles=12");
  const snippet = await sharedText(site, "split");
  assert.ok(snippet.includes(`<script type="module" src="${url("/site/web/nim-game.js")}"`));
  assert.equal(await positionOf(await open(snippet, { script: "" })), "game=bash&k=3&piles=12");
  const post = await chooseShare(await open(widget(MOORE)), "element");
  assert.equal(await post.locator(".share option[value=split]").count(), 0);
});

test("Share saves the script, and one file that plays on offline, with no request for either", async (t) => {
  const requests = [];
  const attributes = `game="custom" moves="n-1; n/2" piles="6 9" line="3 9" opponent="human" label="</title></script>减半"`;
  const source = await open(widget(attributes), { lang: "zh", ...PHONE });
  await outcomeOf(source);
  source.on("request", (request) => requests.push(request.url()));
  const script = ["nim-game.js", readFileSync(fromRoot("dist/nim-game.js"))];
  assert.deepEqual(await savedFile(source, "script"), script);
  const [name, bytes] = await savedFile(source, "page");

  const folder = mkdtempSync(join(tmpdir(), "nimsum-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  const address = pathToFileURL(join(folder, "nim.html")).href;
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const page = await visit(address, { offline: true, prepare });
  assert.equal(await positionOf(page), await positionOf(source));
  assert.equal(await page.title(), "</title></script>减半 (3, 9)");
  await button(page, "悔棋").or(button(page, "撤销")).click();
  assert.match(await positionOf(page), /piles=6\+9/);
  assert.deepEqual(await savedFile(page, "script"), script);
  assert.deepEqual([requests, page.problems], [[address], []]);
});
