// In other people's pages and browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "./harness.js";
import { chooseShare, sharedText } from "./sharing.js";
import { button, field, PHONE, pilesOf } from "./widget.js";

const { open, publish, url } = useBrowser();
const script = '<script src="/site/nim-game.js" defer></script>';

test("in a reveal.js deck, the widget's keys are its own, and the rest still turn the slides", async () => {
  const [code, style] = ["reveal.js", "reveal.css"].map((name) =>
    publish(`/${name}`, readFileSync(fromRoot("node_modules/reveal.js/dist", name))),
  );
  const page = await open(
    `<div class="reveal"><div class="slides"><section>One</section>
      <section><nim-game game="subtraction" piles="7 9" opponent="human"></nim-game></section>
      <section>Three</section></div></div>
    <script src="${code}"></script><script>Reveal.initialize({ transition: "none" }).then(() => Reveal.slide(1))</script>`,
    { head: `<link rel="stylesheet" href="${style}">` },
  );
  const deck = () => page.evaluate(() => [Reveal.getIndices().h, Reveal.isPaused(), Reveal.isOverview()]);
  await field(page, "May take").fill("");
  await page.keyboard.type("primes");
  assert.equal(await field(page, "May take").inputValue(), "primes");
  await button(page, "Pile 1: take 7, leave 0").focus();
  for (const key of ["ArrowLeft", "End", "ArrowDown", "Home", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  assert.equal(await pilesOf(page), "7 4");
  await field(page, "Game").selectOption("split");
  await button(page, "Pile 1: first piece 3").press("Enter");
  await page.keyboard.press("Escape");
  assert.deepEqual(await deck(), [1, false, false]);
  await button(page, "Hint").press("n");
  assert.deepEqual(await deck(), [2, false, false]);
});

/** The widget comes to fill the frame, and nothing scrolls. */
async function assertFitted(host, width, what) {
  await host
    .locator("#column")
    .evaluate((column, width) => column.style.setProperty("width", `${width}px`), width);
  const fits = (width) => {
    const spare = innerHeight - document.body.getBoundingClientRect().height;
    const { scrollWidth, scrollHeight, style } = document.documentElement;
    return (
      innerWidth === width &&
      !style.overflow &&
      spare >= 0 &&
      spare < 8 &&
      scrollHeight <= innerHeight &&
      scrollWidth <= width
    );
  };
  await host
    .frames()[1]
    .waitForFunction(fits, width, { timeout: 5000 })
    .catch(() => assert.fail(`${what} at ${width} px`));
}

async function post(snippet, options) {
  const host = await open(`<div id="column">${snippet}</div>`, {
    script: "",
    viewport: { width: 800, height: 1400 },
    ...options,
  });
  await outcomeOf(host.frameLocator("iframe"));
  return host;
}

for (const lang of ["en", "zh"]) {
  test(`in ${lang}, a copied iframe is filled, and cuts nothing off, in any column`, async () => {
    for (const attributes of [
      'game="nim-k"',
      'game="subtraction" piles="33 4 18"',
      'game="staircase" opponent="human"',
    ]) {
      const snippet = await sharedText(
        await open(`<nim-game ${attributes}></nim-game>`, { script, lang }),
        "iframe",
      );
      const host = await post(snippet);
      for (let width = 320; width <= 760; width += 40) {
        await assertFitted(host, width, attributes);
        assert.equal(
          await host
            .frameLocator("iframe")
            .locator("nim-game")
            .evaluate(({ style }) => style.zoom),
          "1",
        );
      }
    }
  });
}

const OLD_FRAME = (address) =>
  `<iframe src="${address}" width="100%" height="516" style="border:0;color-scheme:light;height:clamp(516px,936px - 60vw,746px)" sandbox="allow-scripts allow-downloads"></iframe>`;

test("a frame from an older post fits too, and Copy works in both", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const copied = await sharedText(await open('<nim-game game="nim-k"></nim-game>', { script }), "iframe");
  for (const snippet of [OLD_FRAME(url("/site/embed.html?game=nim-k&lang=en&theme=light")), copied]) {
    const host = await post(snippet, { permissions });
    for (const width of [320, 400, 760]) await assertFitted(host, width, snippet);
    const frame = host.frameLocator("iframe");
    const text = await sharedText(frame, "markdown");
    await button(frame, "Copy").click();
    await frame.getByText(/^Copied/).waitFor();
    assert.equal(await host.evaluate(() => navigator.clipboard.readText()), text);
  }
});

test("the manual's frame for a dark page has no light part", async () => {
  const manual = readFileSync(fromRoot("docs/embedding.md"), "utf8");
  const sample = manual.match(/<iframe.*?<\/iframe>/s)[0].replace("https://example.org/nim/", url("/site/"));
  const host = await post(sample, { head: "<style>body { background: #111; color: #eee }</style>" });
  await assertFitted(host, 700, "the sample");
  const picture = (await host.locator("iframe").screenshot()).toString("base64");
  const lightShare = await host.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const reds = context
      .getImageData(0, 0, image.width, image.height)
      .data.filter((_, index) => index % 4 === 0);
    return reds.filter((red) => red > 240).length / reds.length;
  }, picture);
  assert.ok(lightShare < 0.01, `${lightShare} of it is light`);
});

test("on a phone no field is under 16 px, which would make iOS zoom", async () => {
  const page = await open('<nim-game game="subtraction" piles="99 3" opponent="human"></nim-game>', PHONE);
  await button(page, "Pile 1: choose a move").tap();
  for (const name of ["Odds", "Plot of values"]) await button(page, name).click();
  await chooseShare(page, "link");
  const sizes = await page
    .locator("input:not([type=checkbox]), select, textarea")
    .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  assert.ok(sizes.length > 9 && Math.min(...sizes) >= 16, `${sizes}`);
});

/** As in Chromium 109, with Firefox 113's lack of :has() besides. */
function asAnOlderEngine() {
  for (const name of ["Instance", "Module"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct() {
        throw new RangeError(
          `WebAssembly.${name} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
        );
      },
    });
  }
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (text) {
    // A browser drops what it cannot parse, but takes a custom property on trust.
    replaceSync.call(this, text.replaceAll("color-mix(", "unknown-mix(").replaceAll(":has(", ":unknown("));
  };
}

test("it looks the same without a synchronous instance, color-mix or :has", async () => {
  const body = '<nim-game game="subtraction" piles="2 5 7"></nim-game>';
  const looks = async (page) => {
    await outcomeOf(page);
    return page.locator(".frame, .frame *").evaluateAll((all) =>
      all.map((element) => {
        const { backgroundColor, borderTopColor, borderTopWidth } = getComputedStyle(element);
        const isClear = (colour) => colour === "rgba(0, 0, 0, 0)";
        return [
          element.getBoundingClientRect().top,
          isClear(backgroundColor),
          isClear(borderTopColor),
          borderTopWidth,
        ].join();
      }),
    );
  };
  const head = "<style>body { background: #111; color: #eee }</style>";
  const old = await open(body, { head, prepare: (page) => page.addInitScript(asAnOlderEngine) });
  assert.deepEqual(await looks(old), await looks(await open(body, { head })));
  assert.equal(await old.locator(".frame.dark").count(), 1);
  assert.deepEqual(old.problems, []);
});
