import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf } from "../node/support/oracle.js";
import { meaningOf, pilesAfter, wins } from "../node/support/truth.js";
import { setAttributes } from "./accessibility.js";
import {
  button,
  eventsOf,
  focused,
  GAMES,
  isInView,
  isOff,
  PHONE,
  pilesOf,
  statusOf,
  useWidget,
} from "./widget.js";

const show = useWidget();
const SETTINGS = { ground: false, k: "2", set: "1 2", code: "kayles", moves: "n-t for t in 1..n/2" };

/** A small position of the game with that outcome. A won one has a losing move too. */
function exerciseIn(game, isWon, misere) {
  const tried = { wythoff: ["4 6", "3 5"], "fibonacci-nim": ["7 4", "8 3", "9 3"] }[game] ?? [
    "2 4",
    "1 2 4",
    "4 3",
    "2 2",
    "3 3",
    "2 2 2",
    "2 3 2",
    "1 4",
    "3 1",
    "1",
  ];
  for (const piles of tried) {
    const fields = { game, piles, ...SETTINGS, misere };
    const { rules, piles: sizes } = meaningOf(fields);
    const [good, bad] = [false, true].map((isLeftWon) =>
      movesOf(rules, sizes).filter((move) => wins(rules, pilesAfter(rules, sizes, move)) === isLeftWon),
    );
    if (wins(rules, sizes) === isWon && bad.length > 0)
      return { attributes: { ...fields, misere: `${misere}` }, rules, sizes, good, bad };
  }
  throw new Error(`no exercise for ${game}`);
}

const WAYS = {
  touch: [
    PHONE,
    async (control) => {
      await control.tap();
      // Time enough, on the test's fast clock, for the next tap not to be the second half of a double one.
      await control.page().waitForTimeout(30);
    },
  ],
  keyboard: [{}, (control) => control.press("Enter")],
};

async function makeMove(page, press, { game }, sizes, move) {
  const taken = move.filter(({ pile, to }) => to[0] < sizes[pile] && !(game === "fibonacci-nim" && pile));
  for (const { pile, to } of taken) {
    await press(page.locator(`[data-pile="${pile}"] [data-left="${to[0]}"]`));
    if (await page.locator(".choices").count()) {
      const names = [to, [...to].reverse()].map((parts) => parts.join(" \\+ ")).join("|");
      await press(page.locator(".choices").getByRole("button", { name: RegExp(`leave (${names})$`) }));
    }
  }
  if (game === "nim-k" || game === "wythoff") await press(button(page, "Make this move"));
}

const resultOf = (page) => page.locator("[part=quiz]").getAttribute("data-result");

/** The move drawn on the board. */
const drawnMove = (page) =>
  page.locator("[data-pile]").evaluateAll((rows) =>
    rows
      .map((row) => ({
        pile: Number(row.dataset.pile),
        to: row.querySelector(".size .after")?.textContent.match(/\d+/g).map(Number),
      }))
      .filter(({ to }) => to)
      .sort((a, b) => a.pile - b.pile),
  );

async function assertDrawnMoveWins(page, rules, sizes) {
  const drawn = JSON.stringify(await drawnMove(page));
  const rows = rules.game === "fibonacci-nim" ? 1 : Infinity;
  const move = movesOf(rules, sizes).find((legal) => JSON.stringify(legal.slice(0, rows)) === drawn);
  assert.equal(wins(rules, pilesAfter(rules, sizes, move)), false, `${rules.game}: ${drawn}`);
}

