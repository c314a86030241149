import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../tools/chromium.js";
import { fromRoot } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";

export const SCRIPT = '<script src="/nim-game.js" defer></script>';

/**
 * Gives a test file one Chromium and one server of dist/. Call it once, at the top of the file.
 * Pages close after each test. Each has `problems`: its uncaught exceptions and console errors.
 * Options that are not named here go to Playwright's `newContext` (viewport, colorScheme, hasTouch).
 */
export function useBrowser() {
  const pages = new Map();
  let browser;
  let server;

  before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(fromRoot("dist"), { pages })]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** The full address of a path in dist/. */
  const url = (path) => new URL(path, server.url).href;

  /** Serves `body` at `path`, and gives its address. */
  function publish(path, body, headers) {
    pages.set(path, { body, headers });
    return url(path);
  }

  /** Opens a path in dist/, or a full address. `prepare(page)` runs before the page loads. */
  async function visit(address, { prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 760, height: 900 }, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.problems = [];
    page.on("pageerror", (error) => page.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
    await prepare?.(page);
    await page.goto(url(address));
    return page;
  }

  /** Opens a page with this body and the widget's script. */
  function open(body, { lang = "en", head = "", script = SCRIPT, headers, ...options } = {}) {
    const html = `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Test</title>
      <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
      ${head}${script}</head><body>${body}</body></html>`;
    return visit(publish(`/page-${pages.size}.html`, html, headers), options);
  }

  return { open, visit, publish, url };
}

/** Waits for the first verdict in a page, frame or widget, and gives "win" or "lose". */
export const outcomeOf = (scope) =>
  scope.locator('[part~="verdict"][data-outcome]').first().getAttribute("data-outcome");
