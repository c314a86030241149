import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "nimsum";
import { outcomeOf, SCRIPT, useBrowser } from "./harness.js";
import { positionOf } from "./sharing.js";

const { open } = useBrowser();

/** Counts the wasm instances that a page makes, in `wasm.made`. `wasm.trap()` ruins the newest for good. */
function watchWasm() {
  const { Instance, instantiate } = WebAssembly;
  const wasm = { made: 0, trapped: 0, trap: undefined };
  function watch({ exports }) {
    let ruined = false;
    wasm.made++;
    wasm.trap = () => {
      ruined = true;
    };
    const guard =
      (call) =>
      (...args) => {
        if (!ruined) return call(...args);
        wasm.trapped++;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    const guarded = Object.entries(exports).map(([name, member]) => [
      name,
      typeof member === "function" ? guard(member) : member,
    ]);
    return Object.create(Instance.prototype, { exports: { value: Object.fromEntries(guarded) } });
  }
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => watch(new Instance(...args)) });
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    return made.instance ? { ...made, instance: watch(made.instance) } : watch(made);
  };
  globalThis.wasm = wasm;
}
const prepare = (page) => page.addInitScript(watchWasm);

async function assertFollowsTyping(widget, piles, outcome) {
  await widget.locator('[name="piles"]').fill(piles);
  await widget.locator(`[part~="verdict"][data-outcome="${outcome}"]`).waitFor();
}

test("50 differently configured widgets share one wasm instance and nothing else", async () => {
  const games = [
    { game: "nim" },
    { game: "anti-nim" },
    { game: "nim-k", k: 3 },
    { game: "staircase", ground: true },
    { game: "subtraction", set: "1 3 4" },
    { game: "split" },
    { game: "take-and-break", code: "0.137" },
  ];
  const cases = Array.from({ length: 50 }, (_, at) => [games[at % games.length], [at % 4, at % 3, at % 5]]);
  const tags = cases.map(([rules, piles], at) => {
    const settings = {
      ...rules,
      piles: piles.join(" "),
      lang: at % 2 ? "zh" : "en",
      theme: at % 3 ? "light" : "dark",
    };
    return `<nim-game ${Object.entries(settings)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ")}></nim-game>`;
  });
  const page = await open(tags.join(""), { prepare });
  const verdicts = page.locator('[part~="verdict"][data-outcome]');
  const outcomes = () => verdicts.evaluateAll((all) => all.map((verdict) => verdict.dataset.outcome));
  await verdicts.nth(49).waitFor();
  const expected = cases.map(([rules, piles]) => solve(rules, piles).outcome);
  assert.deepEqual(await outcomes(), expected);

  await assertFollowsTyping(page.locator("nim-game").first(), "7", "win");
  assert.deepEqual(await outcomes(), expected.with(0, "win"));
  assert.equal(await page.evaluate(() => wasm.made), 1);
  assert.deepEqual(page.problems, []);
});

test("after a trap, that call fails cleanly and every widget still works", async () => {
  const page = await open('<nim-game piles="1 2"></nim-game>'.repeat(2), { prepare });
  await outcomeOf(page.locator("nim-game").last());
  const failure = await page.evaluate(() => {
    wasm.trap();
    try {
      return nimsum.nim([1]);
    } catch (error) {
      return error.name;
    }
  });
  assert.equal(failure, "NimError");
  for (const widget of await page.locator("nim-game").all())
    await assertFollowsTyping(widget, "1 2 3", "lose");

  // This time the trap is met by a widget.
  const [first, second] = await page.locator("nim-game").all();
  await page.evaluate(() => wasm.trap());
  await first.locator('[name="piles"]').fill("4");
  await page.waitForFunction(() => wasm.trapped > 1);
  await assertFollowsTyping(second, "5", "win");
  await assertFollowsTyping(first, "6", "win");
  assert.equal(await page.evaluate(() => wasm.made), 3);
  assert.deepEqual(page.problems, []);
});

test("the script may load twice", async () => {
  const page = await open(`<nim-game piles="1 2 3"></nim-game>${SCRIPT}`, { prepare });
  assert.equal(await outcomeOf(page), "lose");
  await page.addScriptTag({ url: "/nim-game.js?again" });
  assert.equal(await page.evaluate(() => nimsum.init().then(() => nimsum.nim([1, 2]).grundy)), 3);
  assert.equal(await page.evaluate(() => wasm.made), 1);
  assert.deepEqual(page.problems, []);
});

test("the children show until the element works", async () => {
  const page = await open('<nim-game piles="1"><b>One pile</b></nim-game>', { script: "" });
  assert.ok(await page.locator("nim-game > b").isVisible());
  await page.addScriptTag({ url: "/nim-game.js" });
  await outcomeOf(page);
  assert.ok(!(await page.locator("nim-game > b").isVisible()));
});

