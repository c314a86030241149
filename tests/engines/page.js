import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { fromRoot } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";

/** @typedef {import("./drivers.js").Driver} Driver */
/** @typedef {Map<string, { body: string }>} Pages */

/** Plain WebDriver does not report a page's errors, so the page keeps them itself. */
function record() {
  const { problems, moves } = Object.assign(globalThis, { problems: [], moves: [] });
  addEventListener("error", ({ message, target }) => problems.push(message ?? `No ${target.src}`), true);
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  addEventListener("nim-move", ({ detail }) => moves.push(detail));
  console.error = (...parts) => problems.push(parts.join(" "));
}
const RECORDER = `<script>(${record})()</script>`;

/**
 * Runs in the page: the matches in the first widget.
 * @param {string} selector
 */
const inWidget = (selector) => [
  ...(document.querySelector("nim-game")?.shadowRoot?.querySelectorAll(selector) ?? []),
];

/** What a scenario can do, in any engine. Selectors look inside the page's first widget. */
export class Page {
  #driver;
  #url;
  #pages;

  /**
   * @param {Driver} driver
   * @param {string} url
   * @param {Pages} pages
   */
  constructor(driver, url, pages) {
    this.#driver = driver;
    this.#url = url;
    this.#pages = pages;
  }

  /** @param {string} address A page of dist/, with any query. */
  async visit(address) {
    const { pathname, href } = new URL(address, this.#url);
    if (!this.#pages.has(pathname)) {
      const html = readFileSync(fromRoot("dist", pathname), "utf8");
      this.#pages.set(pathname, { body: html.replace("<script", `${RECORDER}<script`) });
    }
    await this.#driver.visit(href);
  }

  /**
   * @param {string} body
   * @param {string} [script]
   */
  async open(body, script = '<script src="/nim-game.js" defer></script>') {
    const path = `/page-${this.#pages.size}.html`;
    this.#pages.set(path, {
      body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
        <link rel="icon" href="data:,">${RECORDER}${script}<body style="font-family: sans-serif">${body}`,
    });
    await this.visit(path);
  }

  /**
   * @param {(...args: any[]) => unknown} action Runs in the page.
   * @param {unknown[]} args
   */
  evaluate(action, ...args) {
    return this.#driver.evaluate(`(${action})(...${JSON.stringify(args)})`);
  }

  /**
   * @param {string} selector
   * @param {(elements: any[], ...args: any[]) => unknown} action Runs in the page.
   * @param {unknown[]} args
   */
  all(selector, action, ...args) {
    const elements = `(${inWidget})(${JSON.stringify(selector)})`;
    return this.#driver.evaluate(`(${action})(${elements}, ...${JSON.stringify(args)})`);
  }

  /**
   * Waits for a match to be drawn with this text.
   * @param {string} selector
   * @param {RegExp} pattern
   */
  shows(selector, pattern) {
    const read = (elements) =>
      elements
        .filter((element) => element.getBoundingClientRect().height > 0)
        .map((element) => (element.value || element.textContent).replace(/\s+/g, " ").trim())
        .join("\n");
    return eventually(() => this.all(selector, read), pattern);
  }

  /**
   * Clicks with the engine's own pointer, once the target is still and nothing covers it.
   * @param {string} selector
   * @param {string} [name] Its label or text.
   */
  async click(selector, name) {
    const aim = (elements, name) => {
      const target = elements.find(
        (element) => !name || (element.getAttribute("aria-label") ?? element.textContent.trim()) === name,
      );
      if (!target) return null;
      target.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = target.getBoundingClientRect();
      const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      return target.contains(target.getRootNode().elementFromPoint(...point)) ? point : null;
    };
    let point;
    const settle = async () => {
      const last = point;
      point = await this.all(selector, aim, name);
      return point && isDeepStrictEqual(point, last) ? "ready" : `cannot click ${selector} ${name ?? ""}`;
    };
    await eventually(settle, "ready");
    await this.#driver.click(...point);
  }

  /**
   * Replaces a field's text by key presses.
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.click(selector);
    await this.all(selector, ([field]) => field.select());
    await this.#driver.type(text);
  }

  /**
   * A menu's pop-up is outside the page, where neither driver can point.
   * @param {string} selector
   * @param {string} value
   */
  async choose(selector, value) {
    await eventually(() => this.all(`${selector} option[value="${value}"]`, (found) => found.length), 1);
    const pick = ([menu], value) => {
      menu.value = value;
      for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
    };
    await this.all(selector, pick, value);
  }

  /** Gives, and forgets, the page's uncaught errors, failed loads and console errors. */
  takeProblems() {
    return this.evaluate(() => globalThis.problems.splice(0));
  }
}

/**
 * Reads until the value is as expected, and fails with the last value otherwise.
 * @param {() => Promise<any>} read
 * @param {unknown} expected A value, or a pattern for a text.
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    const value = await read();
    try {
      return expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}

/**
 * Makes a test of each scenario, in one browser. With SCREENSHOTS set to a folder, each leaves a picture there.
 * @param {string} engine
 * @param {(home: string) => Promise<Driver>} launch
 * @param {Record<string, (page: Page) => Promise<void>>} scenarios
 */
export function runScenarios(engine, launch, scenarios) {
  const home = mkdtempSync(join(tmpdir(), "nimsum-"));
  /** @type {Pages} */
  const pages = new Map();
  let server;
  let driver;

  before(async () => {
    server = await serve(fromRoot("dist"), { pages });
    driver = await launch(home);
    console.log(driver.version);
  });
  after(async () => {
    server?.close();
    await driver?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  for (const [name, scenario] of Object.entries(scenarios)) {
    test(`${engine}: ${name}`, async (context) => {
      const page = new Page(driver, server.url, pages);
      let problems;
      try {
        await scenario(page);
      } finally {
        // When a scenario fails, the page's errors are usually why.
        problems = await page.takeProblems();
        for (const problem of problems) context.diagnostic(problem);
        const folder = process.env.SCREENSHOTS;
        if (folder) {
          mkdirSync(folder, { recursive: true });
          const file = join(folder, `${engine}-${name.replace(/\W+/g, "-")}.png`);
          writeFileSync(file, await driver.screenshot(), "base64");
        }
      }
      assert.deepEqual(problems, []);
    });
  }
}
