// What the screen says is true, and the fields work, in the pages that people really have.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "./harness.js";
import { chooseShare, savedFile, sharedText } from "./sharing.js";
import { button, field, pilesOf, textOf, verdictOf } from "./widget.js";

const { open, visit, publish } = useBrowser();

const ON_SITE = { script: '<script src="/site/nim-game.js" defer></script>' };

async function show(attributes, options) {
  const page = await open(`<nim-game ${attributes}></nim-game>`, options);
  await page.locator(".stage").waitFor({ state: "attached" });
  return page;
}

async function whyOf(attributes) {
  const page = await show(attributes);
  await button(page, "Why it works").click();
  return textOf(page.locator("[part=why]"));
}

async function paste(page, name, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, name).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

/** Each does to a text node what some translator does. */
const TRANSLATORS = {
  replaces: (text) =>
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data })),
  "adds a copy": (text) =>
    text.after(Object.assign(document.createElement("font"), { textContent: text.data })),
  "rewrites the parent": ({ parentElement: parent }) => {
    if (parent?.matches("p")) parent.textContent += "";
  },
};

for (const [name, translate] of Object.entries(TRANSLATORS)) {
  test(`a translator that ${name} leaves no old answer on screen`, async () => {
    const [page, fresh] = [await show('piles="3 4 5"'), await show('piles="1 2 3"')];
    await field(page, "Piles").focus();
    await page.evaluate(`{
      const walker = document.createTreeWalker(document.querySelector("nim-game").shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      texts.forEach(${translate});
    }`);
    await page.keyboard.press("Control+a");
    await page.keyboard.type("1 2 3");
    assert.equal(await textOf(page.locator(".stage")), await textOf(fresh.locator(".stage")));
    assert.deepEqual(page.problems, []);
  });
}

test("a pasted contest sample is refused, and a pasted column is read", async () => {
  const page = await show("");
  await paste(page, "Piles", "2\r\n1 1\r\n");
  assert.match(await textOf(page.getByRole("alert")), /“2” looks like the count/);
  await paste(page, "Piles", "2\n1\n1\n");
  assert.equal(await pilesOf(page), "2 1 1");
});

test("the rule field shows how it was read, and offers back the name of an edited rule", async () => {
  const page = await show('moves="n-1; n/2" label="Halving" description="Take one or halve."', ON_SITE);
  await page.locator("#moves").fill("n-1; n/3");
  assert.equal(await textOf(page.locator("#samples")), "Read as: 5 → 4 or 1; 6 → 5 or 2; 12 → 11 or 4.");
  await page.getByText("“Halving” described the rule before this edit").waitFor();
  assert.doesNotMatch(await textOf(page.locator(".rule")), /halve/);
  await button(page, "Keep it for this rule").click();
  assert.match(await sharedText(page, "link"), /n%2F3.*label=Halving&description=Take/);
  await page.locator("#moves").fill("-1");
  assert.equal(await page.locator("#samples").isVisible(), false);
});

test("in misère play the strip and the table of values go by the moves", async () => {
  const strip = await show('set="1 2" piles="4" misere');
  const lost = await strip
    .locator(".strip .lost small")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.size));
  assert.deepEqual(lost.slice(0, 4), ["1", "4", "7", "10"]);

  const table = await show('set="1 2" upto="6" show="values" misere');
  for (const [size, reason] of [
    [0, /^0 has no move, so it is won/],
    [3, /^3 can move to 1, which is lost, so 3 is won\. Its value in normal play is G\(3\)/],
    [4, /^Every move from 4 leaves a won position, so 4 is lost/],
  ]) {
    await table.locator(".cells button").nth(size).click();
    assert.match(await textOf(table.locator(".working")), reason);
  }
});

test("Why says only what holds where it stands", async () => {
  const [supposed] = (await whyOf('game="bash" k="3" piles="8" misere')).split("When the last move loses");
  assert.match(supposed, /suppose that the last move wins.*8 mod 4 is 0/);
  assert.doesNotMatch(supposed, /lost just when/);
  assert.match(await whyOf('game="bash" k="5" piles="2"'), /reaches every smaller remainder/);
});

test("Why works a huge misère position out from classes that it names", async () => {
  const why = await whyOf('code="kayles" piles="1e18 7" misere');
  const [, like, periods, first] = why.match(
    /A pile of 10{18} is (\d+) \+ (\d+) × 12, so it is in the class of \1, (\w+)\./,
  );
  assert.equal(BigInt(like) + 12n * BigInt(periods), 10n ** 18n);
  const [, second] = why.match(/A pile of 7 is in class (\w+)\./);
  assert.match(
    why,
    RegExp(`Together: ${first} × ${second} = (\\w+)\\. This position’s class is \\1, which is won`),
  );
  const [, reached] = why.match(/The class after the move is (\w+), which is lost/);
  assert.ok(
    why
      .match(/The lost classes are ([^.]*)/)[1]
      .split(", ")
      .includes(reached),
  );
  assert.doesNotMatch(why, /table/);
});

