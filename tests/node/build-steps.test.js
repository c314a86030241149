// The build steps that depend on what other tools write must fail when that changes.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import binaryen from "binaryen";
import { blankLocations } from "../../tools/blank-locations.js";
import { bundleDeclarations } from "../../tools/emit-types.js";
import { minifyTemplatesIn } from "../../tools/minify-templates.js";
import { optimise } from "../../tools/optimise-wasm.js";
import { fromRoot } from "../../tools/run.js";
import { rustFlagsIn } from "../../tools/wasm-cargo.js";
import { wrapGlue } from "../../tools/wrap-glue.js";

/** A wasm file whose functions have these names, are exported under them, and return 1. */
function wasmWith(...names) {
  const module = new binaryen.Module();
  for (const name of names) {
    module.addFunction(name, binaryen.none, binaryen.i32, [], module.i32.const(1));
    module.addFunctionExport(name, name);
  }
  binaryen.setDebugInfo(true);
  const wasm = module.emitBinary();
  binaryen.setDebugInfo(false);
  return wasm;
}

test("panics become traps, and other functions stay", () => {
  const [panic, other] = ["core::panicking::panic_fmt", "nimsum::search_failed"];
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(optimise(wasmWith(panic, other), true)),
  );
  assert.throws(exports[panic], WebAssembly.RuntimeError);
  assert.equal(exports[other](), 1);
});

test("a wasm with no panic to stub fails the build", () => {
  assert.throws(() => optimise(wasmWith("core::renamed::panic_fmt"), true), /name of a panic/);
});

test("formatting becomes a trap, but not the solver's own errors and games", () => {
  const gone = ["core::fmt::write", "<u64 as core::fmt::Display>::fmt"];
  const kept = [
    "core::ptr::drop_in_place<nimsum::error::Error>",
    "<u64>::_fmt",
    "nimsum::games::sum::Sum::of",
  ];
  const wasm = optimise(wasmWith(...gone, ...kept), true, ["formatting"]);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  for (const name of gone) assert.throws(exports[name], WebAssembly.RuntimeError, name);
  for (const name of kept) assert.equal(exports[name](), 1, name);
});

test("a panic's location is blanked with its path, and other data is not", () => {
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const [text, base] = [Buffer.from("src/a.rskayles.."), 1024];
  const data = Buffer.concat([text, words(base, 8, 12, 5), words(base + 8, 6, 12, 5)]);
  assert.equal(blankLocations(data, base), 1);
  assert.deepEqual(
    data,
    Buffer.concat([Buffer.alloc(8), text.subarray(8), Buffer.alloc(16), words(base + 8, 6, 12, 5)]),
  );
});

test("no built wasm names a source file", () => {
  for (const name of ["full", "small", "basic"])
    assert.doesNotMatch(
      readFileSync(fromRoot(`js/generated/${name}.wasm`), "latin1"),
      /[\w-]{2}[\\/]\w+\.rs/,
      name,
    );
});

test("Rust's flags are read from the environment as cargo reads them", () => {
  assert.deepEqual(rustFlagsIn({}), []);
  assert.deepEqual(rustFlagsIn({ RUSTFLAGS: " -D  warnings" }), ["-D", "warnings"]);
  assert.deepEqual(rustFlagsIn({ RUSTFLAGS: "-g", CARGO_ENCODED_RUSTFLAGS: "-L\x1fa b" }), ["-L", "a b"]);
  assert.deepEqual(rustFlagsIn({ RUSTFLAGS: "-g", CARGO_ENCODED_RUSTFLAGS: "" }), []);
});

const GLUE = `export class Game {}
export function count() { return ++calls; }
export function finalizer() { return GameFinalization; }
function __wbg_get_imports() { return "imports"; }
const GameFinalization = (typeof FinalizationRegistry === 'undefined')
    ? "none"
    : new FinalizationRegistry(() => {});
let calls = 0;
function __wbg_finalize_init(instance, module) { return instance.exports; }
export { initSync, __wbg_init as default };
`;

