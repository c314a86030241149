// Bash, Wythoff's game and Fibonacci Nim in the widget.
import assert from "node:assert/strict";
import { test } from "node:test";
import { after, movesOf, oracle, positions } from "../node/support/oracle.js";
import {
  assertPosition,
  button,
  field,
  isInView,
  isStale,
  middleOf,
  PHONE,
  pilesOf,
  rowOf,
  statusOf,
  textOf,
  useWidget,
  verdictOf,
} from "./widget.js";

const show = useWidget();
const WYTHOFF = { game: "wythoff" };

const cellsOf = (row) =>
  row
    .locator(".digit")
    .allInnerTexts()
    .then((cells) => cells.join(" "));
const groupsOf = (row) =>
  row.locator(".group").evaluateAll((all) => all.map((group) => group.children.length).filter(Boolean));

/** The filled squares, counted from the board's corner. */
async function filledSquares(page) {
  const path = await page.locator("[part=queen] .lost").getAttribute("d");
  const [, left, bottom] = (await page.locator("[part=queen] .grid").getAttribute("d")).match(
    /M(\d+) (\d+)h[^h]*$/,
  );
  return [...path.matchAll(/M(\d+) (\d+)/g)]
    .map(([, x, y]) => [(x - left) / 16, (bottom - y) / 16 - 1])
    .sort();
}

test("Wythoff's stones are grouped as their Fibonacci columns are, at any width", async () => {
  for (const options of [{}, PHONE]) {
    const page = await show('game="wythoff" piles="7 12"', options);
    assert.equal(await cellsOf(page.locator("thead")), "8 5 3 2 1");
    assert.deepEqual(
      [await cellsOf(rowOf(page, "pile 2")), await groupsOf(rowOf(page, "pile 2"))],
      ["1 0 1 0 1", [8, 3, 1]],
    );
    assert.equal(await cellsOf(rowOf(page, "partner of 7")), "0 0 1 0 1");
    assert.match(await verdictOf(page), /1 zero, an odd number.*right: 4, not 12/);
  }
});

test("the queen's board marks just the lost squares, in both conventions, and never in a fair game", async () => {
  const page = await show('game="wythoff"');
  for (const misere of [false, true]) {
    await field(page, "Last move loses").setChecked(misere);
    const wins = oracle({ ...WYTHOFF, misere });
    assert.deepEqual(
      await filledSquares(page),
      positions(2, 15)
        .filter((piles) => !wins(piles))
        .sort(),
    );
  }
  await button(page, "Play against the computer").click();
  await field(page, "Hide the table").check();
  assert.deepEqual(await filledSquares(page), []);
  assert.deepEqual(await groupsOf(rowOf(page, "pile 2")), [9]);
});

test("a press on the board puts the queen there, and the board stays under the pointer", async () => {
  const page = await show('game="wythoff" piles="14 15"', { viewport: { width: 420, height: 900 } });
  const squares = page.locator("[part=queen] .cells");
  const before = await squares.boundingBox();
  const press = (x, y) =>
    page.mouse.click(
      before.x + (before.width * (x + 0.5)) / 16,
      before.y + (before.height * (15.5 - y)) / 16,
    );
  await press(0, 0);
  await assertPosition(page, "0 0", "lose");
  assert.ok(Math.abs((await squares.boundingBox()).y - before.y) < 1);
  await press(3, 5);
  await page.keyboard.press("ArrowUp");
  await assertPosition(page, "3 6", "win");
});

test("in play the queen's squares are exactly the legal moves, by touch and by keyboard", async () => {
  const page = await show('game="wythoff" piles="5 7" opponent="human"', PHONE);
  const offered = await page
    .locator(".square")
    .evaluateAll((all) => all.map((square) => square.ariaLabel.match(/\d+/g).join()));
  assert.deepEqual(
    offered.sort(),
    movesOf(WYTHOFF, [5, 7])
      .map((move) => `${after([5, 7], move)}`)
      .sort(),
  );
  await page.touchscreen.tap(...(await middleOf(button(page, "Move the queen to (3, 5)"))));
  await assertPosition(page, "3 5", "lose");
  assert.match(await statusOf(page), /removed 2 stones from each pile/);
  await page.locator(".square").first().focus();
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await assertPosition(page, "3 4", "win");
  assert.equal(await page.locator(".square:focus").count(), 1, "the focus stays on the queen's board");
});

test("stones and bars take the same number from both piles, and no other", async () => {
  const page = await show('game="wythoff" piles="6 900" opponent="human"');
  await button(page, "Pile 1: take 2, leave 4").click();
  await button(page, "Pile 2: choose a move").click();
  await page.locator(".choices input").fill("897");
  assert.match(await textOf(page.locator(".choices")), /do not allow/);
  await button(page, "Pile 2: leave 898").click();
  await button(page, "Make this move").click();
  await assertPosition(page, "4 898", "win");
});

