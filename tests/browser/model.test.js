// Random sessions through the real page, by mouse and by touch, read from the screen and checked against the game tree.
// For a longer run: FUZZ_ROUNDS=60 FUZZ_SEED=2 node --test tests/browser/model.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { movesOf } from "../node/support/oracle.js";
import { isStep, meaningOf, pilesAfter, TEXTS, wins } from "../node/support/truth.js";
import { useBrowser } from "./harness.js";
import { PHONE } from "./widget.js";

const { visit } = useBrowser();
const options = {
  seed: Number(process.env.FUZZ_SEED ?? 1901),
  numRuns: Number(process.env.FUZZ_ROUNDS ?? 4),
  endOnFailure: true,
};
const STEPS = 45;

/** Runs in the page. The computer moves only when the test lets it, so that each reading is of one state. */
function holdLongTimers() {
  const [start, stop, held] = [setTimeout, clearTimeout, new Map()];
  let last = 0;
  globalThis.setTimeout = (callback, ms) =>
    ms >= 250 ? held.set(--last, callback) && last : start(callback, ms);
  globalThis.clearTimeout = (id) => held.delete(id) || stop(id);
  globalThis.release = () => [...held].map(([id, callback]) => held.delete(id) && callback());
}

/** Runs in the page: what a reader sees. */
async function readScreen(widget) {
  await new Promise(requestAnimationFrame);
  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const text = (selector) =>
    all(selector)
      .map(({ textContent }) => textContent.replace(/\s+/g, " "))
      .join(" ");
  const fields = Object.fromEntries(
    all("[name]").map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]),
  );
  const rows = all("[data-pile]")
    .sort((a, b) => a.dataset.pile - b.dataset.pile)
    .map((row) => row.querySelector(".size .number").textContent.split("→"));
  return {
    fields,
    piles: rows.map(([size]) => Number(size)),
    move: rows.flatMap(([, to], pile) => (to ? [{ pile, to: to.split("+").map(Number) }] : [])),
    isPreview:
      all(":is(.pick, .square):is(:hover, :focus-visible), .choices button:is(:hover, :focus-visible)")
        .length > 0,
    outcome: all("[part=verdict]")[0]?.dataset.outcome,
    told: text("[part=verdict], [part=status], .stage > .stale"),
    exported: all(".share textarea")[0]?.value,
    revealing: all("[part=verdict], [part=residues], [part=values], [part=why], [part=odds], .off").length,
    search: location.search,
  };
}

function assertScreen(screen, hasAsked) {
  const { fields, move, outcome, told, exported, search } = screen;
  const meant = meaningOf(fields);
  if (/Out of date/.test(told)) return assert.deepEqual(move, [], "rule 1: a stale board offers no move");
  // Fibonacci Nim's second number is no pile, and so has no row.
  const [{ rules, piles }, rowCount] = [meant, fields.game === "fibonacci-nim" ? 1 : Infinity];
  assert.deepEqual(screen.piles, piles.slice(0, rowCount), "rule 1: the board is the fields'");
  const drawn = JSON.stringify(move);
  const whole = movesOf(rules, piles).find((legal) => JSON.stringify(legal.slice(0, rowCount)) === drawn);
  const won = wins(rules, piles);
  if (outcome && won !== undefined)
    assert.equal(outcome, won ? "win" : "lose", "rule 1: the verdict is true");
  if (/To win/.test(told) && !/shown here/.test(told) && !screen.isPreview) {
    assert.ok(whole && !wins(rules, pilesAfter(rules, piles, whole)), "rule 4: the drawn move wins");
    if (/To win, remove/.test(told))
      assert.ok(told.includes(`To win, remove ${piles[0] - move[0].to[0]} stone`), "rule 3: the sentence");
    else if (rules.game !== "staircase")
      assert.ok(
        told.includes(`pile ${move[0].pile + 1} from ${piles[move[0].pile]}`),
        "rule 3: the sentence",
      );
    for (const { pile, to } of exported ? move : [])
      assert.ok(exported.includes(`${piles[pile]} → ${to.join(" + ")} |`), "rule 3: the export");
  }
  if (fields.fair && movesOf(rules, piles).length > 0) {
    assert.deepEqual([screen.revealing, exported], [0, undefined], "rule 5: nothing gives the answer");
    assert.ok(hasAsked || !/To win|No move wins/.test(told), "rule 5: the hint was asked for");
  }
  const query = new URLSearchParams(search);
  const line = [query.get("piles"), ...(query.get("line")?.split("/") ?? [])].map((step) =>
    (step.match(/\d+/g) ?? []).map(Number),
  );
  const tidy = (sizes) => (`${sizes}` === "0" && !isStep(rules, line.at(-2) ?? [], sizes) ? [] : sizes);
  const here = line[query.has("opponent") ? line.length - 1 : Number(query.get("at"))];
  assert.ok([`${here}`, `${tidy(here)}`].includes(`${piles}`), `rule 6: ${search} leads to ${piles}`);
}

