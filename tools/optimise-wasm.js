import binaryen from "binaryen";
import { blankLocations } from "./blank-locations.js";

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

/** Functions that become a trap, by their names. No tool can see that they are never needed, as tables refer to them. */
export const UNNEEDED = {
  /** Each ends in a trap anyway, after formatting a message that nobody can read. */
  panics: /^(core|alloc)\b[^<]*::(panicking::\w+|\w+_fail|\w+_failed|handle_alloc_error|handle_error)$/,
  /** Outside the judges, only those messages are formatted. */
  formatting: /^<?((core|alloc)::fmt|std::panicking)::| as core::fmt::\w+>::\w+$/,
  /** The solver hands JavaScript no closure, but js-sys keeps the means to. */
  closures: /^<?(wasm_bindgen::(convert::closures|closure)|js_sys::futures)::/,
};

// binaryen's type declarations leave these out.
/** @type {{ setBody(found: binaryen.FunctionRef, body: binaryen.ExpressionRef): void }} */
const { setBody } = Reflect.get(binaryen, "Function");
/** @typedef {{ getDataSegmentInfo(segment: binaryen.DataSegmentRef): binaryen.MemorySegmentInfo }} WithData */

/** @param {binaryen.FunctionRef} found */
const nameOf = (found) =>
  binaryen
    .getFunctionInfo(found)
    .name.replace(/\\([\da-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\[[\da-f]+\]|::h[\da-f]{16}$/g, "");

/**
 * @param {binaryen.Module} module
 * @param {keyof typeof UNNEEDED} kind
 */
function stub(module, kind) {
  const all = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
  const unneeded = all.filter((found) => UNNEEDED[kind].test(nameOf(found)));
  if (unneeded.length === 0) {
    throw new Error(
      "No function in the wasm has the name of a panic, or of another that is to go. If a setting strips " +
        `symbols, remove it. If they were renamed, update UNNEEDED.${kind} in tools/optimise-wasm.js.`,
    );
  }
  for (const found of unneeded) setBody(found, module.unreachable());
}

/**
 * binaryen cannot write to a data segment, so this changes a copy of the file.
 * @param {Uint8Array} wasm
 */
function withoutLocations(wasm) {
  const [copy, module] = [
    Buffer.from(wasm),
    /** @type {binaryen.Module & WithData} */ (binaryen.readBinary(wasm)),
  ];
  const segment = module.getDataSegment(".rodata");
  if (segment) {
    const { data, offset } = module.getDataSegmentInfo(segment);
    const start = copy.indexOf(new Uint8Array(data));
    blankLocations(copy.subarray(start, start + data.byteLength), offset ?? 0);
  }
  module.dispose();
  return copy;
}

/**
 * @param {Uint8Array} wasm
 * @param {boolean} forSize
 * @param {(keyof typeof UNNEEDED)[]} [unneeded]
 */
export function optimise(wasm, forSize, unneeded = ["panics"]) {
  const module = binaryen.readBinary(withoutLocations(wasm));
  module.setFeatures(FEATURES);
  for (const kind of unneeded) stub(module, kind);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(forSize ? 2 : 0);
  // Small functions gzip better than one large one, and reach the engine's optimising tier sooner.
  binaryen.setOneCallerInlineMaxSize(forSize ? 40 : 0);
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  module.optimize();
  if (forSize) module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  const optimised = Buffer.from(module.emitBinary());
  module.dispose();
  return optimised;
}
