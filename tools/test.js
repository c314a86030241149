import "./build.js";
import { ensureChromium } from "./chromium.js";
import { isMainBrowserTest, runNodeTests } from "./node-tests.js";
import { run } from "./run.js";

await ensureChromium();
run("cargo", ["test", "--workspace"]);
runNodeTests("tests/node");
runNodeTests("tests/browser", 2, isMainBrowserTest);
