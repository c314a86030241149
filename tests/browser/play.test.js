import assert from "node:assert/strict";
import { test } from "node:test";
import { isLegal } from "../../dist/esm/index.js";
import {
  assertPosition,
  button,
  dice,
  eventsOf,
  field,
  GAMES,
  pilesOf,
  rowOf,
  textOf,
  useWidget,
} from "./widget.js";

const show = useWidget();

const STONE = /^(Pile|Step) \d+:/;
const status = (page) => page.locator("[part=status]");
const choices = (page) => page.getByRole("group", { name: /^In place of/ });

const byPointer = (press) => async (page, roll) => {
  const pressOne = async (scope) => {
    const stones = scope.getByRole("button", { name: STONE });
    await stones.nth(roll(await stones.count()))[press]();
  };
  await pressOne(page);
  if (await choices(page).count()) await pressOne(choices(page));
  if (await button(page, "Make this move").count()) await button(page, "Make this move")[press]();
};

const focusedName = (page) =>
  page
    .locator("nim-game")
    .evaluate(
      ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent ?? "",
    );

async function tabTo(page, name) {
  for (let presses = 0; !name.test(await focusedName(page)); presses++) {
    assert.ok(presses < 40, `${name} is within reach of Tab`);
    await page.keyboard.press("Tab");
  }
}

async function byKeyboard(page, roll) {
  assert.match(await focusedName(page), STONE, "the focus comes back to the stones");
  for (const key of ["ArrowDown", "ArrowRight"])
    for (let presses = roll(3); presses > 0; presses--) await page.keyboard.press(key);
  await page.keyboard.press("Enter");
  if (await choices(page).count()) await page.keyboard.press("Space");
  if (await button(page, "Make this move").count()) {
    await tabTo(page, /Make this move/);
    await page.keyboard.press("Enter");
  }
}

/** Plays to the end, and checks each move on the way against the API. */
async function playOut(page, takeTurn, roll) {
  for (;;) {
    await status(page)
      .getByText(/Your turn|wins\.|You win/)
      .waitFor();
    if (!(await textOf(status(page))).includes("Your turn")) break;
    await takeTurn(page, roll);
  }
  const events = await page.evaluate(() => globalThis.events);
  events.forEach(({ type, move }, index) => {
    if (type !== "nim-move") return;
    const { rules, piles } = events.slice(0, index).findLast((event) => event.type === "nim-change");
    assert.ok(isLegal(rules, piles, move), JSON.stringify({ piles, move }));
  });
  assert.deepEqual(page.problems, []);
  return textOf(status(page));
}

/** Makes the winning move, if there is one, so that the person is left to start from a lost position. */
async function handOverALoss(page) {
  if ((await eventsOf(page, "nim-change")).at(-1).outcome === "lose") return;
  await tabTo(page, /Show a winning move/);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
}

GAMES.forEach((game, index) => {
  const ways = [
    ["pointer", "", byPointer("click")],
    ["keyboard", "", byKeyboard],
  ];
  // Anti-Nim is Nim's misère play already.
  if (game !== "nim") ways.push(["touch, in misère play", "misere", byPointer("tap")]);
  for (const [way, misere, takeTurn] of ways) {
    test(`the perfect computer wins a whole game of ${game}, played by ${way}`, async () => {
      const phone = misere ? { hasTouch: true, viewport: { width: 320, height: 700 } } : {};
      const page = await show(`game="${game}" ${misere} show="table verdict play"`, phone);
      await handOverALoss(page);
      await tabTo(page, /Play against the computer/);
      await page.keyboard.press("Enter");
      assert.match(await playOut(page, takeTurn, dice(1234567 + index)), /The computer wins\./);
    });
  }
});

test("following the hints beats the perfect computer, and the random one", async () => {
  for (const opponent of ["perfect", "random"]) {
    const page = await show(`game="split" piles="2 4" opponent="${opponent}"`);
    const followHint = async () => {
      await button(page, "Hint").click();
      await button(page, "Make this move").click();
    };
    assert.match(await playOut(page, followHint), /You win!/);
  }
});

test("one Nim-k turn takes from k piles and no more", async () => {
  const page = await show('game="nim-k" opponent="human"');
  await button(page, "Pile 3: take 4, leave 6").click();
  await button(page, "Pile 1: take 1, leave 2").click();
  assert.equal(await page.getByRole("button", { name: /^Pile [24]:/ }).count(), 0);
  await button(page, "Pile 1: take 1, leave 2").click();
  await button(page, "Pile 4: take 8, leave 7").click();
  await button(page, "Make this move").click();
  await assertPosition(page, "3 5 6 7", "lose");
  assert.match(
    await textOf(status(page)),
    /Player 1 changed pile 3 from 10 to 6 and pile 4 from 15 to 7\. Player 2’s turn/,
  );
});