test("each instance has glue of its own, with every export and no finalizers", () => {
  const bind = new Function(`return ${wrapGlue(GLUE)}`)();
  const [first, second] = [1, 2].map((memory) => bind().attach({ exports: { memory } }));
  assert.deepEqual(Object.keys(first), ["memory", "Game", "count", "finalizer"]);
  assert.deepEqual([first.count(), first.count(), second.count()], [1, 2, 1]);
  assert.deepEqual([bind().imports, second.memory, second.finalizer()], ["imports", 2, "none"]);
});

test("glue that a patch does not match fails the build", () => {
  for (const [from, to, complaint] of [
    [/^export (?!\{)/gm, "", /exports declarations/],
    ["export { initSync,", "export { initSync, count,", /two loaders/],
    ["__wbg_get_imports()", "__wbg_get_imports(memory)", /declares __wbg_get_imports/],
    ["__wbg_finalize_init", "__wbg_finish", /declares __wbg_finalize_init/],
    ["typeof FinalizationRegistry", "typeof globalThis.FinalizationRegistry", /before each use/],
    ["let calls", "export let calls", /no other imports or exports/],
    ["let calls", 'import "./snippet.js";\nlet calls', /no other imports or exports/],
  ]) {
    assert.throws(() => wrapGlue(GLUE.replace(from, to)), complaint);
  }
});

/** Bundles these declaration files from `index`, and gives the result. */
async function bundled(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "nimsum-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.d.ts`), text);
  await bundleDeclarations({ index: join(folder, "index.d.ts") }, join(folder, "out"));
  return readFileSync(join(folder, "out/index.d.ts"), "utf8");
}

test("the published types take from the glue only what they use", async (t) => {
  const types = await bundled(t, {
    index:
      'import type { Refused } from "./glue.js";\n/** Why. */\nexport type Reason = Refused | "crashed";',
    glue: `import type { LitElement } from "lit";
      export type Refused = "budget";
      export class Game { view: LitElement; [Symbol.dispose](): void; }
      export default function start(module: WebAssembly.Module): void;`,
  });
  assert.match(types, /type Refused = "budget";\s+\/\*\* Why\. \*\/\s+type Reason/);
  assert.doesNotMatch(types, /Game|lit|WebAssembly/);
});

test("types that need another package, or a missing file, fail the build", async (t) => {
  await assert.rejects(bundled(t, { index: 'export { LitElement } from "lit";' }), /must not need lit/);
  await assert.rejects(bundled(t, { index: 'export { Gone } from "./gone.js";' }), /gone\.js/);
});

// In these sources ' stands for a backtick and # for a dollar sign.
const code = (text) => text.replaceAll("'", "`").replaceAll("#", "$");

test("templates lose their indentation, but no white space that shows", () => {
  for (const [source, minified] of [
    ["html'<b>a</b> <i>b</i>\n    <u>c</u>'", "html'<b>a</b> <i>b</i>\n<u>c</u>'"],
    ["html'\n  #{svg'\n  #{'\n  kept'}'}\n  #{a} #{b}'", "html'\n#{svg'\n#{'\n  kept'}'}\n#{a} #{b}'"],
    ["css'\n  a { color: red; }\n'", "css'a{color:red}'"],
  ]) {
    assert.equal(minifyTemplatesIn(code(source)), code(minified));
  }
});

test("other strings, and templates whose indentation is content, are left alone", () => {
  for (const source of [
    "const text = 'a\n  b';",
    "const text = \"css' a { color: red; } '\";",
    "html'<pre>\n  a</pre>'",
    "html'<b title=\"a\n  b\"></b>'",
    "css'a { color: #{red}; }'",
  ]) {
    assert.equal(minifyTemplatesIn(code(source)), code(source));
  }
});
