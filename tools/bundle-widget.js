// The two builds that a reader downloads, where bytes count: the single script, and the split build.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, normalize, resolve } from "node:path";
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
 * @param {Record<string, string>} standIns Files that take the place of others.
 * @returns {Plugin}
 */
function sources(standIns) {
  const replaced = new Map(Object.entries(standIns).map(([from, to]) => [fromRoot(from), fromRoot(to)]));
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
        importer.includes("node_modules") || /^(full|small|core)\.js$/.test(path.slice(generated.length + 1));
      const id = isScript ? path : path.replace(/\.js$/, ".ts");
      return { id: replaced.get(id) ?? id, moduleSideEffects: id === fromRoot("www/element.ts") };
    },
    load(id) {
      const path = normalize(id.replace(/\?.*/, ""));
      if (!path.endsWith(".ts")) return readFileSync(path, "utf8");
      if (!compiled.has(path)) compiled.set(path, compile(path));
      return compiled.get(path);
    },
  };
}

/** @type {import("rollup").WarningHandlerWithDefault} */
function onwarn(warning) {
  // Modules call each other's functions, but none needs another's while it loads.
  if (warning.code !== "CIRCULAR_DEPENDENCY") throw new Error(warning.message);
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
  const plugins = [sources({ "js/wasm/source.ts": "js/wasm/source-small.ts" })];
  const bundle = await rollup({ input: fromRoot("www/script.ts"), plugins, onwarn });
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

/** These hold no state, so the core's copy of each can be cut down to what the core calls. */
const STATELESS =
  /[\\/]js[\\/](figures[\\/]|languages[\\/]shared|api[\\/](graph|moves|tabulate|values|working)\.ts)|[\\/]js[\\/]index\.ts/;

/**
 * Gives each fetched module its own copy of whatever it needs that the core does not hold. A chunk that
 * two of them shared could not be retried, as Chromium remembers that its address has failed.
 * @param {Set<string>} inCore
 * @returns {Plugin}
 */
function ownCopies(inCore) {
  return {
    name: "own-copies",
    async resolveId(specifier, importer) {
      if (!importer || inCore.has(importer)) return null;
      const found = await this.resolve(specifier, importer);
      if (!found || (inCore.has(found.id) && !STATELESS.test(found.id))) return found;
      return { ...found, id: `${found.id}?${importer.split("?")[1] ?? basename(importer)}` };
    },
  };
}

/**
 * Writes a file of the split build under a name that changes with it.
 * @param {string} name
 * @param {string} source
 */
function copyHashed(name, source) {
  const bytes = readFileSync(fromRoot(source));
  const digest = createHash("sha256").update(bytes).digest();
  const hashed = name.replace(".", `-${digest.toString("hex", 0, 4)}.`);
  writeFileSync(fromRoot("dist/web", hashed), bytes);
  return { name: hashed, integrity: `sha256-${digest.toString("base64")}` };
}

/** @param {string} version */
export async function bundleSplit(version) {
  mkdirSync(fromRoot("dist/web"));
  const FILES = {
    core: copyHashed("core.wasm", "js/generated/core.wasm"),
    whole: copyHashed("whole.wasm", "js/generated/small.wasm"),
    script: copyHashed("single.js", "dist/nim-game.js"),
  };
  const source = sources({
    "js/wasm/source.ts": "js/wasm/source-split.ts",
    "js/languages/index.ts": "js/languages/index-fetched.ts",
    "www/pieces/index.ts": "www/pieces/fetched.ts",
  });
  /** @type {Plugin} */
  const output = {
    name: "output",
    renderDynamicImport: () => ({ left: "import(", right: "+_retry)" }),
    renderChunk: async (code, { isEntry }) =>
      (isEntry ? `${notice(version)}\n` : "") + (await minified(code, { FILES })),
  };
  /** @param {Plugin[]} plugins */
  async function split(...plugins) {
    const input = { "nim-game": fromRoot("www/module.ts") };
    // The entry only imports the core, so that a query on its address makes no second copy of anything.
    const bundle = await rollup({ input, plugins, onwarn, preserveEntrySignatures: "strict" });
    const options = { generatedCode: "es2015", hoistTransitiveImports: false, chunkFileNames };
    const { output } = await bundle.generate(/** @type {import("rollup").OutputOptions} */ (options));
    const chunks = output.flatMap((file) => (file.type === "chunk" ? [file] : []));
    return { chunks, core: chunks.find(({ moduleIds }) => moduleIds.includes(input["nim-game"])) };
  }
  const first = await split(source);
  const { chunks, core } = await split(ownCopies(new Set(first.core?.moduleIds)), source, output);
  for (const { fileName, imports, code } of chunks) {
    const other = imports.find((name) => name !== core?.fileName);
    if (other) throw new Error(`${fileName} imports ${other}, which could not be retried.`);
    writeFileSync(fromRoot("dist/web", fileName), code);
  }
}

/** @param {import("rollup").PreRenderedChunk} chunk */
const chunkFileNames = ({ name }) => `${{ module: "core", small: "whole" }[name] ?? name}-[hash].js`;
