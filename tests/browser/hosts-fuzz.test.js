// For a longer run: FUZZ_ROUNDS=5000 FUZZ_SEED=2 node --test tests/browser/hosts-fuzz.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "nimsum";
import { useBrowser } from "./harness.js";

const { open, visit } = useBrowser();
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 150);

let state = Number(process.env.FUZZ_SEED ?? 1);
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}
const pick = (choices) => choices[below(choices.length)];

const SENSIBLE = {
  game: [
    "nim",
    "anti-nim",
    "Nim-K",
    "staircase",
    "subtraction",
    "split",
    "take-and-break",
    "bash",
    "Wythoff",
    "fibonacci-nim",
  ],
  piles: ["", "0", "3 4 5", "1 1 1", "[7, 9]", "2 12 6 1"],
  k: ["1", "2", "1000"],
  set: ["2 5", "1..3, 7", "squares"],
  code: ["0.77", "lasker", "grundy", "4.07"],
  misere: ["", "false", "0"],
  ground: ["", "false"],
  lang: ["en", "zh-TW", "fr"],
  theme: ["light", "dark"],
  show: ["table verdict", "verdict move values why odds share", "controls table verdict play"],
  opponent: ["perfect", "random", "human"],
};
const ODD = [
  "",
  " ",
  "-",
  ".",
  "..",
  "^",
  "+",
  "&",
  "%",
  "#",
  '"',
  "\0",
  "９",
  "😀",
  "NaN",
  "custom",
  "__proto__",
  "constructor",
  "2^63",
  "<marquee>",
];

function randomSettings() {
  const names = Object.keys(SENSIBLE).filter(() => below(3));
  return names.map((name) => {
    const value = pick(SENSIBLE[name]);
    const cut = below(value.length + 1);
    return [name, below(8) ? value : pick([pick(ODD), value.slice(0, cut) + pick(ODD) + value.slice(cut)])];
  });
}

const PILES_THAT_FIT = { Wythoff: [undefined, "[7, 9]"], "fibonacci-nim": [undefined, "0", "[7, 9]"] };

function isSensible(settings) {
  const { game, piles } = Object.fromEntries(settings);
  if (!game && settings.some(([name]) => ["k", "set", "code", "ground"].includes(name))) return false;
  const isKnown = settings.every(([name, value]) => SENSIBLE[name].includes(value));
  return isKnown && (PILES_THAT_FIT[game]?.includes(piles) ?? true);
}

/** Sensible settings must be answered. Any others get a message or a right verdict, and never become markup. */
async function assertSound(page, settings) {
  const label = JSON.stringify(settings);
  const shown = await page
    .waitForFunction(() => {
      const widget = document.querySelector("nim-game");
      const find = (selector) => widget.shadowRoot?.querySelector(selector);
      const message = find('[role="alert"]')?.textContent.trim();
      const outcome = find('[part~="verdict"]')?.dataset.outcome;
      if (!message && !widget.announced) return false;
      return { message, outcome, rules: widget.rules, piles: widget.piles, injected: !!find("marquee") };
    })
    .catch((cause) => assert.fail(`${label} showed nothing: ${cause.message}`));
  const { message, outcome, rules, piles, injected } = await shown.jsonValue();
  assert.deepEqual([injected, page.problems], [false, []], label);
  assert.doesNotMatch(message ?? "", /undefined|\[object/, label);
  if (isSensible(settings)) {
    const given = Object.fromEntries(settings);
    assert.deepEqual([message, rules.game], [undefined, given.game?.toLowerCase() ?? "nim"], label);
    if ("piles" in given) assert.deepEqual(piles, (given.piles.match(/\d+/g) ?? []).map(Number), label);
    assert.ok(outcome, label);
  }
  if (outcome && !message) assert.equal(outcome, solve(rules, piles).outcome, label);
  return message ? "refused" : isSensible(settings) ? "sensible" : "forgiven";
}

const prepare = (page) =>
  page.addInitScript(() =>
    addEventListener("nim-change", ({ target }) => Object.assign(target, { announced: true })),
  );

test("random attributes give a right verdict or a message", async () => {
  const [page, met] = [await open("", { prepare }), { refused: 0, sensible: 0, forgiven: 0 }];
  for (let round = 0; round < ROUNDS; round++) {
    const settings = randomSettings();
    await page.evaluate((attributes) => {
      const widget = document.createElement("nim-game");
      for (const [name, value] of attributes) widget.setAttribute(name, value);
      document.body.replaceChildren(widget);
    }, settings);
    met[await assertSound(page, settings)]++;
  }
  assert.ok(
    Object.values(met).every((times) => times > ROUNDS / 10),
    JSON.stringify(met),
  );
});

test("random queries give a right verdict or a message", async () => {
  const page = await visit("/site/embed.html", { prepare });
  for (let round = 0; round < ROUNDS / 6; round++) {
    const settings = randomSettings();
    const unescaped = settings.map((setting) => setting.join("=").replaceAll("#", "")).join("&");
    const query = below(2) ? unescaped : new URLSearchParams(settings);
    await page.goto(new URL(`${below(4) ? "embed" : "index"}.html?${query}`, page.url()).href);
    await assertSound(page, settings);
  }
});
