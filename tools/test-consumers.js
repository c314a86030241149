import "./build.js";
import { ensureChromium } from "./chromium.js";
import { runNodeTests } from "./node-tests.js";
import { fromRoot } from "./run.js";
import { installPackages } from "./setup.js";

await ensureChromium();
installPackages(fromRoot("tests/consumers"));
// One file at a time, since packing may rewrite dist/.
runNodeTests("tests/consumers", 1);
