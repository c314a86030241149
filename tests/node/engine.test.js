// The life of the wasm instance, watched from a fresh process.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFreshProcess } from "./support/checks.js";

test("importing compiles nothing; the first call does, and so does init without blocking", () => {
  const steps = inFreshProcess(async ({ load }) => {
    const steps = [];
    for (const name of ["Module", "compile"]) {
      const note =
        (how) =>
        (...given) =>
          steps.push(name) && how(...given);
      const traps = { construct: note(Reflect.construct), apply: note(Reflect.apply) };
      WebAssembly[name] = new Proxy(WebAssembly[name], traps);
    }
    const { createRequire } = await import("node:module");
    const [esm, common] = [await load(), createRequire(`${process.cwd()}/`)("nimsum")];
    steps.push(esm.formats[0], "imported");
    steps.push(esm.nim([1]).grundy, esm.nim([2]).grundy);
    await Promise.all([common.init(), common.init()]);
    steps.push(common.nim([3]).grundy);
    return steps;
  });
  assert.deepEqual(steps, ["nim", "imported", "Module", 1, 2, "compile", 3]);
});

test("an engine without WebAssembly is unsupported", () => {
  const codes = inFreshProcess(async ({ load }) => {
    const { init, nim } = await load();
    globalThis.WebAssembly = undefined;
    return Promise.all([init(), (async () => nim([1]))()].map((call) => call.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, ["unsupported", "unsupported"]);
});

test("an environment that lacks something else is told what, and works once it is there", () => {
  const results = inFreshProcess(async ({ load }) => {
    const { init, nim, parsePiles, prepare } = await load();
    const without = async (name, call) => {
      const own = globalThis[name];
      delete globalThis[name];
      const { code, message } = await (async () => call())().catch((error) => error);
      globalThis[name] = own;
      return [code, message.includes(`${name} is not defined`), message.includes("SIMD")];
    };
    return [
      await without("TextDecoder", () => nim([1])),
      await without("TextDecoder", init),
      await without("TextEncoder", () => parsePiles("1")),
      await without("MessageChannel", () => prepare({ game: "take-and-break", code: "0.6" }, [50_000])),
      nim([3]).grundy,
    ];
  });
  assert.deepEqual(results, [...Array(4).fill(["unsupported", true, false]), 3]);
});

test("a trap fails the calls in progress cleanly, and the next call works", () => {
  const results = inFreshProcess(async ({ load, instances }) => {
    const { nim, solve } = await load();
    const attempt = (call) => {
      try {
        return call().grundy;
      } catch (error) {
        return `${error.name} ${error.reason} ${error.cause instanceof WebAssembly.RuntimeError}`;
      }
    };
    // The allocator's lists then point outside the memory.
    const wreck = () => new Uint8Array(instances.at(-1).exports.memory.buffer).fill(0x7f);
    const results = [attempt(() => nim([1]))];
    wreck();
    results.push(
      attempt(() => nim([2])),
      attempt(() => nim([3])),
    );
    const moves = (size) => {
      if (size === 1 && wreck()) attempt(() => nim([4]));
      return [[0]];
    };
    results.push(
      attempt(() => solve({ game: "custom", moves }, [2])),
      attempt(() => nim([5])),
    );
    return results;
  });
  assert.deepEqual(results, [1, "NimError crashed true", 3, "NimError crashed true", 5]);
});

test("a million mixed calls, refusals among them, leave memory flat", () => {
  const [early, late] = inFreshProcess(
    async ({ load, wasmBytes, instances }) => {
      const nimsum = await load();
      const nim = { game: "nim" };
      const common = [
        (size) => nimsum.nim([size, 2, 3]),
        (size) => nimsum.nimK([size, 5n, 9], { k: 2 }),
        (size) => nimsum.staircase([size, 1, 4], { misere: true }),
        (size) => nimsum.split([size]),
      ];
      const rare = [
        (size) => nimsum.subtraction([size], { set: [1, 3 + size] }),
        (size) => nimsum.explain({ game: "take-and-break", code: "kayles" }, [size]),
        (size) => nimsum.solve({ game: "custom", moves: () => [[size % 2]] }, [3]),
        (size) => nimsum.play(nim, [size], nimsum.randomMove(nim, [size + 1])),
        (size) => nimsum.odds(nim, { pileCount: 2, max: size }),
        (size) => nimsum.judge("nim", `${size % 3} 1`),
        (size) => nimsum.parsePiles(`1 ${size / 2}`),
      ];
      const measureAfter = (calls) => {
        for (let call = 0; call < calls; call++) {
          const from = call % 19 ? common : rare;
          try {
            from[call % from.length](call % 101);
          } catch (error) {
            if (!(error instanceof nimsum.NimError)) throw error;
          }
        }
        globalThis.gc();
        return { wasm: wasmBytes(), heap: process.memoryUsage().heapUsed, instances: instances.length };
      };
      return [measureAfter(1e5), measureAfter(9e5)];
    },
    ["--expose-gc"],
  );
  assert.equal(late.instances, 1);
  assert.ok(late.wasm - early.wasm <= 2 ** 17, `wasm: ${early.wasm} to ${late.wasm}`);
  assert.ok(late.heap - early.heap < 2 ** 20, `heap: ${early.heap} to ${late.heap}`);
});