test("only legal moves are offered, both parts of a split are chosen, and empty piles go", async () => {
  const page = await show('game="subtraction" set="2 5" piles="1 6" opponent="human"');
  const names = await page
    .getByRole("button", { name: STONE })
    .evaluateAll((all) => all.map((stone) => stone.ariaLabel));
  assert.deepEqual(names, ["Pile 2: take 5, leave 1", "Pile 2: take 2, leave 4"]);
  await field(page, "Game").selectOption("split");
  await button(page, "Pile 2: first piece 4").click();
  await button(page, "Pile 2: leave 4 + 5").click();
  assert.equal(await pilesOf(page), "1 5 4");
  await button(page, "Pile 1: leave 0 + 0").click();
  assert.equal(await pilesOf(page), "5 4");
});

test("hovering or focusing a stone previews its move, and moves no stone", async () => {
  const page = await show('game="staircase" piles="3 9" opponent="human"');
  const stone = button(page, "Step 2: move 7 down, leave 2");
  const before = await stone.boundingBox();
  await stone.hover();
  assert.match(await textOf(rowOf(page, /step 1/)), /3 → 10/);
  assert.deepEqual(await stone.boundingBox(), before);
  await page.mouse.move(0, 0);
  await tabTo(page, /^Step 1: move 3 down/);
  assert.match(await textOf(rowOf(page, "after the move")), /0 ?0$/);
  assert.equal(await pilesOf(page), "3 9");
});

test("undo, redo, restart and who starts", async () => {
  const page = await show('piles="3 4 5" opponent="perfect"');
  await button(page, "Pile 3: take 5, leave 0").click();
  await status(page).getByText("The computer changed pile 2 from 4 to 3").waitFor();
  await button(page, "Undo").click();
  assert.equal(await pilesOf(page), "3 4 5");
  await button(page, "Redo").click();
  assert.equal(await pilesOf(page), "3 3 0");
  await button(page, "Restart").click();
  assert.equal(await pilesOf(page), "3 4 5");
  await field(page, "Who starts").selectOption("The computer");
  await status(page).getByText("The computer changed pile 1 from 3 to 1").waitFor();
});

test("a computer that is losing sets the best trap", async () => {
  // Taking a single-stone pile lets random play win 1 time in 15; every other move, 1 in 5 or more.
  const page = await show('piles="2 2 1 1" opponent="perfect"');
  await field(page, "Who starts").selectOption("The computer");
  await status(page)
    .getByText(/The computer changed pile [34] from 1 to 0/)
    .waitFor();
});

test("in play the verdict names the side, and stopping a finished game goes back to its start", async () => {
  const page = await show('piles="2 3" opponent="perfect"');
  const verdict = page.locator("[part=verdict]");
  await verdict.getByText("You can force a win.").waitFor();
  await button(page, "Pile 2: take 3, leave 0").click();
  await verdict.getByText("The computer wins.").waitFor();
  await button(page, "Stop playing").click();
  await verdict.getByText("The player to move wins.").waitFor();
  assert.equal(await pilesOf(page), "2 3");
});

test("a fair game hides the answers, and points out the thrown win only at the end", async () => {
  const page = await show('piles="1 2" opponent="perfect"');
  await field(page, "Hide the table").check();
  assert.equal(await page.locator("[part=verdict], [part=residues]").count(), 0);
  await button(page, "Pile 1: take 1, leave 0").click();
  await status(page).getByText("The computer wins.").waitFor();
  await page.getByText("Move 1 threw away a win.").waitFor();
  await button(page, "Go back and see").click();
  assert.equal(await pilesOf(page), "1 2");
  assert.match(await textOf(status(page)), /To win, change pile 2 from 2 to 1/);
});

test("once play has stopped, the computer's move is not told as the reader's", async () => {
  const page = await show('piles="3 4 5" opponent="perfect" starter="computer"');
  await status(page).getByText("Move 1: The computer changed pile 1 from 3 to 1.").waitFor();
  await button(page, "Stop playing").click();
  assert.equal(await textOf(status(page)), "Move 1: A player changed pile 1 from 3 to 1.");
});
