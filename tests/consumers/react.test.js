// React runs the element, its TSX knows the tag, and no other project is the worse for it.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { fromRoot } from "../../tools/run.js";
import { outcomeOf, useBrowser } from "../browser/harness.js";
import { field } from "../browser/widget.js";
import { createProject, link, recipe, runIn, writeFiles } from "./project.js";

const { open, publish } = useBrowser();

// Where a clash of declarations is reported differs between versions.
const TYPESCRIPT_6 = fromRoot("node_modules/typescript/bin/tsc6");

/** `packages` maps each name in the project to a package of tests/consumers. */
function projectWith(packages) {
  const folder = createProject("react");
  for (const [name, source] of Object.entries(packages)) {
    link(`node_modules/${source}`, join(folder, "node_modules", name));
  }
  return folder;
}

/** Checks a file as ESM and as CommonJS, and then beside the other system's copy of the types. */
function assertCompiles(folder, file, compilerOptions = {}) {
  const check = (type, files, ...command) => {
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type }));
    const config = { extends: "./tsconfig.json", compilerOptions, files };
    writeFileSync(join(folder, "case.json"), JSON.stringify(config));
    runIn(folder, command[0], [...command.slice(1), "-p", "case.json"]);
  };
  check("module", [file], "tsc");
  check("commonjs", [file], "tsc");
  copyFileSync(join(folder, file === "no-dom.ts" ? file : "no-jsx.ts"), join(folder, "other.cts"));
  check("module", [file, "other.cts"], "tsc");
  check("module", [file, "other.cts"], "node", TYPESCRIPT_6);
}

for (const [version, types] of [
  [19, "@types/react"],
  [18, "types-react-18"],
]) {
  test(`React ${version} knows the tag`, () => {
    const folder = projectWith({ "@types/react": types });
    assertCompiles(folder, "tag.tsx");
  });
}

test("the manual's components compile", () => {
  const [withProperties, withRef] = recipe("React");
  for (const [types, code] of [
    ["@types/react", withProperties],
    ["types-react-18", withRef],
  ]) {
    const folder = projectWith({ "@types/react": types });
    writeFiles(folder, {
      "Game.tsx": code,
      "case.json": '{ "extends": "./tsconfig.json", "files": ["Game.tsx"] }',
    });
    runIn(folder, "tsc", ["-p", "case.json"]);
  }
});

test("a React 19 app sets the properties, hears the event, and keeps an edit when it renders again", async () => {
  const folder = projectWith({ react: "react", "react-dom": "react-dom" });
  writeFiles(folder, { "Game.tsx": recipe("React")[0] });
  const { outputFiles } = await build({
    entryPoints: [join(folder, "main.jsx")],
    bundle: true,
    jsx: "automatic",
    write: false,
  });
  const script = `<script src="${publish("/app.js", outputFiles[0].text)}" defer></script>`;
  const page = await open('<div id="app"></div>', { script });
  const shown = () => page.locator("nim-game").evaluate(({ rules, piles }) => [rules.game, rules.k, piles]);

  await page.locator("#outcome", { hasText: "win" }).waitFor();
  assert.deepEqual(await shown(), ["nim-k", 2, [3, 5, 10, 15]]);
  await field(page, "Piles").fill("3 5 6 7");
  await page.locator("#outcome", { hasText: "lose" }).waitFor();
  assert.deepEqual(await shown(), ["nim-k", 2, [3, 5, 6, 7]]);
  assert.equal(await outcomeOf(page), "lose");
  assert.deepEqual(page.problems, []);
});

test("a project compiles with no React, and with no DOM if it imports only the API", () => {
  const folder = projectWith({});
  assertCompiles(folder, "no-jsx.ts");
  assertCompiles(folder, "no-dom.ts", { lib: ["ES2022"] });
});

test("a project compiles with React but not its types", () => {
  assertCompiles(projectWith({ react: "react" }), "no-jsx.ts");
});

test("the TSX uses every attribute in the manual", () => {
  const table = readFileSync(fromRoot("docs/element.md"), "utf8").match(/^\| Attribute .*?\n\n/ms)[0];
  const tsx = readFileSync(fromRoot("tests/consumers/projects/react/tag.tsx"), "utf8");
  const names = [...table.matchAll(/^\| `(\w+)`/gm)].map((match) => match[1]);
  assert.notEqual(names.length, 0);
  for (const name of names) assert.match(tsx, RegExp(`^ +${name}\\b`, "m"));
});