test("properties set before the upgrade are kept", async () => {
  const page = await open("<nim-game></nim-game>", { script: "" });
  await page.locator("nim-game").evaluate((widget) => {
    widget.rules = { game: "nim-k", k: 3 };
    widget.piles = [1, 1, 1, 1];
  });
  await page.addScriptTag({ url: "/nim-game.js" });
  assert.equal(await positionOf(page), "game=nim-k&k=3&piles=1+1+1+1");
  await page.locator("nim-game").evaluate((widget) => Object.assign(widget, { piles: "1 1" }));
  await page.locator('[data-outcome="win"]').waitFor();
});

test("a widget keeps its position when moved, removed and put back", async () => {
  const page = await open('<nim-game piles="1"></nim-game><div id="elsewhere"></div>');
  const widget = page.locator("nim-game");
  await assertFollowsTyping(widget, "4 4", "lose");
  await widget.evaluate(async (element) => {
    document.querySelector("#elsewhere").append(element);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(element);
  });
  assert.equal(await positionOf(page), "game=nim&piles=4+4");
  await assertFollowsTyping(widget, "4 5", "win");
  assert.deepEqual(page.problems, []);
});

test("a thousand widgets, created and removed, leave memory flat", async () => {
  const page = await open("");
  const devtools = await page.context().newCDPSession(page);
  const churn = (count) =>
    page.evaluate(async (total) => {
      for (let made = 0; made < total; made += 50) {
        const box = document.body.appendChild(document.createElement("div"));
        box.innerHTML =
          '<nim-game piles="1 2"></nim-game><nim-game game="subtraction" piles="3"></nim-game>'.repeat(25);
        const isShown = (widget) => widget.shadowRoot.querySelector("[data-outcome]");
        while (![...box.children].every(isShown)) await new Promise((resume) => setTimeout(resume));
        box.remove();
      }
    }, count);
  async function measure() {
    await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return {
      ...(await devtools.send("Memory.getDOMCounters")),
      ...(await devtools.send("Runtime.getHeapUsage")),
    };
  }
  await churn(100);
  const before = await measure();
  await churn(1000);
  const after = await measure();
  // A single leaked widget holds over a hundred nodes, and a thousand hold tens of megabytes.
  assert.ok(after.nodes - before.nodes < 100, `nodes: ${before.nodes} → ${after.nodes}`);
  assert.ok(after.jsEventListeners <= before.jsEventListeners, "listeners");
  assert.ok(after.usedSize - before.usedSize < 1e6, `heap: ${before.usedSize} → ${after.usedSize}`);
});

test("a listener sees the position that it is told of, and is told when a mistake is mended", async () => {
  const page = await open('<nim-game piles="3 4 5"></nim-game>');
  const widget = page.locator("nim-game");
  await outcomeOf(page);
  await widget.evaluate((game) => {
    globalThis.heard = [];
    const onScreen = () => game.shadowRoot.querySelector("[part=verdict]").dataset.outcome;
    for (const type of ["nim-change", "nim-error"])
      game.addEventListener(type, ({ detail }) => heard.push([detail.outcome ?? "error", onScreen()]));
  });
  for (const text of ["2 2", "2 2x", "2 2"]) await widget.locator("[name=piles]").fill(text);
  assert.deepEqual(await page.evaluate(() => heard), [
    ["lose", "lose"],
    ["error", "lose"],
    ["lose", "lose"],
  ]);
});

test("a script's new position takes no hint, line or move from the old, and a still figure stays still", async () => {
  const page = await open(`<nim-game piles="3 4 5" line="1 4 5 / 1 4 4" opponent="human" fair></nim-game>
    <nim-game piles="3 4 5" move="1 4 5" show="table verdict"></nim-game>`);
  const [game, figure] = await page.locator("nim-game").all();
  await game.getByRole("button", { name: "Hint" }).click();
  for (const widget of [game, figure])
    await widget.evaluate((element) => element.setAttribute("piles", "7 9"));
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal(await game.getByText(/To win|Move \d/).count(), 0);
  await figure.evaluate((element) => Object.assign(element, { piles: "x" }));
  await figure.getByRole("alert").waitFor();
  assert.equal(await figure.getByRole("button").count(), 0);
});

test("a mistake in markup is reported once on the console, and the rest works", async () => {
  const warnings = [];
  const prepare = (page) =>
    page.on("console", (line) => line.type() === "warning" && warnings.push(line.text()));
  const wrong =
    '<nim-game piles="1 1" show="table verdict whyy" opponent="robot"></nim-game><nim-game rules="[object Object]"></nim-game>';
  const right =
    '<nim-game show=" Table, verdict move" opponent="Random" starter="you" theme="dark"></nim-game>';
  const page = await open(wrong + wrong + right, { prepare });
  assert.equal(await outcomeOf(page), "lose");
  const named = warnings.map((warning) => warning.match(/rules is a property|“\w+” in \w+/)[0]);
  assert.deepEqual(named.sort(), ["rules is a property", "“robot” in opponent", "“whyy” in show"]);
});
