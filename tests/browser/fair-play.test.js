// Play gives nothing away, reads what it writes, and keeps things where the player left them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseShare, sharedText } from "./sharing.js";
import {
  button,
  field,
  focused,
  isInView,
  isOff,
  middleOf,
  PHONE,
  pilesOf,
  rowOf,
  statusOf,
  textOf,
  useWidget,
} from "./widget.js";

const show = useWidget();
const choices = (page) => page.getByRole("group", { name: /^In place of/ });

test("with the table hidden, Share gives no verdict", async () => {
  const page = await show('opponent="human" fair');
  await button(page, "Hint").click();
  for (const kind of ["markdown", "latex", "svg", "png"]) {
    await chooseShare(page, kind);
    assert.equal(await page.locator("[part=share] :is(textarea, img)").count(), 0);
  }
  assert.match(await sharedText(page, "element"), /piles="3 4 5" opponent="human" fair lang/);
});

test("a hint is for one player on one turn", async () => {
  const page = await show('piles="3 4 5" line="2 4 5 / 2 4 4" opponent="human" fair');
  for (const name of ["Undo", "Redo", "Restart"]) {
    await button(page, "Hint").click();
    assert.match(await statusOf(page), /To win/);
    await button(page, name).click();
    assert.doesNotMatch(await textOf(page.locator(".frame")), /To win|No move wins|→/, name);
  }
});

test("a typed move is read as the hint writes it, and a slip is told from an illegal move", async () => {
  const page = await show('game="take-and-break" piles="50" opponent="human"');
  await button(page, "Hint").click();
  const [, larger, smaller] = (await statusOf(page)).match(/from 50 into two piles, (\d+) and (\d+)/);
  await button(page, "Pile 1: choose a move").click();
  const [input, fault] = [choices(page).getByRole("textbox"), choices(page).getByRole("status")];
  for (const [text, message] of [
    ["4x", /“4x”, which is not a number/],
    ["-1", /negative/],
    ["20 20", /do not allow/],
  ]) {
    await input.fill(text);
    assert.match(await textOf(fault), message);
  }
  await input.fill(`${larger} + ${smaller}`);
  await input.press("Enter");
  assert.equal(await pilesOf(page), `${larger} ${smaller}`);
});

test("in Nim-k, the move that is made is the move that is drawn", async () => {
  const page = await show('game="nim-k" k="3" piles="100 5 90" opponent="human"');
  await button(page, "Pile 2: take 2, leave 3").click();
  for (const [pile, text] of [
    [1, "70"],
    [3, "2^4"],
  ]) {
    await button(page, `Pile ${pile}: choose a move`).click();
    await page.keyboard.type(text);
  }
  await button(page, "Make this move").click();
  assert.equal(await pilesOf(page), "70 3 16");
});

const boxes = (page) =>
  page
    .locator(".frame")
    .evaluate((frame) =>
      [frame, ...frame.querySelectorAll("button, td, th")].map((part) =>
        Object.values(part.getBoundingClientRect().toJSON()).join(),
      ),
    );

for (const width of [340, 560, 760]) {
  test(`at ${width} px, no preview moves anything`, async () => {
    const page = await show('opponent="human" show="table verdict"', { viewport: { width, height: 1200 } });
    for (const position of [
      { game: "take-and-break", piles: "20 3" },
      { game: "staircase", piles: "9 12" },
      { game: "split", piles: "2 11" },
      { game: "nim-k", piles: "7 12" },
    ]) {
      await page.mouse.move(0, 0);
      await page
        .locator("nim-game")
        .evaluate(
          (game, position) => Object.entries(position).map((entry) => game.setAttribute(...entry)),
          position,
        );
      const before = await boxes(page);
      for (const stone of await page.locator(".pick").all()) {
        await page.mouse.move(...(await middleOf(stone)));
        assert.match(await textOf(page.locator("tbody")), /→/);
        assert.deepEqual(await boxes(page), before, position.game);
      }
    }
  });
}

test("a second tap in the same place does the same, or nothing", async () => {
  const page = await show(
    'game="take-and-break" piles="20" line="12 7 / 12 3 3 / 6 5 3 3" opponent="human"',
    PHONE,
  );
  const tapTwice = async (name, pause) => {
    const middle = await middleOf(button(page, name));
    await page.touchscreen.tap(...middle);
    await page.waitForTimeout(pause);
    await page.touchscreen.tap(...middle);
    return pilesOf(page);
  };
  for (const pause of [0, 450]) {
    assert.equal(await tapTwice("Undo", pause), "12 7");
    assert.equal(await tapTwice("Redo", pause), "6 5 3 3");
    assert.equal(await tapTwice("Hint", pause), "6 5 3 3");
  }
});

test("the buttons under the board stay under the finger, even at the foot of the screen", async () => {
  const page = await show('game="nim-k"', { ...PHONE, head: "<style>main { margin-block: 100vh }</style>" });
  const tapThrice = async (name) => {
    await button(page, name).evaluate((control) => control.scrollIntoView({ block: "end" }));
    const middle = await middleOf(button(page, name));
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(...middle);
    return pilesOf(page);
  };
  assert.equal(await tapThrice("Show a winning move"), "3 5 10 15");
  await button(page, "Hide it").waitFor();
  assert.equal(await tapThrice("+ Add a pile"), "3 5 10 15 1 1 1");
});

