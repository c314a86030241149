// The split build: what it fetches and when, and what it does when a fetch fails.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "nimsum";
import { fromRoot } from "../../tools/run.js";
import { firstFiles } from "../../tools/size.js";
import { AXE, assertAccessible, assertFits } from "./accessibility.js";
import { outcomeOf, SCRIPT, useBrowser } from "./harness.js";
import { chooseShare, positionOf, savedFile, sharedText } from "./sharing.js";
import { assertPosition, button, dice, field, GAMES, PHONE, pilesOf, residues } from "./widget.js";

const { open, publish, url } = useBrowser();

const MOORE = '<nim-game game="nim-k" k="2" piles="3 5 10 15"><b>Still</b></nim-game>';
const moduleAt = (address) => `<script type="module" src="${address}"></script>`;
const withoutHash = (name) => name.replace(/-[\w-]{8}\./, ".");

/** `page.fetched()` gives the files asked for since its last call. Those that match `page.failing` fail. */
function openSplit(body, { failing = null, ...options } = {}) {
  async function prepare(page) {
    const names = [];
    Object.assign(page, { failing, fetched: () => names.splice(0).sort() });
    await page.addInitScript(
      "errors = []; addEventListener('nim-error', (e) => errors.push(e.detail.message))",
    );
    await page.route("**/web/**", (route) => {
      const name = withoutHash(new URL(route.request().url()).pathname.split("/").at(-1));
      names.push(name);
      return page.failing?.test(name) ? route.abort() : route.continue();
    });
  }
  return open(body, { script: moduleAt("/web/nim-game.js"), prepare, ...options });
}

async function retry(page, name = "Try again") {
  await page
    .getByRole("alert")
    .filter({ hasText: /could not be loaded|加载失败/ })
    .waitFor();
  page.failing = null;
  await button(page, name).click();
}

for (const lang of ["en", "zh"]) {
  test(`a live Nim-k table in ${lang} fetches only the files whose size is checked`, async () => {
    const page = await openSplit(MOORE, { lang });
    assert.equal(await outcomeOf(page), "win");
    await page.locator(".actions button").first().click();
    assert.match(await page.locator(".pager").innerText(), /1\D+2/);
    await page.locator(".make").click();
    await assertPosition(page, "3 5 6 7", "lose");
    await page.locator(".undo").click();
    await page.locator("button.digit").first().click();
    await page.locator("[name=misere]").check();
    await page.locator("[name=piles]").fill("1 x");
    await page.getByRole("alert").filter({ hasText: "x" }).waitFor();
    await page.locator("[name=piles]").fill("1e18 2^62");
    for (const game of ["nim", "anti-nim", "staircase"]) await page.locator("[name=game]").selectOption(game);
    await assertPosition(page, `${10n ** 18n} ${2n ** 62n}`, "win");
    assert.deepEqual(page.fetched(), firstFiles(lang).map(withoutHash).sort());
    assert.deepEqual(page.problems, []);
  });
}

test("a proof, a heavy game, Share and a language each come when they are wanted", async () => {
  const page = await openSplit(MOORE);
  await outcomeOf(page);
  page.fetched();
  await button(page, "Why it works").click();
  await page.getByText("The end is balanced.").waitFor();
  assert.deepEqual(page.fetched(), ["depth.js", "en-depth.js"]);
  await field(page, "Game").selectOption("subtraction");
  await page.locator("[part=values]").waitFor();
  assert.deepEqual(page.fetched(), ["whole.js", "whole.wasm"]);
  await sharedText(page, "markdown");
  assert.deepEqual(page.fetched(), ["share.js"]);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "zh" }));
  await page.locator("[part=why]", { hasText: "SG 值" }).waitFor();
  assert.deepEqual(page.fetched(), ["zh-depth.js", "zh.js"]);
  assert.deepEqual(page.problems, []);
});

test("the whole solver's refusals are worded in the widget's language, and for scripts in English", async () => {
  const page = await openSplit('<nim-game game="subtraction" set="0 2"></nim-game>', { lang: "zh" });
  const single = await open('<nim-game game="subtraction" set="0 2"></nim-game>', { lang: "zh" });
  const said = async (page) => [
    await page.getByRole("alert").innerText(),
    await page.evaluate(() =>
      nimsum
        .init()
        .then(() => nimsum.solve({ game: "custom", moves: "n-" }, [1]))
        .catch(String),
    ),
  ];
  assert.deepEqual(await said(page), await said(single));
});

test("a page of one heavy game skips the core solver", async () => {
  const page = await openSplit('<nim-game game="take-and-break" code="kayles" piles="1e18 4"></nim-game>');
  assert.equal(await outcomeOf(page), "lose");
  assert.ok(!page.fetched().includes("core.wasm"));
});