for (const [way, [device, press]] of Object.entries(WAYS)) {
  test(`every game's exercise is answered rightly and wrongly, by ${way}`, async () => {
    const page = await show("quiz", device);
    for (const [place, game] of GAMES.entries()) {
      const misere = place % 2 === (way === "touch" ? 0 : 1);
      const { attributes, rules, sizes, good, bad } = exerciseIn(game, true, misere);
      const answered = async (correct, move, piles = sizes) => {
        assert.equal(await resultOf(page), correct ? "right" : "wrong", game);
        assert.deepEqual((await eventsOf(page, "nim-answer")).at(-1), {
          type: "nim-answer",
          correct,
          move,
          piles,
        });
        assert.ok(await isInView(page.locator("[part=status]")), `${game}: the answer is in view`);
      };
      await setAttributes(page, attributes);
      await makeMove(page, press, rules, sizes, bad.at(-1));
      await answered(false, bad.at(-1));
      const left = pilesAfter(rules, sizes, bad.at(-1));
      if (movesOf(rules, left).length > 0) await assertDrawnMoveWins(page, rules, left);
      await press(button(page, "Show what wins"));
      await assertDrawnMoveWins(page, rules, sizes);
      await press(button(page, "Try again"));
      await press(button(page, "No move wins"));
      await answered(false, null);
      await assertDrawnMoveWins(page, rules, sizes);
      await press(button(page, "Try again"));
      // The last is seldom the solver's own.
      await makeMove(page, press, rules, sizes, good.at(-1));
      await answered(true, good.at(-1));
      assert.equal((await eventsOf(page, "nim-move")).at(-1).winning, true);

      const lost = exerciseIn(game, false, misere);
      await setAttributes(page, lost.attributes);
      await makeMove(page, press, lost.rules, lost.sizes, lost.bad[0]);
      await answered(false, lost.bad[0], lost.sizes);
      assert.match(await statusOf(page), /lost from the start/);
      await press(button(page, "Try again"));
      await press(button(page, "No move wins"));
      await answered(true, null, lost.sizes);
    }
    assert.equal((await eventsOf(page, "nim-answer")).length, 5 * GAMES.length);
    assert.deepEqual(page.problems, []);
  });
}

test("before an answer, the convention changes nothing on screen but the rule, whatever else is asked for", async () => {
  const page = await show(
    'quiz upto="9" opponent="perfect" show="table verdict values graph why odds move play share"',
  );
  const markup = () =>
    page
      .locator(".content")
      .evaluate((content) => content.innerHTML.replace(/<!--.*?-->/g, "").replace(/last (wins|loses)/, ""));
  // In each, the convention decides who wins.
  const positions = {
    nim: "1 1",
    "nim-k": "1 1 1",
    staircase: "1 2",
    subtraction: "3",
    split: "1",
    "take-and-break": "1 1",
    bash: "4",
    wythoff: "2 2",
    "fibonacci-nim": "8",
    custom: "2",
  };
  for (const [game, piles] of Object.entries(positions)) {
    const seen = [];
    for (const misere of [false, true]) {
      await setAttributes(page, { game, piles, ...SETTINGS, misere: `${misere}` });
      const { rules, piles: sizes } = meaningOf({ game, piles, ...SETTINGS, misere });
      seen.push([wins(rules, sizes), await markup()]);
    }
    assert.notEqual(seen[0][0], seen[1][0], game);
    assert.equal(seen[0][1], seen[1][1], game);
    assert.equal(
      await page
        .locator(".bit, .off, .idle, .group + .group, [data-outcome], [part=values], [part=graph]")
        .count(),
      0,
      game,
    );
  }
});

test("hints give the table, then the pile, then the move; a lost position ends at the second", async () => {
  const page = await show('quiz piles="3 4 5"');
  const hint = button(page, "Hint");
  const state = async () => [
    await page.locator("[part=residues]").count(),
    await page.locator(".hinted").count(),
    (await drawnMove(page)).length,
  ];
  const place = await hint.boundingBox();
  for (const expected of [
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
  ]) {
    await hint.click();
    assert.deepEqual([await state(), await hint.boundingBox()], [expected, place]);
  }
  assert.ok(await isOff(hint));
  await button(page, "Make this move").click();
  assert.match(await statusOf(page), /^Right\..*1 ⊕ 4 ⊕ 5 = 0/);
  await setAttributes(page, { piles: "1 2 3" });
  assert.deepEqual(await state(), [0, 0, 0]);
  await hint.click();
  await hint.click();
  assert.deepEqual(
    [await page.locator(".hint").innerText(), await isOff(hint)],
    ["No pile has a move that leaves a lost position.", true],
  );
});

