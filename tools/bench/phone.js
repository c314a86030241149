// What a reader on a slow phone waits for: 1.6 Mbit/s, 150 ms of latency, and a processor slowed four times.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../chromium.js";
import { fromRoot } from "../run.js";
import { serve } from "../serve.js";

/** @typedef {import("playwright-core").Browser} Browser */

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const RUNS = 5;
const GAMES = [
  'game="nim-k" k="2" piles="3 5 10 15"',
  'game="nim" piles="3 4 5"',
  'game="anti-nim" piles="1 1 4"',
  'game="staircase" piles="2 1 3 4"',
  'game="subtraction" set="2 5" piles="2 4 7"',
  'game="split" piles="1 2 3"',
  'game="take-and-break" code="0.77" piles="5 8 11"',
  'game="wythoff" piles="10 13"',
];

/** Runs in the page, before anything else. */
function observe() {
  const seen = { paint: 0, live: 0, widgets: 0, blocking: 0, shift: 0 };
  Object.assign(globalThis, { seen });
  /**
   * @param {string} type
   * @param {(entry: PerformanceEntry) => unknown} take
   */
  const watch = (type, take) =>
    new PerformanceObserver((list) => list.getEntries().map(take)).observe({ type, buffered: true });
  watch("paint", ({ startTime }) => (seen.paint = startTime));
  // As in Lighthouse's total blocking time, a task counts only after the first paint.
  watch("longtask", ({ startTime, duration }) => {
    const [painted] = performance.getEntriesByName("first-contentful-paint");
    if (painted && startTime >= painted.startTime) seen.blocking += duration - 50;
  });
  // Every shift counts, even those that come soon after the phone's window is set up.
  watch("layout-shift", (entry) => (seen.shift += Reflect.get(entry, "value")));
  addEventListener("nim-change", () => {
    if (seen.widgets++ === 0) requestAnimationFrame(() => setTimeout(() => (seen.live = performance.now())));
  });
}

/**
 * @param {Browser} browser
 * @param {string} address
 * @returns {Promise<Record<"paint" | "live" | "blocking" | "shift" | "bytes", number>>}
 */
async function load(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(observe);
  await page.goto(address);
  await page.waitForFunction('seen.widgets >= document.querySelectorAll("nim-game").length', null, {
    polling: 500,
  });
  await page.waitForTimeout(500);
  const seen = await page.evaluate(() => ({
    ...Reflect.get(globalThis, "seen"),
    bytes: performance
      .getEntriesByType("resource")
      .reduce((sum, entry) => sum + Reflect.get(entry, "encodedBodySize"), 0),
  }));
  await page.close();
  return seen;
}

/**
 * The embed code that Share gives for each game, with its still figure and without.
 * @param {Browser} browser
 * @param {string} site
 */
async function snippetsFrom(browser, site) {
  const page = await browser.newPage();
  await page.goto(`${site}/site/embed.html`);
  const [withStill, plain] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const attributes of GAMES) {
    await page.evaluate(
      (body) => Object.assign(document.body, { innerHTML: body }) && 0,
      `<nim-game ${attributes}>`,
    );
    await page.getByRole("button", { name: "Share and embed" }).click();
    withStill.push(await page.locator(".share textarea").inputValue());
    await page.getByLabel("With a still figure").uncheck();
    plain.push(await page.locator(".share textarea").inputValue());
  }
  await page.close();
  return { withStill, plain };
}

/** @param {string[]} snippets */
const post = (snippets) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,"><style>body { margin: 1em; font: 16px/1.5 system-ui }</style><h1>A post</h1>
  ${snippets.map((snippet) => `<p>${"Some words about the next game. ".repeat(3)}</p>${snippet}`).join("")}`;

/** Loads each page in turn, from a cold cache, and gives the median of each figure. */
export async function benchPhone(dist = fromRoot("dist")) {
  /** @type {Map<string, import("../serve.js").Page>} */
  const pages = new Map();
  /** @type {(path: string, body: string | Buffer) => unknown} */
  const publish = (path, body) =>
    pages.set(path, {
      body: gzipSync(body),
      headers: { "content-encoding": "gzip", "cache-control": "max-age=600" },
    });
  for (const file of readdirSync(dist, { recursive: true, encoding: "utf8" }))
    if (statSync(join(dist, file)).isFile())
      publish(`/${file.replaceAll("\\", "/")}`, readFileSync(join(dist, file)));
  const [browser, server] = await Promise.all([launchChromium(), serve(dist, { pages })]);
  try {
    const { withStill, plain } = await snippetsFrom(browser, server.url);
    /** @param {string} snippet */
    const split = (snippet) =>
      snippet.replace(/<script .*?>/, '<script type="module" src="/web/nim-game.js">');
    const posts = {
      "One Nim-k widget, single script": withStill.slice(0, 1),
      "One Nim-k widget, split build": withStill.slice(0, 1).map(split),
      "Eight widgets, with no still figures": plain,
      "Eight widgets, single script": withStill,
      "Eight widgets, split build": withStill.map(split),
    };
    const paths = new Map([["The project's page", "/site/index.html"]]);
    for (const [name, snippets] of Object.entries(posts)) {
      publish(`/post-${paths.size}.html`, post(snippets));
      paths.set(name, `/post-${paths.size}.html`);
    }
    const rows = [...paths].map(([name, path]) => ({
      name,
      path,
      runs: /** @type {Record<string, number>[]} */ ([]),
    }));
    for (let run = 0; run < RUNS; run++)
      for (const { path, runs } of rows) runs.push(await load(browser, server.url + path));
    return rows.map(({ name, runs }) => ({
      name,
      /** @param {keyof Awaited<ReturnType<typeof load>>} figure */
      median: (figure) => runs.map((seen) => seen[figure] ?? 0).sort((a, b) => a - b)[RUNS >> 1] ?? 0,
    }));
  } finally {
    server.close();
    await browser.close();
  }
}
