// The package's solver.
import { base64, bind } from "../generated/full.js";
import { decodeBase64 } from "./base64.js";
import type { Source } from "./engine.js";

export const inlineSolver: Source = {
  bind,
  compile: () => WebAssembly.compile(decodeBase64(base64)),
  compileNow: () => new WebAssembly.Module(decodeBase64(base64)),
};