test("a move leaves the other stones where they were", async () => {
  for (const options of [PHONE, {}]) {
    const page = await show('piles="12 3 7" opponent="human"', options);
    const other = button(page, "Pile 3: take 1, leave 6");
    await other.scrollIntoViewIfNeeded();
    const before = await other.boundingBox();
    await button(page, "Pile 1: take 10, leave 2").click();
    const after = await other.boundingBox();
    assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 2, JSON.stringify([before, after]));
  }
});

test("a hint is in view under a tall board, is typed as it is told, and is never drawn over another move", async () => {
  const tall = await show('piles="7 7 9 9 12 12 20 21" opponent="human"', PHONE);
  await button(tall, "Hint").tap();
  assert.ok((await isInView(tall.getByText("To win"))) && (await isInView(button(tall, "Make this move"))));

  const page = await show('game="staircase" piles="1000 500 300" opponent="human"');
  await button(page, "Step 1: choose a move").click();
  await page.keyboard.type("77");
  await button(page, "Hint").click();
  assert.ok(await isOff(button(page, "OK")));
  const [, hint] = (await statusOf(page)).match(/To win, (.*)\./);
  for (const step of [2, 1]) await button(page, `Step ${step}: choose a move`).click();
  assert.equal(await choices(page).getByRole("textbox").inputValue(), "77");
  await choices(page).getByRole("textbox").fill(hint);
  await button(page, "OK").click();
  assert.equal(await pilesOf(page), "300 500 300");
});

test("a double click on a stone or on a pile's cross counts once", async () => {
  const page = await show('piles="4 5 6"');
  await button(page, "Remove pile 1").dblclick();
  assert.equal(await pilesOf(page), "5 6");
  await field(page, "Game").selectOption("take-and-break");
  await button(page, "Play against the computer").dblclick();
  await field(page, "Opponent").selectOption("A friend");
  await button(page, "Pile 1: leave 4").last().dblclick();
  assert.match(await statusOf(page), /^Move 1/);
});

test("starting a game brings its stones into view", async () => {
  const page = await show('piles="31 30 29 28 27 26 25 23"', {
    viewport: { width: 1366, height: 650 },
    head: "<style>body { margin-bottom: 200vh }</style>",
  });
  await button(page, "Play against the computer").evaluate((control) => control.scrollIntoView());
  await button(page, "Play against the computer").click();
  assert.match(await focused(page).getAttribute("aria-label"), /^Pile \d/);
  assert.ok(await isInView(focused(page)));
});

test("a list of moves opens in view, and Escape returns to its stone", async () => {
  const page = await show('game="split" piles="9 8 12 7" opponent="human"', PHONE);
  const stone = button(page, "Pile 3: first piece 6");
  await stone.evaluate((control) => control.scrollIntoView({ block: "end" }));
  await stone.tap();
  assert.ok(await isInView(choices(page)));
  await page.keyboard.press("Escape");
  assert.equal(await focused(page).getAttribute("aria-label"), "Pile 3: first piece 6");
});

test("a seventeenth pile folds nothing away, in play or in editing", async () => {
  const page = await show(`game="take-and-break" piles="${"5 ".repeat(16)}"`);
  await button(page, "+ Add a pile").click();
  assert.equal(await rowOf(page, /^pile/).count(), 17);
  const game = await show(`game="take-and-break" piles="${"5 ".repeat(16)}" opponent="human"`);
  await button(game, "Pile 1: first piece 1").click();
  await button(game, "Pile 1: leave 1 + 3").click();
  assert.equal(await rowOf(game, /^pile/).count(), 17);
});

test("moves are numbered, and going back draws the one that threw the win", async () => {
  const page = await show('piles="3 4 5" line="1 4 5 / 1 4 4 / 1 2 4" opponent="human"');
  assert.match(await statusOf(page), /^Move 3: /);
  await page.getByText("Move 3 threw away a win. It changed pile 2 from 4 to 2.").waitFor();
  await button(page, "Go back and see").click();
  await page.mouse.move(0, 0);
  assert.match(await textOf(rowOf(page, /pile 2/)), /4 → 2/);
  assert.ok(!(await isOff(button(page, "Redo"))));
});

test("a widget that only plays keeps its stones when play stops", async () => {
  const page = await show('show="play" opponent="perfect"');
  for (const name of ["Hint", "Stop playing"]) await button(page, name).click();
  assert.equal(await page.locator(".stone").count(), 12);
  await button(page, "Show a winning move").click();
  assert.match(await statusOf(page), /To win, change pile 1 from 3 to 1/);
});

test("in Nim-k, a typed change counts towards k, and can be taken back", async () => {
  const page = await show('game="nim-k" k="2" piles="100 5 6" opponent="human"');
  await button(page, "Pile 2: take 2, leave 3").click();
  for (let times = 0; times < 2; times++) {
    await button(page, "Pile 1: choose a move").click();
    await page.keyboard.type("50");
    assert.equal(await page.getByRole("button", { name: /^Pile 3:/ }).count(), 0);
    await page.keyboard.press("Enter");
    assert.match(await statusOf(page), /from 100 to 50 and pile 2/);
  }
  for (const name of ["Pile 1: choose a move", "Pile 1: leave 50", "Make this move"])
    await button(page, name).click();
  assert.equal(await pilesOf(page), "100 3 6");
});
