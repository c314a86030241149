// The two builds that a reader downloads, where bytes count: the single script, and the split build.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { transformSync } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { minifyTemplatesIn } from "./minify-templates.js";
import { fromRoot } from "./run.js";

/** @typedef {import("rollup").Plugin} Plugin */

/** @param {string} version */
const notice = (version) =>
  `/*! nimsum ${version}, MIT. Includes Lit, BSD-3-Clause, Copyright 2017 Google LLC. */`;

/** @type {Map<string, string>} */
const compiled = new Map();

/** @param {string} path */
function compile(path) {
  const source = readFileSync(path, "utf8");
  // Parsing is the slow part, and most files have no such template.
  const shorter = /(html|svg|css)`/.test(source) ? minifyTemplatesIn(source) : source;
  const compilerOptions = { verbatimModuleSyntax: true };
  return transformSync(shorter, {
    loader: "ts",
    target: "es2022",
    charset: "utf8",
    tsconfigRaw: { compilerOptions },
  }).code;
}

/**
 * Finds and compiles the sources.
 * @returns {Plugin}
 */
function sources() {
  const [generated, packages] = [fromRoot("js/generated"), createRequire(import.meta.url)];
  return {
    name: "sources",
    resolveId(specifier, importer) {
      if (!importer) return specifier;
      // Each of Lit's files for browsers lies at the path that imports it.
      if (!specifier.startsWith(".")) {
        const path = packages.resolve(specifier);
        return { id: path.replace(/([\\/])node[\\/]/, "$1"), moduleSideEffects: false };
      }
      const path = resolve(dirname(importer), specifier);
      const isScript =
        importer.includes("node_modules") ||
        /^(full|small|basic)\.js$/.test(path.slice(generated.length + 1));
      return { id: isScript ? path : path.replace(/\.js$/, ".ts"), moduleSideEffects: false };
    },
    load(path) {
      if (!path.endsWith(".ts")) return readFileSync(path, "utf8");
      if (!compiled.has(path)) compiled.set(path, compile(path));
      return compiled.get(path);
    },
  };
}

/** @type {import("rollup").WarningHandlerWithDefault} */
function onwarn(warning) {
  throw new Error(warning.message);
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [constants]
 */
async function minified(code, constants = {}) {
  const { code: shorter = "" } = await minify(code, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, global_defs: constants },
    mangle: { reserved: ["nimsumScript"] },
    format: { comments: false },
  });
  return shorter;
}

/**
 * A classic script is read in the encoding of its page, and ASCII is the same in all. Terser's own option leaves
 * tagged templates out, but Lit reads none of them raw.
 * @param {string} code
 */
const toAscii = (code) =>
  code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} version */
export async function bundleScript(version) {
  const bundle = await rollup({ input: fromRoot("www/script.ts"), plugins: [sources()], onwarn });
  const [before, after] = [`${notice(version)}\n(`, ")();\n"];
  const intro = `const OWN_TEXT = () => ${JSON.stringify(before)} + nimsumScript + ${JSON.stringify(after)};`;
  const [{ code }] = (await bundle.generate({ format: "es", intro, generatedCode: "es2015" })).output;
  // The guard comes first, because Lit throws when it makes its Trusted Types policy a second time.
  const guard = '"use strict";if(typeof customElements=="undefined"||customElements.get("nim-game"))return;';
  const script = `${before}function nimsumScript(){${guard}${toAscii(await minified(code))}}${after}`;
  if (/<\/script|<!--/i.test(script)) throw new Error("The script could not be pasted into a page.");
  mkdirSync(fromRoot("dist"), { recursive: true });
  writeFileSync(fromRoot("dist/nim-game.js"), script);
}

/**
 * Copies a file into the split build. In its name, * stands for a hash of its bytes.
 * @param {string} pattern
 * @param {string} source
 */
function copied(pattern, source) {
  const bytes = readFileSync(fromRoot(source));
  const digest = createHash("sha256").update(bytes).digest();
  const name = pattern.replace("*", digest.toString("hex", 0, 4));
  writeFileSync(fromRoot("dist/web", name.replace(/\?.*/, "")), bytes);
  return { name, integrity: `sha256-${digest.toString("base64")}` };
}

/** @param {string} version */
export async function bundleSplit(version) {
  mkdirSync(fromRoot("dist/web"));
  const FILES = {
    basic: copied("basic-*.wasm", "js/generated/basic.wasm"),
    whole: copied("whole-*.wasm", "js/generated/small.wasm"),
    // The folder's own pages load it, and their Share writes its address, so its name must last.
    script: copied("single.js?v=*", "dist/nim-game.js"),
  };
  /** @type {Plugin} */
  const finish = {
    name: "finish",
    renderDynamicImport: () => ({ left: "import(", right: "+_retry)" }),
    renderChunk: async (code, { isEntry }) =>
      (isEntry ? `${notice(version)}\n` : "") + (await minified(code, { FILES })),
  };
  // The entry only imports the core, so that a query on its address makes no second copy of anything.
  const input = { "nim-game": fromRoot("www/module.ts") };
  const bundle = await rollup({
    input,
    plugins: [sources(), finish],
    onwarn,
    preserveEntrySignatures: "strict",
  });
  const { output } = await bundle.write({
    dir: fromRoot("dist/web"),
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    chunkFileNames,
  });
  for (const file of output) {
    // A browser remembers a module that has failed, and only the address of a piece itself can be changed.
    const other = "imports" in file && file.imports.find((name) => !name.startsWith("core-"));
    if (other) throw new Error(`${file.fileName} imports ${other}, which could not be retried.`);
  }
}

/** @type {Record<string, string>} */
const PIECES = { module: "core", small: "whole", more: "games", panel: "share" };

/** @param {import("rollup").PreRenderedChunk} chunk */
const chunkFileNames = ({ name, facadeModuleId }) =>
  `${facadeModuleId?.match(/languages.(\w+).index/)?.[1] ?? PIECES[name] ?? name}-[hash].js`;