test("the core solver answers as the package does", async () => {
  const [page, roll] = [await openSplit(MOORE), dice(15)];
  await outcomeOf(page);
  const questions = Array.from({ length: 2000 }, () => {
    const game = ["nim", "nim-k", "staircase"][roll(3)];
    const own = { "nim-k": { k: 1 + roll(4) }, staircase: { ground: !!roll(2) } }[game];
    const top = [2, 8, 2 ** 31 - 1][roll(3)];
    return [{ game, misere: !!roll(2), ...own }, Array.from({ length: roll(9) }, () => roll(top))];
  });
  assert.deepEqual(
    await page.evaluate((questions) => questions.map((asked) => nimsum.solve(...asked)), questions),
    questions.map((asked) => solve(...asked)),
  );
  assert.ok(!page.fetched().includes("whole.wasm"));
  const kayles = await page.evaluate(async () => {
    await nimsum.init();
    return nimsum.takeAndBreak([5, 8], { code: "kayles" });
  });
  assert.deepEqual(kayles, solve({ game: "take-and-break", code: "kayles" }, [5, 8]));
});

test("every kind of widget, opened cold, is drawn as the single script draws it", async () => {
  const lessons = [
    "quiz",
    'show="graph"',
    'upto="9" show="values"',
    'opponent="human"',
    'line="1 4 5"',
    'move="1 4 5"',
  ];
  const kinds = [
    ...GAMES.map((game) => `game="${game}"`),
    ...lessons.map((lesson) => `piles="3 4 5" ${lesson}`),
  ];
  async function drawn(page) {
    await page.locator(".stage").waitFor({ state: "attached" });
    const frame = page.locator("[part=frame]");
    const seen = [await frame.innerText(), await frame.boundingBox(), page.problems];
    await page.context().close();
    return seen;
  }
  for (const attributes of kinds) {
    const body = `<nim-game ${attributes}></nim-game>`;
    assert.deepEqual(await drawn(await openSplit(body)), await drawn(await open(body)), attributes);
  }
});

