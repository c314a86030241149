// The build steps that depend on what other tools write must fail when that changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import binaryen from "binaryen";
import { optimise } from "../../tools/optimise-wasm.js";
import { rustFlagsIn } from "../../tools/wasm-cargo.js";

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
