// The Chromium tests that `npm test` leaves out.
import "./build.js";
import { ensureChromium } from "./chromium.js";
import { isMainBrowserTest, runNodeTests } from "./node-tests.js";

await ensureChromium();
runNodeTests("tests/browser", 2, (name) => !isMainBrowserTest(name));
