// The shape of the source, as docs/architecture.md describes it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../tools/run.js";

const filesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
    .filter((path) => /\.(ts|js|rs)$/.test(path) && !/generated|shorthands/.test(path));
const read = (path) => readFileSync(fromRoot(path), "utf8");

const imports = ["js", "www"].flatMap(filesIn).flatMap((from) =>
  [...read(from).matchAll(/[^;]*?(?:from |import |import\()"(\.[^"]*)\.js"/g)].map(([whole, path]) => ({
    from,
    to: `${posix.join(posix.dirname(from), path)}.ts`,
    isType: /(import|export) type /.test(whole),
  })),
);

/** A way from some node back to itself, or nothing. */
function circleIn(arrows) {
  const done = new Set();
  function visit(node, way) {
    if (way.includes(node)) return [...way.slice(way.indexOf(node)), node];
    if (done.has(node)) return undefined;
    done.add(node);
    return arrows
      .filter(([from, to]) => from === node && to !== node)
      .reduce((found, [, to]) => found ?? visit(to, [...way, node]), undefined);
  }
  return arrows.reduce((found, [from]) => found ?? visit(from, []), undefined);
}

test("no folder imports, even for a type, one that imports it", () => {
  assert.ok(imports.length > 500);
  assert.deepEqual(
    circleIn([
      ["a", "b"],
      ["b", "c"],
      ["c", "b"],
    ]),
    ["b", "c", "b"],
  );
  // Each language's words take their shape from the English ones, and so count with them.
  const folderOf = (path) => posix.dirname(path).replace(/(languages)\/.*/, "$1");
  assert.equal(circleIn(imports.map(({ from, to }) => [folderOf(from), folderOf(to)])), undefined);
});

test("no file runs code that leads back to it", () => {
  assert.equal(
    circleIn(imports.filter(({ isType }) => !isType).map(({ from, to }) => [from, to])),
    undefined,
  );
});

test("views reach the solver only through questions", () => {
  const isView = ({ from }) => /^www\/(view|panels|games|share)\//.test(from) && from !== "www/games/more.ts";
  assert.deepEqual(
    imports.filter((found) => isView(found) && !found.isType && /^js\/(solver|api)\//.test(found.to)),
    [],
  );
});

test("no line of code is longer than 160 characters", () => {
  const long = ["src", "js", "www", "tools"].flatMap(filesIn).flatMap((path) =>
    read(path)
      .split("\n")
      .flatMap((line, index) => (line.length > 160 ? [`${path}:${index + 1}`] : [])),
  );
  assert.deepEqual(long, []);
});
