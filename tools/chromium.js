import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findOnPath, fromRoot, stop } from "./run.js";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
const ADVICE = `The browser tests need Chromium or Chrome, and none was found. Do one of these:
  sudo apt-get install chromium           (Debian)
  npx playwright-core install chromium    (any system)
  CHROMIUM=/path/to/chrome npm test       (a browser you already have)`;

/** The CHROMIUM setting, else PATH, else the usual places, else Playwright's own download. */
async function lookForChromium() {
  const setting = process.env.CHROMIUM;
  if (setting) return existsSync(setting) ? setting : stop(`CHROMIUM is ${setting}, which does not exist.`);
  const { chromium } = await import("playwright-core");
  return (
    findOnPath(PROGRAMS) ?? [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Installs a Chromium if there is none. Without one the run fails: browser tests are never skipped. */
export async function ensureChromium() {
  const playwright = fromRoot("node_modules/playwright-core/cli.js");
  const apt = "apt-get update && apt-get install -y --no-install-recommends chromium";
  const installers = [
    () => spawnSync(process.execPath, [playwright, "install", "chromium"], { stdio: "inherit" }),
  ];
  if (process.getuid?.() === 0) installers.unshift(() => spawnSync("sh", ["-c", apt], { stdio: "inherit" }));
  for (const install of installers) {
    if (await lookForChromium()) return;
    install();
  }
  if (!(await lookForChromium())) stop(ADVICE);
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: (await lookForChromium()) ?? stop(ADVICE),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