const among = (items, roll) => items[roll % items.length];
const ENABLED = ":is(button, select, label.check):not([aria-disabled], :disabled)";

async function pressOne(session, selector, roll) {
  const control = among(await session.main.locator(selector).all(), roll);
  if (!control) return;
  const name = await control.evaluate((control) => control.ariaLabel ?? control.textContent.trim());
  session.log.push(name);
  if (await control.evaluate((control) => control.localName === "select")) {
    // This model reads piles. Sums have one of their own, in tests/node.
    const values = await control
      .locator("option:not([value=sum])")
      .evaluateAll((all) => all.map(({ value }) => value));
    await control.selectOption(among(values, roll >> 4));
  } else await control[session.press]();
  session.hasAsked =
    ["Hint", "Go back and see"].includes(name) ||
    (session.hasAsked && !["Undo", "Redo", "Restart"].includes(name));
}

const gameOn = ({ fields, piles, outcome }) => [
  meaningOf(fields),
  piles,
  outcome,
  fields.opponent,
  fields.starter,
  fields.fair,
];

const ACTS = {
  stone: [6, (session, roll) => pressOne(session, ".pick, .square, .choices .row button", roll)],
  button: [9, (session, roll) => pressOne(session, `:is(.actions, .history, .blunder) ${ENABLED}`, roll)],
  setup: [3, (session, roll) => pressOne(session, `.setup ${ENABLED}:not(button)`, roll)],
  rules: [2, (session, roll) => pressOne(session, `[part=controls] ${ENABLED}`, roll)],
  table: [1, (session, roll) => pressOne(session, `.add:not([aria-disabled]), button.digit`, roll)],
  wait: [4, ({ page }) => page.evaluate(() => [release(), release()])],
  type: [
    3,
    async ({ main, log }, roll) => {
      const input = among(await main.locator("[part=controls] input:not([type=checkbox])").all(), roll);
      const text = among(TEXTS[await input.getAttribute("name")], roll >> 3);
      log.push(`type “${text}”`);
      await input.fill(text);
      await input.page().evaluate(() => [release(), release()]);
      assert.equal(await input.inputValue(), text, "rule 2: typed text stays");
      await input.press("Enter");
    },
  ],
  reload: [
    1,
    async (session, _, before) => {
      if (/Out of date/.test(before.told)) return;
      await session.page.reload();
      await openShare(session);
      assert.deepEqual(
        gameOn(await session.main.evaluate(readScreen)),
        gameOn(before),
        "rule 6: a reload gives the same game",
      );
    },
  ],
};

async function openShare({ main }) {
  await main.getByRole("button", { name: "Share and embed" }).click();
  await main.getByLabel("Share as").selectOption("markdown");
}

const roll = fc.noBias(fc.nat(2 ** 20));
const act = fc.oneof(
  ...Object.entries(ACTS).map(([name, [weight]]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(name), roll),
  })),
);

/** Runs in the page: what the reader of an exercise sees. */
async function readExercise(widget) {
  await new Promise(requestAnimationFrame);
  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  return {
    piles: widget.piles,
    result: all("[part=quiz]")[0].dataset.result,
    tables: all("[part=residues], .bit").length,
    answers: all("[data-outcome], [part=values], [part=why], [part=graph]").length,
    search: location.search,
    answered: globalThis.answered,
  };
}

