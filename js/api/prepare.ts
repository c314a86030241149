import { readFunction, reading, readOptions, wrongType } from "../input/arguments.js";
import { readSizes } from "../input/piles.js";
import { readGame, readRules } from "../input/rules.js";
import { ask } from "../wasm/ask.js";
import { init } from "../wasm/engine.js";
import type { Piles, PrepareOptions, Rules } from "./types.js";

/** About a frame. */
const SLICE = 0.003;

/** A message, unlike a timer, is not slowed when nested or in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

function readSignal(signal: unknown): AbortSignal | undefined {
  const isSignal = reading("signal", () => typeof (signal as AbortSignal | null)?.aborted === "boolean");
  if (signal === undefined || isSignal) return signal as AbortSignal | undefined;
  throw wrongType("signal", signal, "an AbortSignal");
}

/**
 * Does the tabulating or searching that these piles need, in short slices. Later calls reuse the work,
 * except under custom rules, whose tables are never kept: those are only checked.
 */
export async function prepare(rules: Rules, piles: Piles, options?: PrepareOptions): Promise<void> {
  const given = readOptions(options, ["signal", "onProgress"]);
  const signal = readSignal(given.signal);
  const report = given.onProgress === undefined ? undefined : readFunction(given.onProgress, "onProgress");
  const [open, isKept, sizes] = [readRules(rules), readGame(rules) !== "custom", readSizes(piles, "piles")];
  await init();
  let [done, total, slice, before] = [0, 1, SLICE, 0n];
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    const [reached, most] = ask(open, (game) =>
      isKept ? game.advance(sizes, slice) : (game.check(sizes) ?? []),
    );
    if (reached === undefined) break;
    // A step that cannot be resumed, such as the scan for a move, needs a slice that holds all of it.
    slice = reached === before ? 2 * slice : SLICE;
    before = reached;
    total = Number(most);
    done = Math.max(done, Number(reached));
    report?.({ done: Math.min(done, total), total });
    await nextTask();
  }
  report?.({ done: total, total });
}
