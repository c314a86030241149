// What decides the game is in view, and the panels can be used with a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, isInView, middleOf, PHONE, pilesOf, textOf, useWidget, verdictOf } from "./widget.js";

const show = useWidget();
const strip = (page) => page.getByRole("group", { name: "Grundy values" });
const textBox = (locator) =>
  locator.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
  });

test("a wide table is scrolled to its deciding column, with the piles still named", async () => {
  const page = await show('piles="1000 1001"', PHONE);
  for (const piles of ["1000 1001", "2^40 2^40+64", "1000 3"]) {
    await field(page, "Piles").fill(piles);
    const deciding = page.locator("[part=residues] .off").first();
    await deciding.evaluate((cell) => scrollTo(0, cell.getBoundingClientRect().top + scrollY - 400));
    assert.ok(await isInView(deciding), piles);
    assert.ok(await isInView(page.locator("tbody .number").first()), piles);
    const isUncovered = await deciding.evaluate((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return cell.contains(cell.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isUncovered, piles);
  }
});

test("the modulus stands clear of the first residue, and a huge pile leaves its neighbours room", async () => {
  for (const width of [320, 360, 760]) {
    const page = await show('game="nim-k" k="10" piles="1e18 12 7"', {
      ...PHONE,
      viewport: { width, height: 800 },
    });
    for (const piles of ["1e18 12 7", "900 3"]) {
      await field(page, "Piles").fill(piles);
      const [label, residue] = [page.getByText("mod 11"), page.locator("[part=residues] .digit").first()];
      assert.ok((await textBox(residue)).left - (await textBox(label)).right > 5, `${piles} at ${width}`);
    }
    await field(page, "Piles").fill("1e18 12 7");
    const lines = await page
      .locator('[data-pile="1"] .stone')
      .evaluateAll((stones) => new Set(stones.map((stone) => stone.getBoundingClientRect().top)).size);
    assert.ok(lines <= 2, `12 stones take ${lines} lines at ${width}`);
  }
});

test("on a wide screen, each group of stones lies in its own column", async () => {
  const page = await show('piles="13 22 7"', { viewport: { width: 1366, height: 768 } });
  const counts = await page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")].map((cell) => cell.querySelectorAll(".stone").length),
      ),
    );
  assert.deepEqual(counts, [
    [0, 8, 4, 0, 1],
    [16, 0, 4, 2, 0],
    [0, 0, 4, 2, 1],
  ]);
});

test("a flipped top bit stays in its place, to be flipped back", async () => {
  const page = await show('piles="4 1"');
  const bit = await middleOf(button(page, "1: flip column 4 of pile 1"));
  await page.mouse.click(...bit);
  assert.equal(await pilesOf(page), "0 1");
  await page.mouse.click(...bit);
  assert.equal(await pilesOf(page), "4 1");
});

test("taken stones are seen to leave, unless the reader wants no motion", async () => {
  for (const [reducedMotion, leaving] of [
    ["no-preference", 3],
    ["reduce", 0],
  ]) {
    const page = await show('piles="3 5" opponent="human"', { reducedMotion });
    const animated = await button(page, "Pile 2: take 3, leave 2").evaluate(async (stone) => {
      const root = stone.getRootNode();
      stone.click();
      await root.host.updateComplete;
      return root.querySelector(".leaving").getAnimations({ subtree: true }).length;
    });
    assert.equal(animated, leaving);
    await page.locator(".leaving i").first().waitFor({ state: "detached" });
  }
});

test("the map stays under the pointer, with cells that a finger can hit", async () => {
  for (const [options, side] of [
    [{ ...PHONE, viewport: { width: 320, height: 640 } }, 8],
    [{ viewport: { width: 760, height: 600 } }, 16],
  ]) {
    const page = await show('piles="20 21 3"', options);
    await button(page, "Odds").click();
    const cells = page.locator(".map .cells");
    await cells.scrollIntoViewIfNeeded();
    const box = await cells.boundingBox();
    assert.ok(box.width / side >= 24, `cells of ${box.width / side} px`);
    for (const [column, row] of [
      [0, 1],
      [side - 1, side - 2],
    ]) {
      const place = [
        box.x + (box.width * (column + 0.5)) / side,
        box.y + box.height * (1 - (row + 0.5) / side),
      ];
      await page.waitForTimeout(450);
      await page.mouse.dblclick(...place);
      assert.equal(await pilesOf(page), `${16 + column} ${16 + row} 3`);
      assert.ok(Math.abs((await cells.boundingBox()).y - box.y) <= 1);
    }
    await button(page, `${side} fewer in pile 1`).click();
    assert.match(await pilesOf(page), /^15 /);
  }
});

test("the strip goes on past its page, keeps its cell in view, and says what is wrong with a size", async () => {
  const page = await show('game="subtraction" piles="40"', PHONE);
  const chosen = strip(page).getByRole("button", { pressed: true });
  const assertChosen = async (size) => {
    await strip(page).scrollIntoViewIfNeeded();
    assert.match(await chosen.getAttribute("aria-label"), RegExp(`^G\\(${size}\\)`));
    assert.ok(await isInView(chosen), `${size}`);
  };
  await assertChosen(40);
  for (const game of ["nim", "take-and-break"]) await field(page, "Game").selectOption(game);
  await assertChosen(40);
  await button(page, "Larger sizes").tap();
  await assertChosen(48);
  await button(page, "Smaller sizes").tap();
  await assertChosen(47);
  for (const [text, message] of [
    ["-3", /The size is “-3”, which is negative/],
    ["4 5", /“4 5”, which is not a number/],
  ]) {
    await field(page, "Explain size").fill(text);
    assert.match(await textOf(strip(page)), message);
  }
  await field(page, "Explain size").fill("1e18");
  await field(page, "Octal code").fill("grundy");
  assert.match(await textOf(strip(page)), /Try a smaller one/);
  await assertChosen(40);
});

test("in Chinese, named sets and codes are offered in Chinese, and each is read", async () => {
  for (const [game, name] of [
    ["subtraction", "set"],
    ["take-and-break", "code"],
  ]) {
    const page = await show(`game="${game}"`, { lang: "zh" });
    const offered = await page
      .locator("datalist option")
      .evaluateAll((options) => options.map(({ value }) => value));
    for (const text of offered) {
      assert.match(text, /\p{Script=Han}|^[\d. ]+$/u);
      await page.locator(`[name=${name}]`).fill(text);
      assert.match(await verdictOf(page), /^先手必/, text);
    }
    assert.equal(offered.length, 6);
  }
});

test("a staircase's bars share one scale", async () => {
  const page = await show('game="staircase" piles="1000 500 300 100"', PHONE);
  const lengths = await page
    .locator(".bar rect:last-child")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  assert.deepEqual(
    lengths,
    lengths.toSorted((a, b) => a - b),
  );
  assert.ok(lengths[0] > 25 && lengths[0] < lengths[3]);
});

test("a panel opens in view, and Why shows what the parts of a break are worth", async () => {
  const page = await show('game="take-and-break" piles="5 8 11"', PHONE);
  await button(page, "Why it works").evaluate((control) => control.scrollIntoView({ block: "end" }));
  await button(page, "Why it works").tap();
  const why = page.getByRole("group", { name: "Why it works" });
  assert.ok((await why.boundingBox()).y < 640 - 100);
  assert.match(await textOf(why), /G\(11\) = 6 to G\(9\) ⊕ G\(1\) = 4 ⊕ 1 = 5/);
});
