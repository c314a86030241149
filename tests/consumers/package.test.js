import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { root } from "../../tools/run.js";
import { createProject, runIn, tarball, WORKED_EXAMPLE } from "./project.js";

let project;
before(() => {
  project = createProject("node");
});

test("Node solves from ESM and from CommonJS, with no Rust on PATH", () => {
  assert.throws(() => runIn(project, "cargo", ["--version"]));
  assert.equal(runIn(project, "node", ["esm.js"]), WORKED_EXAMPLE);
  assert.equal(runIn(project, "node", ["common.cjs"]), WORKED_EXAMPLE);
});

test("importing every entry in Node is harmless", () => {
  assert.equal(runIn(project, "node", ["every-entry.js"]), "function function function function");
});

test("the installed command runs", () => {
  const output = runIn(project, "npm", ["exec", "--offline", "--no", "--", "nimsum", "solve", "1", "2", "3"]);
  assert.match(output, /The player to move loses/);
});

test("Lit is the only dependency, and the API runs without it", () => {
  const { dependencies } = JSON.parse(readFileSync(join(project, "node_modules/nimsum/package.json")));
  assert.deepEqual(Object.keys(dependencies), ["lit"]);
  const bare = createProject("node");
  rmSync(join(bare, "node_modules/lit"), { recursive: true });
  assert.equal(runIn(bare, "node", ["esm.js"]), WORKED_EXAMPLE);
});

test("a strict TypeScript project compiles and runs, as ESM and as CommonJS", () => {
  const folder = createProject("typescript");
  runIn(folder, "tsc", []);
  assert.equal(runIn(folder, "node", ["out/esm.js"]), WORKED_EXAMPLE);
  assert.equal(runIn(folder, "node", ["out/common.cjs"]), WORKED_EXAMPLE);
});

test("publint and attw find nothing", () => {
  assert.match(runIn(root, "publint", ["run", tarball(), "--strict"]), /All good/);
  // The classic script is a file to serve, not a module with types.
  const report = runIn(root, "attw", [
    tarball(),
    "--exclude-entrypoints",
    "nim-game.js",
    "--no-definitely-typed",
  ]);
  assert.match(report, /No problems found/);
});
