import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf } from "./harness.js";
import { assertPosition, button, field, residues, rowOf, textOf, useWidget, verdictOf } from "./widget.js";

const show = useWidget();

test("the largest pile is a bar and a number, and its 63 columns scroll inside the widget", async () => {
  const page = await show('piles="2^63-1 10^18"', { viewport: { width: 320, height: 700 } });
  assert.equal((await residues(page)).split(" ").length, 63);
  assert.match(await textOf(rowOf(page, /pile 2/)), /1000000000000000000/);
  for (const name of ["Show a winning move", "Why it works", "Odds"]) await button(page, name).click();
  await page.getByText(/\d{30} \/ \d{30}/).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.equal(await page.locator("nim-game").evaluate((game) => typeof game.piles[0]), "bigint");
});

test("a move in a huge pile is typed, and refused unless it is legal", async () => {
  const page = await show('game="subtraction" set="2 5" piles="10^18" opponent="human"');
  await button(page, "Pile 1: choose a move").click();
  await page.keyboard.type("999999999999999999");
  await page.keyboard.press("Enter");
  await page.getByText("The rules do not allow that.").waitFor();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8");
  await page.keyboard.press("Enter");
  await assertPosition(page, "999999999999999998", "win");
});

test("10^5 piles show the first rows, the row that the move touches, and the totals of all", async () => {
  const page = await show();
  await field(page, "Piles").evaluate((input) => {
    input.value = `${"1 ".repeat(99_999)}6`;
    input.dispatchEvent(new Event("input"));
  });
  assert.equal(await outcomeOf(page), "win");
  assert.match(await textOf(page.locator("[part=sums]")), /1 ?1 ?99999$/);
  assert.ok((await page.getByRole("row").count()) < 25);
  await button(page, "Show a winning move").click();
  assert.match(await textOf(rowOf(page, /pile 100000/)), /6 → 1/);
  assert.match(await verdictOf(page), /pile 100000 from 6 to 1/);
  await button(page, "Show more").click();
  assert.equal(await rowOf(page, /pile 50:/).count(), 1);
  await button(page, "Make this move").click();
  assert.equal(await outcomeOf(page), "lose");
  assert.deepEqual(page.problems, []);
});
