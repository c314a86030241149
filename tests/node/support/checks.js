// What the tests of the built package share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { NimError } from "nimsum";
import { fromRoot } from "../../../tools/run.js";

export const NIM = { game: "nim" };
export const KAYLES = { game: "take-and-break", code: "kayles" };
export const LARGEST_PILE = 2n ** 63n - 1n;

/** Multiplies the rounds of every fuzzer. */
export const FUZZ = Number(process.env.NIMSUM_FUZZ ?? 1);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A seeded generator (mulberry32). */
export function seeded(seed) {
  let state = seed;
  const fraction = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return { fraction, between, pick: (items) => items[between(0, items.length - 1)] };
}

/** Asserts a NimError with these properties; a regular expression is matched. */
export function refuses(call, expected, label) {
  assert.throws(call, { name: "NimError", ...expected }, label);
}

/** The call's result, or undefined if it is refused cleanly. */
export function answerOf(call, label) {
  try {
    return call();
  } catch (error) {
    assertClean(error, label);
  }
}

export function assertClean(error, label) {
  assert.ok(error instanceof NimError && error.reason !== "crashed", `${label}: ${error} (${error?.cause})`);
  assert.ok(error.message.length < 600, `${label}: a message of ${error.message.length} characters`);
}

/**
 * Runs `work` in a new process, and gives its result through JSON. `work` can use nothing from its
 * surroundings but its argument: the package, and the wasm instances started so far.
 */
export function inFreshProcess(work, flags = []) {
  const program = `
    const instances = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...given) { super(...given); instances.push(this); }
    };
    const wasmBytes = () => instances.at(-1).exports.memory.buffer.byteLength;
    const load = () => import("nimsum");
    console.log(JSON.stringify(await (${work})({ load, instances, wasmBytes })));`;
  const options = { cwd: fromRoot("."), encoding: "utf8", timeout: 300_000 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, "--input-type=module", "--eval", program],
    options,
  );
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** Both ends included. */
export const from = (first, last) => times(Math.max(last - first + 1, 0), (step) => first + step);
