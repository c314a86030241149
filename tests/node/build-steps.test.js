// The build steps that depend on what other tools write must fail when that changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import binaryen from "binaryen";
import { optimise } from "../../tools/optimise-wasm.js";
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
