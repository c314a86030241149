// The solver in the widget's script. Deflated wasm can only be unpacked asynchronously.
import { base64, bind } from "../generated/small.js";
import { decodeBase64 } from "./base64.js";
import type { Source } from "./engine.js";

export const deflatedSolver: Source = {
  bind,
  async compile() {
    // Decoding gets a task of its own, apart from the one that runs the script.
    await new Promise((resolve) => setTimeout(resolve));
    const inflated = new Response(decodeBase64(base64)).body?.pipeThrough(
      new DecompressionStream("deflate-raw"),
    );
    return WebAssembly.compile(await new Response(inflated).arrayBuffer());
  },
};
