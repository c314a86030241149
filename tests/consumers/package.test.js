import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { fromRoot, root } from "../../tools/run.js";
import { createProject, runIn, tarball, WORKED_EXAMPLE } from "./project.js";

const tool = (name) => fromRoot("node_modules/.bin", name);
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
  const output = runIn(project, join(project, "node_modules/.bin/nimsum"), ["solve", "1", "2", "3"]);
  assert.match(output, /The player to move loses/);
});

test("Lit is the only dependency, and the API runs without it", () => {
  const { dependencies } = JSON.parse(readFileSync(join(project, "node_modules/nimsum/package.json")));
  assert.deepEqual(Object.keys(dependencies), ["lit"]);
  const bare = createProject("node");
  runIn(bare, "rm", ["-r", "node_modules/lit"]);
  assert.equal(runIn(bare, "node", ["esm.js"]), WORKED_EXAMPLE);
});

test("a strict TypeScript project compiles and runs, as ESM and as CommonJS", () => {
  const folder = createProject("typescript");
  runIn(folder, tool("tsc"), []);
  assert.equal(runIn(folder, "node", ["out/esm.js"]), WORKED_EXAMPLE);
  assert.equal(runIn(folder, "node", ["out/common.cjs"]), WORKED_EXAMPLE);
});

test("publint and attw find nothing", () => {
  assert.match(runIn(root, tool("publint"), ["run", tarball(), "--strict"]), /All good/);
  // The classic script is a file to serve, not a module with types.
  const report = runIn(root, tool("attw"), [
    tarball(),
    "--exclude-entrypoints",
    "nim-game.js",
    "--no-definitely-typed",
  ]);
  assert.match(report, /No problems found/);
});
