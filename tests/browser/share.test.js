import assert from "node:assert/strict";
import { test } from "node:test";
import { render } from "nimsum";
import { outcomeOf, useBrowser } from "./harness.js";
import { chooseShare, positionOf, savedFile, sharedText } from "./sharing.js";

const { open, visit, url } = useBrowser();

const script = '<script src="/site/nim-game.js?v=1" defer></script>';
const permissions = ["clipboard-read", "clipboard-write"];
const MOORE = '<nim-game game="nim-k" k="2" piles="3 5 10 15"></nim-game>';

const GAMES = [
  'game="fibonacci-nim" k="3" piles="20 4" lang="zh"',
  'game="wythoff" piles="6 9" misere',
  'game="nim" piles="1e9+7 2^63-1" misere',
  'game="anti-nim" piles=""',
  'game="staircase" ground piles="4 1 2 3 1 1 2"',
  'game="subtraction" set="S = {1..3, 7}" piles="9 20"',
  'game="take-and-break" code="Dawson\'s Chess" piles="8 3" lang="zh"',
];

for (const attributes of GAMES) {
  test(`the link, embed code and iframe all reopen ${attributes}`, async () => {
    const source = await open(`<nim-game ${attributes}></nim-game>`, { script });
    const position = await positionOf(source);
    assert.equal(await positionOf(await visit(await sharedText(source, "link"))), position);

    const snippet = await sharedText(source, "element");
    assert.ok(snippet.includes(`src="${url("/site/nim-game.js?v=1")}"`));
    assert.equal(await positionOf(await open(snippet, { script: "" })), position);

    const host = await open(await sharedText(source, "iframe"), { script: "" });
    await host.locator("iframe").evaluate((frame) => {
      frame.sandbox = "allow-scripts";
      frame.setAttribute("src", frame.src);
    });
    const frame = host.frameLocator("iframe");
    assert.equal(await positionOf(frame), position);
    for (const width of [760, 375]) {
      await host.setViewportSize({ width, height: 900 });
      const { height } = await host.locator("iframe").boundingBox();
      const body = frame.locator("body");
      await host.frames()[1].waitForFunction((most) => innerWidth <= most, width);
      const spare = height - (await body.evaluate((element) => element.offsetHeight));
      assert.ok(spare >= 0 && spare < 250, `at ${width} px, the frame has ${spare} px to spare`);
    }
    assert.deepEqual(host.problems, []);
  });
}

test("Copy puts the current position on the clipboard", async () => {
  const page = await open(MOORE, { permissions });
  await chooseShare(page, "markdown");
  await page.locator('[name="piles"]').fill("1 2");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  const expected = render({ game: "nim-k", k: 2 }, [1, 2], { format: "markdown" });
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
});

test("if the clipboard is refused, the text is shown selected", async () => {
  const page = await open(MOORE, { headers: { "permissions-policy": "clipboard-write=()" } });
  const text = await sharedText(page, "element");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("The text is selected").waitFor();
  const selected = await page
    .locator("textarea:focus")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.equal(selected, text);
});

test("the figure downloads as SVG, and as a PNG of twice the size", async () => {
  const page = await open(MOORE, { permissions, lang: "zh" });
  async function downloaded(kind) {
    const [name, bytes] = await savedFile(page, kind);
    assert.equal(name, `nim.${kind}`);
    return bytes;
  }
  const svg = `${await downloaded("svg")}`;
  assert.equal(svg, render({ game: "nim-k", k: 2 }, [3, 5, 10, 15], { format: "svg", lang: "zh" }));
  const png = await downloaded("png");
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.equal(png.readUInt32BE(16), 2 * svg.match(/width="(\d+)"/)[1]);

  await page.getByRole("button", { name: "复制" }).click();
  await page.getByText("已复制").waitFor();
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    "image/png",
  ]);
});