function assertExercise({ piles, result, tables, answers, search, answered }, fields, hasHint) {
  const asked = meaningOf({ ...fields, piles: new URLSearchParams(search).get("piles") });
  if (!result) {
    assert.deepEqual(piles, asked.piles, "rule 6: the address has the exercise");
    return assert.ok(answers === 0 && (hasHint || tables === 0), "rule 5: nothing gives the answer");
  }
  assert.deepEqual(
    [answered.piles, answered.correct],
    [asked.piles, result === "right"],
    "rule 3: the event",
  );
  const won = wins(
    asked.rules,
    answered.move ? pilesAfter(asked.rules, asked.piles, answered.move) : asked.piles,
  );
  if (won !== undefined)
    assert.equal(result, won ? "wrong" : "right", "rule 4: the answer is judged rightly");
}

for (const [way, press, device] of [
  ["mouse", "click", {}],
  ["touch", "tap", PHONE],
]) {
  test(`the widget's rules hold on the real page, by ${way}`, async () => {
    const sessions = fc.asyncProperty(
      roll,
      fc.array(act, { minLength: STEPS, maxLength: STEPS }),
      async (opening, acts) => {
        const address = `/site/?game=${among(TEXTS.game, opening)}&piles=${/wythoff|fibonacci/.test(among(TEXTS.game, opening)) ? "6+4" : "3+4+2"}${opening & 8 ? "&opponent=perfect" : ""}`;
        const page = await visit(address, {
          ...device,
          prepare: (page) => page.addInitScript(holdLongTimers),
        });
        const session = { page, main: page.locator("#main"), press, log: [address], hasAsked: false };
        await openShare(session);
        let screen = await session.main.evaluate(readScreen);
        for (const [name, roll] of acts) {
          const before = screen;
          try {
            await ACTS[name][1](session, roll, before);
            screen = await session.main.evaluate(readScreen);
            if (`${screen.piles}` !== `${before.piles}` && session.log.at(-1) !== "Go back and see")
              session.hasAsked = false;
            assertScreen(screen, session.hasAsked);
          } catch (error) {
            throw new Error(`${error.message}\nafter ${session.log.join(", ")}, at ${name}`);
          }
        }
        assert.deepEqual(page.problems, []);
        await page.close();
      },
    );
    await fc.assert(sessions, options);
  });

  test(`an exercise's rules hold on the real page, by ${way}`, async () => {
    const sessions = fc.asyncProperty(
      roll,
      fc.array(roll, { minLength: 30, maxLength: 30 }),
      async (opening, rolls) => {
        const fields = {
          game: among(TEXTS.game, opening),
          piles: "4 3",
          k: "2",
          set: "1 2",
          code: "kayles",
          moves: "n-1; n/2",
          misere: !!(opening & 16),
          ground: false,
        };
        const address = `/site/?${new URLSearchParams({ ...fields, quiz: "", upto: 9, show: "values graph why" })}`;
        const listen = () =>
          addEventListener("nim-answer", ({ detail }) => Object.assign(globalThis, { answered: detail }));
        const page = await visit(address, { ...device, prepare: (page) => page.addInitScript(listen) });
        const session = { page, main: page.locator("#main"), press, log: [address] };
        await session.main.locator("[part=quiz]").waitFor();
        for (const roll of rolls) {
          await pressOne(
            session,
            roll % 3 ? `.quiz .actions ${ENABLED}` : ".pick, .square, .choices .row button",
            roll >> 2,
          );
          const since = session.log.slice(session.log.lastIndexOf("Hint") + 1);
          try {
            assertExercise(
              await session.main.evaluate(readExercise),
              fields,
              session.log.includes("Hint") && !since.includes("Another"),
            );
          } catch (error) {
            throw new Error(`${error.message}\nafter ${session.log.join(", ")}`);
          }
        }
        assert.deepEqual(page.problems, []);
        await page.close();
      },
    );
    await fc.assert(sessions, options);
  });
}
