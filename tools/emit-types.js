// tsc declares every export of every file. Published whole, those would drag the wasm glue's types, and
// the libraries that they need, into each user's project. So only what the entries reach is kept.
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { fromRoot, run } from "./run.js";

const EMITTED = "dist/declarations";
const ELEMENT = "www/element-api.d.ts";
// In the sources this name is taken by the real class, so it can only be added here.
const TAG_NAME =
  'declare global {\n    interface HTMLElementTagNameMap {\n        "nim-game": NimGame;\n    }\n}\n';

/** A top-level statement with its comment. tsc indents or closes a bracket on all its later lines. */
const STATEMENT = /^(\/\*\*.*?\*\/\r?\n)?\w[^\n]*\n([ }\])][^\n]*\n)*/gms;
const DECLARED_NAME = /^(?:export )?(?:declare )?(?:function|const|class|type|interface) (\w+)/;
const LINK = /^(import|export) (?:type )?(?:\{(.*)\}|\*) from "(.*)\.js"/;

/** @param {string} code */
const wordsOf = (code) => code.match(/[\w$]+/g) ?? [];

/** @param {string} file */
function statementsOf(file) {
  return [...readFileSync(fromRoot(EMITTED, file), "utf8").matchAll(STATEMENT)].map(([text]) => {
    const code = text.replace(/\/\*\*.*?\*\//gs, "").trim();
    const [, verb, list, path] = code.match(LINK) ?? [];
    const names = list
      ? wordsOf(list).filter((word) => word !== "type")
      : (code.match(DECLARED_NAME)?.slice(1) ?? []);
    return {
      text,
      code,
      names,
      isImport: verb === "import",
      source: path && join(dirname(file), `${path}.d.ts`),
    };
  });
}

/**
 * The names that are used from each file, where "*" stands for all of them.
 * @param {string[]} entries
 */
function findUsed(entries) {
  /** @type {Map<string, Set<string>>} */
  const used = new Map();
  /** @type {Record<string, ReturnType<typeof statementsOf>>} */
  const parsed = {};
  /**
   * @param {string} file
   * @param {string} name
   */
  function use(file, name) {
    const names = used.get(file) ?? new Set();
    if (names.has(name)) return;
    used.set(file, names.add(name));
    parsed[file] ??= statementsOf(file);
    for (const { code, names, source } of parsed[file]) {
      if (name !== "*" && !names.includes(name)) continue;
      if (!source) for (const word of wordsOf(code)) use(file, word);
      else for (const linked of name === "*" && names.length > 0 ? names : [name]) use(source, linked);
    }
  }
  for (const entry of entries) use(normalize(entry), "*");
  return used;
}

/** Writes the published declarations, once for each module system. */
export function emitTypes() {
  run("tsc", ["-p", "tsconfig.types.json", "--outDir", EMITTED]);
  appendFileSync(fromRoot(EMITTED, ELEMENT), TAG_NAME);
  for (const [file, used] of findUsed(["js/index.d.ts", ELEMENT])) {
    const kept = statementsOf(file).map(({ text, names, isImport }) => {
      const needed = names.filter((name) => used.has(name));
      if (used.has("*")) return text;
      if (needed.length === 0) return "";
      return isImport ? text.replace(/import.*\}/, `import type { ${needed.join(", ")} }`) : text;
    });
    for (const system of ["esm", "cjs"]) {
      const target = fromRoot("dist", system, "types", file);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, kept.join(""));
    }
  }
  rmSync(fromRoot(EMITTED), { recursive: true });
}
