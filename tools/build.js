import { setUp } from "./setup.js";

setUp();

// These import packages that the set-up may only just have installed.
const { buildWasm } = await import("./build-wasm.js");
const { bundle } = await import("./bundle.js");
const { describeSize, sizes } = await import("./size.js");

await buildWasm();
await bundle();
console.log(sizes().map(describeSize).join("\n"));