test("no text in a figure leaves the picture or runs into other text", async () => {
  const positions = [
    [{ game: "nim" }, []],
    [{ game: "nim-k", k: 3, misere: true }, [10n ** 18n, 2n ** 62n, 77n, 5n]],
    [{ game: "staircase", ground: true }, [31, 30, 1, 7]],
    [{ game: "take-and-break", code: "kayles", misere: true }, [8, 11]],
    [
      { game: "subtraction", set: Array.from({ length: 40 }, (_, at) => 1000 + 7 * at) },
      Array(150).fill(3000),
    ],
  ];
  const figures = positions.flatMap((position) =>
    ["en", "zh"].map((lang) => render(...position, { format: "svg", lang })),
  );
  const page = await open(figures.join(""), { script: "" });
  const faults = await page.locator("svg").evaluateAll((pictures) =>
    pictures.flatMap((picture) => {
      const texts = [...picture.querySelectorAll("text")];
      const boxes = texts.map((text) => text.getBBox());
      const meet = (a, b) => a !== b && a.y === b.y && a.x < b.x + b.width && b.x < a.x + a.width;
      const isFaulty = (box) =>
        box.x < 0 ||
        box.x + box.width > picture.width.baseVal.value ||
        boxes.some((other) => meet(box, other));
      return texts.filter((_, at) => isFaulty(boxes[at])).map((text) => text.textContent);
    }),
  );
  assert.deepEqual(faults, []);
});

test("custom rules are shared as a table, never as code", async () => {
  const page = await open('<nim-game piles="4"></nim-game>');
  await outcomeOf(page);
  await page.locator("nim-game").evaluate((widget) => {
    widget.rules = { game: "custom", moves: (size) => [[size - 1]] };
  });
  await chooseShare(page, "element");
  await page.getByText("only as a table or an image").waitFor();
  assert.match(await sharedText(page, "markdown"), /^Custom game.*loses/s);
});

test("a script with no pages beside it offers no dead link", async () => {
  const page = await open(MOORE);
  for (const kind of ["link", "iframe"]) {
    await chooseShare(page, kind);
    await page.getByText("no page beside it").waitFor();
    assert.ok(await page.getByRole("button", { name: "Copy" }).isDisabled());
  }
});

test("a snippet's room is measured when it is copied, and not as the reader types", async () => {
  const page = await open(MOORE, { permissions });
  await chooseShare(page, "element");
  await page.evaluate(() => {
    globalThis.added = 0;
    const count = (changes) =>
      (globalThis.added += changes.filter(({ addedNodes: [node] }) => node?.localName === "nim-game").length);
    new MutationObserver(count).observe(document.querySelector("nim-game").shadowRoot, {
      subtree: true,
      childList: true,
    });
  });
  await page.locator("[name=piles]").pressSequentially(" 7 8");
  assert.equal(await page.evaluate("added"), 0);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  assert.ok((await page.evaluate("added")) > 0);
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /min-height:calc\(.*clamp/);
});

test("a position too long for an address is sent to the embed code", async () => {
  const page = await open(`<nim-game piles="${"12345 ".repeat(2000)}"></nim-game>`, { script });
  await chooseShare(page, "link");
  await page.getByText("too long for an address").waitFor();
  assert.ok(await page.getByRole("button", { name: "Copy" }).isDisabled());
});

test("a position that took long to solve, or 100,000 piles, still exports", async () => {
  const search = await open('<nim-game game="take-and-break" code="officers" misere piles="44"></nim-game>');
  assert.match(await sharedText(search, "markdown"), /proved from its moves/);
  const many = await open(`<nim-game game="nim-k" k="3" piles="${"987654321 ".repeat(100_000)}"></nim-game>`);
  assert.match(await sharedText(many, "markdown"), /99900 more piles/);
});

test("pasted markup stays text in the message, and reaches no export", async () => {
  const page = await open(MOORE, { script });
  await page.locator('[name="piles"]').fill("<b>bold</b>");
  await page.getByRole("alert").filter({ hasText: "<b>" }).waitFor();
  assert.equal(await page.getByRole("alert").locator("b").count(), 0);
  for (const kind of ["link", "element", "iframe", "markdown", "latex", "svg"]) {
    assert.doesNotMatch(await sharedText(page, kind), /<b>|%3Cb/);
  }
});
