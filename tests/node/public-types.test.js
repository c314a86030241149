import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { fromRoot } from "../../tools/run.js";

const SNAPSHOT = fromRoot("tests/data/public-types.txt");
const TYPES = "dist/esm/types";

/** A file's top-level declarations, without comments or imports. */
function declarationsIn(file) {
  const text = readFileSync(fromRoot(TYPES, file), "utf8").replace(/^ *\/\*\*.*?\*\/\r?\n/gms, "");
  const statements = text.split(/^(?=export|import|declare|interface|type)/m).map((part) => part.trim());
  return statements.filter((statement) => !/^(import|export (type )?[{*])/.test(statement));
}

test("the public types match their snapshot", () => {
  const files = readdirSync(fromRoot(TYPES), { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  const everything = files.flatMap(declarationsIn);
  const values = Object.keys(nimsum).flatMap((name) => {
    const declared = everything.filter((text) => text.match(/^export declare \w+ (\w+)/)?.[1] === name);
    assert.notEqual(declared.length, 0, `${name} has no declaration`);
    return declared;
  });
  const errorCodes = everything.filter((text) => text.startsWith("export type ErrorCode"));
  const types = ["js/api/types.d.ts", "www/element-api.d.ts"].flatMap(declarationsIn);
  const current = `${[...values, ...errorCodes, ...types].join("\n")}\n`;

  if (process.env.UPDATE_SNAPSHOT) writeFileSync(SNAPSHOT, current);
  // If the change is intended, see docs/compatibility.md.
  assert.deepEqual(current.split("\n"), readFileSync(SNAPSHOT, "utf8").split(/\r?\n/));
});
