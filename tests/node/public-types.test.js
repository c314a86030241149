import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { fromRoot } from "../../tools/run.js";

const SNAPSHOT = fromRoot("tests/data/public-types.txt");
const TYPES = "dist/esm/types";
const ENTRIES = { nimsum: "index.d.ts", "nimsum/element": "element.d.ts" };

const paths = readdirSync(fromRoot(TYPES)).map((file) => fromRoot(TYPES, file));
const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function exportsOf(entry) {
  const file = program.getSourceFile(fromRoot(TYPES, ENTRIES[entry]));
  return checker.getExportsOfModule(checker.getSymbolAtLocation(file));
}

const namesOf = (symbols) => symbols.map(({ name }) => name).sort();

/** A file's top-level declarations, exported or not, without comments. */
function declarationsIn(path) {
  const file = program.getSourceFile(path);
  return file.statements
    .filter((statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
    .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, file));
}

test("the public types match their snapshot", () => {
  const names = Object.keys(ENTRIES).flatMap((entry) =>
    namesOf(exportsOf(entry)).map((name) => `${entry} exports ${name}`),
  );
  // Sorted, so that moving a declaration between source files changes nothing.
  const current = `${[...names, ...paths.flatMap(declarationsIn).sort()].join("\n")}\n`;

  if (process.env.UPDATE_SNAPSHOT) writeFileSync(SNAPSHOT, current);
  // If the change is intended, see docs/compatibility.md.
  assert.deepEqual(current.split("\n"), readFileSync(SNAPSHOT, "utf8").split("\n"));
});

test("each entry declares exactly the values that it exports", async () => {
  const isValue = (symbol) => checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value;
  for (const entry of Object.keys(ENTRIES)) {
    assert.deepEqual(namesOf(exportsOf(entry).filter(isValue)), Object.keys(await import(entry)));
  }
});
