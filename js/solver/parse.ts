import { readText } from "../input/arguments.js";
import { call } from "../wasm/engine.js";
import { plainSizes } from "../wasm/wire.js";

/** Reads piles as people type and paste them: numbers, or bigints if any is too large for a number. */
export function parsePiles(text: string): number[] | bigint[] {
  const bytes = readText(text, "piles");
  return plainSizes(call((wasm) => wasm.parsePiles(bytes), bytes.length));
}
