import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, run } from "./run.js";

/**
 * Runs a folder's *.test.js files. They are listed here because Node 20's --test takes no globs.
 * @param {string} folder
 * @param {number} [concurrency]
 */
export function runNodeTests(folder, concurrency = 2) {
  const files = readdirSync(fromRoot(folder)).filter((name) => name.endsWith(".test.js"));
  const paths = files.map((name) => join(folder, name));
  run(process.execPath, ["--test", "--test-reporter=spec", `--test-concurrency=${concurrency}`, ...paths]);
}
