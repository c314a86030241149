import { base64 } from "../generated/full.js";
import { decodeBase64 } from "./base64.js";

export { bind } from "../generated/full.js";

export function compileNow(): WebAssembly.Module | undefined {
  return new WebAssembly.Module(decodeBase64(base64));
}

export function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decodeBase64(base64));
}