for (const failing of [/^core\.wasm/, /^en\.js/]) {
  test(`if ${failing.source} fails, the children stay, and it can be tried again`, async () => {
    const page = await openSplit(MOORE + MOORE, { failing });
    await page.getByRole("alert").nth(1).waitFor();
    assert.ok(await page.getByText("Still").first().isVisible());
    await button(page, "Try again").first().click();
    await page.waitForFunction("errors.length === 4");
    page.failing = null;
    await button(page, "Try again").first().click();
    for (const widget of await page.locator("nim-game").all()) assert.equal(await outcomeOf(widget), "win");
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

for (const failing of [/^whole\.wasm/, /^whole\.js/, /^depth\.js/, /^en-depth\.js/]) {
  test(`if ${failing.source} fails, the fields and the answer stay together until it comes`, async () => {
    const page = await openSplit(MOORE, { failing });
    await field(page, "Piles").fill("2 4 7");
    await field(page, "Game").selectOption("subtraction");
    await page.getByRole("alert").waitFor();
    assert.equal(await field(page, "Game").inputValue(), "nim-k");
    await field(page, "Piles").fill("1 7");
    assert.deepEqual([await positionOf(page), await residues(page)], ["game=nim-k&k=2&piles=1+7", "1 1 2"]);
    await retry(page);
    await page.locator("[part=values]").waitFor();
    assert.equal(await field(page, "Game").inputValue(), "subtraction");
    await assertPosition(page, "1 7", "lose");
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("a later choice replaces one that waits", async () => {
  const page = await openSplit(MOORE, { failing: /^whole/ });
  await field(page, "Game").selectOption("split");
  await page.getByRole("alert").waitFor();
  await field(page, "Game").selectOption("nim");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await button(page, "Odds").click();
  await retry(page);
  await page.getByText("drawn at random").waitFor();
  assert.equal(await positionOf(page), "game=nim&piles=3+5+10+15");
});

test("a choice that waits is named, and outlasts a change to another field", async () => {
  const page = await openSplit(MOORE, { failing: /^whole/ });
  await field(page, "Game").selectOption("split");
  await page.getByRole("alert").filter({ hasText: "Split Nim" }).waitFor();
  await field(page, "Last move loses").check();
  // A new act tries again by itself.
  page.failing = null;
  await button(page, "Play against the computer").click();
  await page.locator(".pick").first().waitFor();
  assert.equal(await positionOf(page), "game=split&misere=true&piles=3+5+10+15");
});

async function withScriptsChangeWaiting() {
  const page = await openSplit(MOORE, { failing: /^whole/ });
  await outcomeOf(page);
  await page
    .locator("nim-game")
    .evaluate((game) => Object.assign(game, { rules: { game: "wythoff" }, piles: [3, 5] }));
  await page.getByRole("alert").waitFor();
  return page;
}

test("a script's change that waits never wipes what the reader types meanwhile", async () => {
  const page = await withScriptsChangeWaiting();
  await field(page, "Piles").fill("11 22 33");
  await page.getByRole("alert").waitFor({ state: "detached" });
  page.failing = null;
  await page.evaluate("nimsum.init()");
  assert.equal(await positionOf(page), "game=nim-k&k=2&piles=11+22+33");
});

test("a widget that could not start does so once it no longer needs what failed", async () => {
  const page = await openSplit('<nim-game game="bash" piles="1 1"></nim-game>', { failing: /^whole/ });
  await page.getByRole("alert").waitFor();
  await page.locator("nim-game").evaluate((game) => game.setAttribute("game", "nim"));
  assert.equal(await outcomeOf(page), "lose");
});

test("a script's change waits for its solver, and the last position stays", async () => {
  const page = await withScriptsChangeWaiting();
  await assertPosition(page, "3 5 10 15", "win");
  assert.match((await page.evaluate("errors")).join(), /could not be loaded/);
  await retry(page);
  await page.locator("[part=queen]").waitFor();
  await assertPosition(page, "3 5", "lose");
});

test("on a phone, a failure to start play is in view, fits, and is accessible", async () => {
  const page = await openSplit(MOORE, { failing: /^whole/, lang: "zh", ...PHONE });
  await page.locator(".begin").tap();
  await page.getByRole("alert").waitFor();
  const { y, height } = await button(page, "重试").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  await page.addScriptTag({ path: AXE });
  await assertAccessible(page, "the failure");
  await assertFits(page, "the failure");
  await retry(page, "重试");
  await page.locator(".pick").first().waitFor();
  assert.equal(await pilesOf(page), "3 5 10 15");
});

test("until another language comes, the widget works on in the one that it has", async () => {
  const page = await openSplit(MOORE, { failing: /^zh/ });
  await outcomeOf(page);
  await page.locator("nim-game").evaluate((game) => game.setAttribute("lang", "zh"));
  await field(page, "Piles").fill("1 1 1");
  await page.getByText("The player to move loses.").waitFor();
  await retry(page, "重试");
  await page.getByText("先手必败").waitFor();
});

test("a front page served in place of the solver is a failed fetch", async () => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<!doctype html>" }));
  const page = await open(MOORE, { script: moduleAt("/web/nim-game.js"), prepare });
  await page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
});

test("it works from a sub-path with a query, under a strict policy, and shares itself", async () => {
  for (const name of readdirSync(fromRoot("dist/web")))
    publish(`/博客/a b/web/${name}`, readFileSync(fromRoot("dist/web", name)));
  const headers = {
    "content-security-policy":
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; img-src data:; " +
      "require-trusted-types-for 'script'; trusted-types lit-html",
  };
  const page = await open(MOORE, { script: moduleAt("/博客/a b/web/nim-game.js?v=2"), headers });
  await field(page, "Game").selectOption("split");
  await page.locator("[part=values]").waitFor();
  const snippet = await sharedText(page, "element");
  assert.ok(snippet.includes(`<script type="module" src="${url("/博客/a b/web/nim-game.js")}"`));
  assert.equal(await positionOf(await open(snippet, { script: "" })), await positionOf(page));
  assert.ok((await sharedText(page, "link")).startsWith(url("/博客/a b/index.html?game=split")));
  assert.deepEqual(await savedFile(page, "script"), [
    "nim-game.js",
    readFileSync(fromRoot("dist/nim-game.js")),
  ]);
  assert.deepEqual(page.problems, []);
});

test("if the script to save fails to come, Share's other forms still work", async () => {
  const page = await openSplit(MOORE, { failing: /^single/ });
  await chooseShare(page, "page");
  await page.getByRole("alert").waitFor();
  assert.match(await sharedText(page, "markdown"), /player to move wins/);
});

test("beside the single script, in either order, a widget works", async () => {
  const module = moduleAt("/web/nim-game.js");
  for (const script of [module + SCRIPT, SCRIPT + module]) {
    const page = await open(MOORE, { script });
    await field(page, "Game").selectOption("bash");
    await page.locator("[part=values]").waitFor();
    assert.equal(await positionOf(page), "game=bash&k=2&piles=3+5+10+15");
    assert.deepEqual(page.problems, []);
  }
});