test("a wrong number of piles is named, and choosing the game replaces only piles that were not typed", async () => {
  const page = await show('piles="3 4 5"');
  await field(page, "Game").selectOption("wythoff");
  assert.equal(await pilesOf(page), "6 9");
  await button(page, "Undo").click();
  await field(page, "Piles").fill("1 2 3");
  await field(page, "Game").selectOption("wythoff");
  assert.equal(await field(page, "Piles").inputValue(), "1 2 3");
  assert.match(await textOf(page.getByRole("alert")), /exactly two piles, but 3 are/);
  assert.ok(await isStale(page));
  await field(page, "Piles").fill("");
  await page.getByText("Type the piles, such as 6 9.").waitFor();
});

test("Fibonacci Nim shows its terms over the columns that may be taken, and offers only those takes", async () => {
  const page = await show('game="fibonacci-nim" piles="20" opponent="human"');
  assert.deepEqual(
    [await cellsOf(rowOf(page, "pile 1")), await groupsOf(rowOf(page, "pile 1"))],
    ["1 0 1 0 1 0", [13, 5, 2]],
  );
  await button(page, "Pile 1: take 2, leave 18").click();
  await page.mouse.move(0, 0);
  await assertPosition(page, "18 4", "lose");
  assert.equal(await cellsOf(rowOf(page, "may take 4")), "· · · ✓ ✓ ✓");
  assert.match(await verdictOf(page), /smallest term of 18 is 5, but at most 4/);
  assert.equal(await page.locator(".pick").count(), 4);
  await field(page, "Hide the table").check();
  await page.getByText("Up to 4 may be taken.").waitFor();
});

test("misère Fibonacci Nim sets a stone aside, and a line may give the stones alone", async () => {
  const page = await show('game="fibonacci-nim" misere piles="20" line="19 2 / 17" at="2"');
  await assertPosition(page, "17 4", "win");
  assert.deepEqual(
    [await textOf(page.locator("td.value")), await groupsOf(rowOf(page, "pile 1"))],
    ["16", [1, 13, 3]],
  );
});

test("Fibonacci Nim with the largest k and pile is worked out without freezing, and every panel opens", async () => {
  const page = await show(
    'game="fibonacci-nim" k="1e6" piles="2^63-1" show="controls table verdict move why odds share"',
  );
  await page.getByText("Columns with no term are left out.").waitFor();
  const folded = page.getByRole("button", { expanded: false });
  while (await folded.count()) await folded.first().click();
  await page.getByRole("img", { name: /32: / }).waitFor();
  assert.deepEqual([await page.getByRole("alert").count(), page.problems], [0, []]);
});

test("Bash says what a pile is worth, and follows k", async () => {
  const page = await show('game="bash" piles="14"');
  assert.match(await verdictOf(page), /wins\. 14 mod 4 is 2, and a lone pile is lost just when that is 0\.$/);
  await field(page, "k").fill("6");
  assert.match(await verdictOf(page), /loses\. 14 mod 7 is 0/);
  await field(page, "Piles").fill("14 3");
  assert.match(await verdictOf(page), /wins\. A pile is worth its remainder mod 7\. .*0 ⊕ 3 = 3/);
});

test("the queen's board keeps the corner in view while it can, and a winning square that fits", async () => {
  assert.ok(
    (await filledSquares(await show('game="wythoff" piles="6 16"'))).some((square) => `${square}` === "6,10"),
  );
  for (const attributes of ['piles="100 177"', 'piles="100 170" opponent="human"']) {
    const page = await show(`game="wythoff" ${attributes}`, PHONE);
    assert.notEqual(await page.locator("[part=queen] .within").getAttribute("d"), "", attributes);
  }
  const far = await show('game="wythoff" piles="2^63-1 2^63-1"');
  assert.notEqual(await far.locator("[part=queen] .reach").getAttribute("d"), "");
});

test("Fibonacci Nim's limit does not become a pile in another game, nor a pile its limit", async () => {
  const page = await show('game="fibonacci-nim" piles="18 2"');
  await field(page, "Game").selectOption("nim");
  assert.equal(await pilesOf(page), "3 4 5");
  await field(page, "Game").selectOption("wythoff");
  await button(page, "Show a winning move").click();
  await button(page, "Make this move").click();
  await field(page, "Game").selectOption("fibonacci-nim");
  assert.equal(await pilesOf(page), "12");
});

test("on a phone, the small columns that decide these games are scrolled into view", async () => {
  const page = await show('game="fibonacci-nim" piles="987 2"', PHONE);
  assert.ok(await isInView(page.locator("thead .bit").last()));
});
