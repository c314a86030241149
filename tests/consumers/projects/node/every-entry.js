import { createRequire } from "node:module";

// Importing must not compile the wasm, so compiling is made impossible.
for (const name of ["Module", "Instance", "compile", "instantiate"]) WebAssembly[name] = undefined;

const require = createRequire(import.meta.url);
const loaded = [
  await import("nimsum"),
  await import("nimsum/element"),
  require("nimsum"),
  require("nimsum/element"),
];
await import("nimsum/nim-game.js");
console.log(loaded.map((entry) => typeof (entry.solve ?? entry.NimGame)).join(" "));
