// Playwright drives only its own patched Firefox and WebKit. These drive the builds that a system ships.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../tools/run.js";

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(address: string) => Promise<unknown>} visit
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<string>} screenshot A PNG in base 64.
 * @property {() => Promise<unknown>} close
 */

const WINDOW = { width: 1000, height: 1400 };

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.update.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // With no name look-ups and no proxy, a service that is not listed here has nowhere to go either.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

/**
 * @param {string[]} programs Names for one program, the preferred first.
 * @param {string} debianPackage
 */
function find(programs, debianPackage) {
  const found = findOnPath(programs);
  if (found) return found;
  throw new Error(`${programs[0]} is not on PATH. On Debian: sudo apt-get install ${debianPackage}`);
}

/**
 * Keeps a browser away from the user's settings, proxies and desktop. Firefox also refuses to run as root
 * in another user's home, which is what a CI container has.
 * @param {string} home
 */
const environment = (home) => ({ PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" });

/**
 * @param {string} home An empty folder.
 * @returns {Promise<Driver>}
 */
export async function launchFirefox(home) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find(["firefox-esr", "firefox"], "firefox-esr"),
    env: { ...environment(home), MOZ_CRASHREPORTER_DISABLE: "1" },
    extraPrefsFirefox: QUIET_FIREFOX,
    defaultViewport: WINDOW,
    timeout: 60_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** WebKitWebDriver cannot choose a port itself. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts WebKitWebDriver on a display of its own, since WebKitGTK has no headless mode.
 * @param {string} home
 */
async function startWebKitDriver(home) {
  const driver = find(["WebKitWebDriver"], "webkit2gtk-driver");
  const xvfb = find(["xvfb-run"], "xvfb xauth");
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  const child = spawn(xvfb, ["--auto-servernum", screen, driver, "--host=127.0.0.1", `--port=${port}`], {
    env: { ...environment(home), NO_AT_BRIDGE: "1" },
    stdio: ["ignore", "ignore", "pipe"],
    // One process group, so that the display, the driver and the browser can be ended together.
    detached: true,
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const stop = () => void (child.pid && isRunning() && process.kill(-child.pid));
  // A group of its own does not hear Ctrl-C.
  process.once("exit", stop);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request).catch((cause) => {
      throw new Error(`WebDriver ${path}: no answer\n${log}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}\n${log}`);
    return value;
  }

  const deadline = Date.now() + 30_000;
  while (!(await send("GET", "/status").catch(() => null))) {
    if (!isRunning() || Date.now() > deadline) {
      stop();
      throw new Error(`WebKitWebDriver did not start.\n${log}`);
    }
    await sleep(100);
  }
  return { send, stop };
}

/**
 * Speaks plain WebDriver, as selenium-webdriver needs a newer Node than this project does.
 * WebKitGTK has no telemetry or updater to turn off.
 * @param {string} home An empty folder.
 * @returns {Promise<Driver>}
 */
export async function launchWebKit(home) {
  const { send, stop } = await startWebKitDriver(home);
  try {
    const { sessionId, capabilities } = await send("POST", "/session", { capabilities: { alwaysMatch: {} } });
    const session = `/session/${sessionId}`;
    /** @type {(command: string, body: object) => Promise<any>} */
    const post = (command, body) => send("POST", `${session}/${command}`, body);
    /** @type {(type: string, actions: object[]) => Promise<unknown>} */
    const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
    await post("window/rect", WINDOW);
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      visit: (url) => post("url", { url }),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        act(
          "key",
          [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
        ),
      screenshot: () => send("GET", `${session}/screenshot`),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