test("hints scroll nothing, so a second tap on Hint is never an answer", async () => {
  const page = await show("quiz", { ...PHONE, head: "<style>h1 { height: 330px }</style>" });
  for (const game of GAMES) {
    await setAttributes(page, { game, piles: game === "fibonacci-nim" ? "12" : "6 9" });
    const place = await button(page, "Hint").boundingBox();
    for (const _ of [1, 2, 3]) {
      await page.touchscreen.tap(place.x + 20, place.y + 10);
      assert.deepEqual(await button(page, "Hint").boundingBox(), place, game);
    }
    assert.ok(await isInView(page.locator(".hint")), game);
  }
  assert.deepEqual(await eventsOf(page, "nim-answer"), []);
});

test("the first hint fits the game: it warns of a misère ending, rings no square, and shows the deciding column", async () => {
  const page = await show("quiz", PHONE);
  const hinted = async (attributes) => {
    await setAttributes(page, attributes);
    await button(page, "Hint").press("Enter");
    return page.locator(".hint").innerText();
  };
  assert.match(await hinted({ game: "anti-nim", piles: "1 1 1 5" }), /last move loses/);
  assert.match(await hinted({ game: "wythoff", piles: "6 8" }), /queen/);
  assert.equal(await page.locator(".within").getAttribute("d"), "");
  await hinted({ game: "nim", piles: "1e18 12345 7" });
  assert.ok(await isInView(page.locator("thead .off").first()));
});

test("Another draws a new position like the first, lost about one time in four", async () => {
  const page = await show('quiz piles="3 4 5"');
  await page.evaluate(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
  await button(page, "Another").evaluate(async (another) => {
    for (let round = 0; round < 120; round++) await Promise.resolve(another.click());
  });
  const drawn = (await eventsOf(page, "nim-change")).map(({ piles }) => piles);
  assert.equal(drawn.length, 121);
  assert.ok(
    drawn.every(
      (piles, at) => piles.length === 3 && Math.max(...piles) <= 7 && `${piles}` !== `${drawn[at - 1]}`,
    ),
  );
  const lost = drawn.filter(([a, b, c]) => (a ^ b) === c).length;
  assert.ok(lost > 18 && lost < 42, `${lost} are lost`);
});

test("the keyboard keeps its place through an answer and another try, and a large pile is answered by typing", async () => {
  const page = await show('quiz piles="1000 8"');
  await page.getByRole("button", { name: "Pile 1: choose a move" }).press("Enter");
  await page.keyboard.type("９");
  await page.keyboard.press("Enter");
  assert.deepEqual([await resultOf(page), await pilesOf(page)], ["wrong", "9 8"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual(
    [await resultOf(page), await focused(page).getAttribute("aria-label")],
    [null, "Pile 1: choose a move"],
  );
});

test("quiz is read like misere, asks about a line's place, and has the fields only if they are named", async () => {
  const page = await show('quiz="false" piles="3 4 5" line="1 4 5 / 1 4 0" at="1"');
  assert.equal(await page.locator("[part=quiz]").count(), 0);
  await setAttributes(page, { quiz: "" });
  assert.deepEqual(
    [await pilesOf(page), await page.locator("[part=controls], [part=moves]").count()],
    ["1 4 5", 0],
  );
  await button(page, "No move wins").click();
  await setAttributes(page, { show: "controls" });
  await page.getByLabel("Piles", { exact: true }).fill("2 1");
  assert.deepEqual([await resultOf(page), await page.locator(".bit").count()], [null, 0]);
});
