import binaryen from "binaryen";

// What the oldest supported browsers can run.
const {
  SIMD128,
  BulkMemory,
  BulkMemoryOpt,
  SignExt,
  NontrappingFPToInt,
  ReferenceTypes,
  Multivalue,
  MutableGlobals,
} = binaryen.Features;
const FEATURES =
  SIMD128 |
  BulkMemory |
  BulkMemoryOpt |
  SignExt |
  NontrappingFPToInt |
  ReferenceTypes |
  Multivalue |
  MutableGlobals;

/** The standard library's ways to panic. Each ends in a trap, after formatting a message that nobody can read. */
const PANICS = /^(core|alloc)\b[^<]*::(panicking::\w+|\w+_fail|\w+_failed|handle_alloc_error|handle_error)$/;

// binaryen's type declarations leave this out.
/** @type {{ setBody(found: binaryen.FunctionRef, body: binaryen.ExpressionRef): void }} */
const { setBody } = Reflect.get(binaryen, "Function");

/** @param {binaryen.Module} module */
function stubPanics(module) {
  const all = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
  const panics = all.filter((found) => PANICS.test(binaryen.getFunctionInfo(found).name));
  if (panics.length === 0) {
    throw new Error(
      "No function in the wasm has the name of a panic. If a setting strips symbols, remove it. " +
        "If Rust has renamed them, update PANICS in tools/optimise-wasm.js.",
    );
  }
  for (const found of panics) setBody(found, module.unreachable());
}

/**
 * @param {Uint8Array} wasm
 * @param {boolean} forSize
 */
export function optimise(wasm, forSize) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  stubPanics(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(forSize ? 2 : 0);
  // Small functions gzip better than one large one, and reach the engine's optimising tier sooner.
  binaryen.setOneCallerInlineMaxSize(0);
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  const optimised = Buffer.from(module.emitBinary());
  module.dispose();
  return optimised;
}
