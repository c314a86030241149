import assert from "node:assert/strict";
import { test } from "node:test";
import { render } from "nimsum";
import { AXE, assertAccessible, assertFits } from "./accessibility.js";
import { outcomeOf } from "./harness.js";
import { positionOf, sharedText } from "./sharing.js";
import {
  button,
  eventsOf,
  field,
  PHONE,
  residues,
  statusOf,
  textOf,
  useWidget,
  verdictOf,
} from "./widget.js";

const show = useWidget();

const part = (page, number) => page.getByRole("group", { name: `Part ${number}`, exact: true });
const fieldsOf = (page) => Promise.all(["Parts", "Position"].map((name) => field(page, name).inputValue()));
const valuesOf = async (page) => (await page.locator(".part-table tbody .value").allInnerTexts()).join(" ");

test("each part is drawn with its rule, above one table of their values", async () => {
  const page = await show('parts="bash(3) subtraction(2 5) wythoff" position="9; 10 4; 2 3"');
  assert.match(await textOf(part(page, 2)), /Take 2 or 5 stones/);
  assert.deepEqual(
    [await part(page, 2).locator(".stone").count(), await part(page, 3).locator("[part=queen]").count()],
    [14, 1],
  );
  assert.deepEqual(
    [await valuesOf(page), await residues(page), await outcomeOf(page)],
    ["1 1 5", "1 0 1", "win"],
  );
  await page.locator('.part-table [data-part="1"]').hover();
  assert.match(await part(page, 2).getAttribute("class"), /pointed/);
  await button(page, "Why it works").click();
  assert.match(
    await textOf(page.locator("[part=why]")),
    /Part 2 is worth the XOR of its piles’ values: 1 ⊕ 0 = 1\. Part 3 has no formula/,
  );
});

test("parts are added, changed and removed, and each change is undone", async () => {
  const page = await show('game="sum"');
  await button(page, "+ Add a part").click();
  await field(page, "Game of part 4").selectOption("wythoff");
  await field(page, "Game of part 1").selectOption("nim");
  await button(page, "Remove part 2").click();
  await button(part(page, 2), "Add a stone to pile 1").press("Enter");
  assert.deepEqual(await fieldsOf(page), ["nim kayles wythoff", "9; 8; 6 9"]);
  for (let edit = 0; edit < 5; edit++) await button(page, "Undo").press("Enter");
  assert.deepEqual(await fieldsOf(page), ["bash(3) bash(5) kayles", "9; 10; 7"]);
  await field(page, "Parts").fill("bash(3) bash(0) kayles");
  assert.match(await page.getByRole("alert").innerText(), /^Part 2: k is “0”/);
  assert.equal(await field(page, "Parts").getAttribute("aria-invalid"), "true");
  await field(page, "Game").selectOption("nim");
  assert.equal(await field(page, "Piles").inputValue(), "3 4 5");
});

test("a whole game is won by touch, by the hints, and fits and is accessible throughout", async () => {
  const page = await show(
    'parts="nim-k(2) kayles bash(3)" position="1 2; 4; 45" opponent="perfect" lang="zh"',
    { ...PHONE, viewport: { width: 320, height: 640 } },
  );
  await page.addScriptTag({ path: AXE });
  await assertAccessible(page, "a sum in play");
  while (!/你赢了|电脑获胜/.test(await statusOf(page))) {
    await assertFits(page, "a sum in play");
    await button(page, "提示").tap();
    await button(page, "走这一步").tap();
    await page
      .getByText(/轮到你|你赢了|电脑获胜/)
      .first()
      .waitFor();
  }
  assert.match(await statusOf(page), /你赢了/);
  assert.deepEqual(page.problems, []);
});

test("a move is picked in one part as it is in that game, and picking in another drops it", async () => {
  const page = await show('parts="nim-k(2) wythoff nim" position="2 3; 2 4; 50" opponent="human"');
  await button(part(page, 2), "Pile 1: take 1, leave 1").click();
  for (const name of ["Pile 1: take 1, leave 1", "Pile 2: take 2, leave 1"])
    await button(part(page, 1), name).click();
  assert.match(await statusOf(page), /Chosen: change pile 1 from 2 to 1 and pile 2 from 3 to 1, in part 1/);
  await button(page, "Make this move").click();
  await button(page, "Move the queen to (1, 3)").click();
  await button(part(page, 3), "Pile 1: choose a move").click();
  await page.keyboard.type("7");
  await page.keyboard.press("Enter");
  const last = (await eventsOf(page, "nim-move")).at(-1);
  assert.deepEqual(
    [last.move, last.position],
    [{ part: 2, move: [{ pile: 0, to: [7] }] }, [[1, 1], [1, 3], [7]]],
  );
});

test("an exercise hints at the part, judges the answer, and draws another", async () => {
  const page = await show('game="sum" position="9; 10 4; 7" quiz');
  assert.equal(await page.locator(".part-table").count(), 0);
  for (let hint = 0; hint < 2; hint++) await button(page, "Hint").press("Enter");
  assert.equal(await page.locator(".hint").innerText(), "Look at part 3.");
  await button(part(page, 1), "Pile 1: take 3, leave 6").click();
  assert.equal(await page.locator("[part=quiz]").getAttribute("data-result"), "right");
  await button(page, "Another").click();
  assert.match(await positionOf(page), /^game=sum&parts=.*&position=\d+%3B\+\d+\+\d+%3B\+\d+$/);
});

test("a script sets a sum in either order, and Share gives it back", async () => {
  const page = await show();
  const rules = {
    game: "sum",
    parts: [
      { game: "subtraction", set: [1, 3] },
      { game: "staircase", ground: true },
    ],
  };
  const read = await page
    .locator("nim-game")
    .evaluate((game, rules) => Object.assign(game, { position: [[4], [1, 2, 3]], rules }).position, rules);
  assert.deepEqual(
    [read, await fieldsOf(page)],
    [
      [[4], [1, 2, 3]],
      ["subtraction(1 3) staircase(ground)", "4; 1 2 3"],
    ],
  );
  assert.equal(await sharedText(page, "markdown"), render(rules, read, { format: "markdown" }));
  const [, attributes] = (await sharedText(page, "element")).match(/<nim-game (.*?)>/);
  assert.equal(await verdictOf(await show(attributes)), await verdictOf(page));
});