test("an open exercise prints without its hints, and has them again afterwards", async () => {
  const [page, fresh] = [await show("quiz"), await show("quiz")];
  for (let hints = 0; hints < 3; hints++) await button(page, "Hint").click();
  const [hinted, board] = [page, fresh].map(
    (shown) => () =>
      shown
        .locator(".board")
        .evaluate((board) => board.innerHTML.replace(/<!--.*?-->|\s|tabindex=".*?"/g, "")),
  );
  assert.notEqual(await hinted(), await board());
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await hinted(), await board());
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator(".taken").count(), 2);
});

test("Another in the preview changes the code too", async () => {
  const page = await show('piles="3 4 5"', ON_SITE);
  await (await chooseShare(page, "link")).getByLabel("What to show").selectOption("quiz");
  const preview = page.locator(".preview nim-game");
  for (let round = 0; round < 2; round++) {
    await button(preview, "Another").click();
    const piles = await preview.evaluate((game) => game.piles.join("+"));
    assert.ok((await sharedText(page, "link")).includes(`piles=${piles}&quiz`), piles);
  }
  assert.deepEqual(
    await page
      .locator("nim-game")
      .first()
      .evaluate((game) => game.piles),
    [3, 4, 5],
  );
});

test("a replay and a read-only table name their game and its convention", async () => {
  const replay = await show('game="bash" k="3" piles="6" line="5 / 4" misere show="table verdict"');
  assert.match(
    await textOf(replay.locator(".rule")),
    /^Bash game, k = 3: Take 1 to 3 .* moves last loses\.$/,
  );
  const table = await show('game="bash" k="3" misere show="table verdict"');
  assert.equal(await textOf(table.locator(".rule")), "Bash game, k = 3, last move loses");
});

test("a page that mirrors nim-change keeps the reader's game", async () => {
  const page = await show('piles="3 4 5" opponent="human"');
  await page.locator("nim-game").evaluate((game) => {
    game.addEventListener("nim-change", ({ detail: { rules, piles } }) =>
      Object.assign(game, { rules, piles }),
    );
  });
  await button(page, "Pile 1: take 2, leave 1").click();
  await page.getByText("Player 2’s turn").waitFor();
  await button(page, "Undo").click();
  assert.equal(await pilesOf(page), "3 4 5");
});

test("two widgets with long work on one rule both finish", async () => {
  const page = await open(
    [300000, 300001].map((size) => `<nim-game moves="n-1; n/2" piles="${size}"></nim-game>`).join(""),
  );
  await page.locator("[part=verdict]").nth(1).waitFor();
});

test("a function's rules are refused as a link", async () => {
  const page = await show("");
  await assert.rejects(
    page.evaluate(() => nimsum.toQuery({ game: "custom", moves: () => [] }, [3])),
    /cannot hold a function/,
  );
});

test("rules as an attribute are refused until the property is set, or the attribute goes", async () => {
  for (const [mend, outcome] of [
    [(game) => Object.assign(game, { rules: { game: "subtraction", set: [2, 5] } }), "lose"],
    [(game) => game.removeAttribute("rules"), "win"],
  ]) {
    const page = await open('<nim-game rules="[object Object]" piles="3"></nim-game>');
    const game = page.locator("nim-game");
    assert.match(await textOf(page.getByRole("alert")), /^rules must be an object/);
    await game.evaluate((game) => game.setAttribute("piles", "7"));
    assert.equal(await field(page, "Piles").inputValue(), "7");
    assert.equal(await page.locator("[part=verdict]").count(), 0);
    await game.evaluate(mend);
    assert.equal(await outcomeOf(page), outcome);
  }
});

test("the logo keeps the language", async () => {
  const page = await visit("/site/index.html?piles=1");
  await page.locator("#language").click();
  await page.locator(".brand").click();
  await page.waitForURL(/\?lang=zh$/);
});

for (const capture of [false, true]) {
  test(`a copy guard that ${capture ? "captures" : "bubbles"} leaves the fields usable`, async () => {
    const page = await show("");
    await page.evaluate((capture) => {
      const guard = (event) => event.target.matches?.("input, textarea") || event.preventDefault();
      for (const name of ["mousedown", "paste", "selectstart"])
        document.addEventListener(name, guard, capture);
    }, capture);
    await paste(page, "Piles", "1 2 3");
    assert.deepEqual([await pilesOf(page), await outcomeOf(page)], ["1 2 3", "lose"]);
  });
}

test("the Enter that ends a composition in Safari makes no move", async () => {
  const page = await show('piles="100" opponent="human"');
  await button(page, "Pile 1: choose a move").click();
  const typed = page.locator(".choices input");
  await typed.fill("7");
  await typed.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  assert.equal(await pilesOf(page), "100");
  await typed.press("Enter");
  assert.equal(await pilesOf(page), "7");
});

const SCRIPT = readFileSync(fromRoot("dist/nim-game.js"), "latin1");

test("the script is ASCII, so a page's encoding cannot garble it", () => {
  assert.equal(SCRIPT.search(/[^\t-~]/), -1);
});

test("the offline file works after a minifier has unescaped the script's end tags", async () => {
  const minified = SCRIPT.replaceAll("<\\/script", "</script");
  assert.notEqual(minified, SCRIPT);
  const page = await show('piles="1 2 3"', {
    script: `<script src="${publish("/minified.js", minified)}"></script>`,
  });
  const [, file] = await savedFile(page, "page");
  const saved = await visit(publish("/saved.html", file));
  assert.equal(await verdictOf(saved), await verdictOf(page));
});
