// Runs each ```js block of the manual that imports the package, and checks its `expression; // => value`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { formats } from "nimsum";
import { fromRoot } from "../../tools/run.js";

const read = (page) => readFileSync(fromRoot(page), "utf8");
const pagesIn = (folder, pattern) => readdirSync(fromRoot(folder)).filter((name) => pattern.test(name));
const pages = [...pagesIn(".", /^README.*\.md$/), ...pagesIn("docs", /\.md$/).map((name) => `docs/${name}`)];

// The expression starts at the margin and may run on over indented lines and closing brackets.
// Its value follows on the same line or the next.
const CLAIM = /^([^\s/].*?(?:(?<!;.*)\n[ )\]}].*?)*);\s+\/\/ => (.*)$/gm;

function run(code) {
  const checked = code.replace(CLAIM, "assertEqual($1, $2);");
  assert.doesNotMatch(checked, /\/\/ =>/, "a result follows no expression");
  const input = `import { deepStrictEqual as assertEqual } from "node:assert";\n${checked}`;
  return spawnSync(process.execPath, ["--input-type=module"], {
    input,
    cwd: fromRoot("."),
    encoding: "utf8",
  });
}

test("a wrong result in an example would be noticed", () => {
  assert.match(run("const one = 1;\nMath.max(\n  one,\n);\n// => 2").stderr, /AssertionError/);
});

for (const page of pages) {
  const text = read(page);
  for (const { 1: code, index } of text.matchAll(/^```js\r?\n(.*?)^```/gms)) {
    if (!/^import [^;]* from "nimsum"/m.test(code)) continue;
    test(`${page}, line ${text.slice(0, index).split("\n").length}`, () => {
      const { status, stderr } = run(code.replaceAll("\r", ""));
      assert.equal(status, 0, stderr);
    });
  }
}

test("the manual lists every export and every judge", async () => {
  const [api, judges] = [read("docs/api.md"), read("docs/judges.md")];
  for (const name of Object.keys(await import("nimsum"))) assert.match(api, RegExp(`\`(await )?${name}\\b`));
  for (const format of formats) assert.ok(judges.includes(`\`${format}\``), format);
});
