import { GAMES } from "../generated/games.js";
import { readFunction, reading, readOptions, wrongType } from "../input/arguments.js";
import { readSizes } from "../input/piles.js";
import { readGame, readRules } from "../input/rules.js";
import { ask } from "../wasm/ask.js";
import { fromPlatform, init } from "../wasm/engine.js";
import type { Piles, PrepareOptions, Rules } from "./types.js";

/** About a frame. */
const SLICE = 0.003;

/** A message, unlike a timer, is not slowed when nested or in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = fromPlatform(() => new MessageChannel());
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

function readSignal(signal: unknown): AbortSignal | undefined {
  const isSignal = reading("signal", () => typeof (signal as AbortSignal | null)?.aborted === "boolean");
  if (signal === undefined || isSignal) return signal as AbortSignal | undefined;
  throw wrongType("signal", signal, "an AbortSignal");
}

/** Ends when every preparation that has queued has. */
let queue: Promise<unknown> = Promise.resolve();

/** Waits for the preparations that queued earlier, or for an abort. Later ones wait for `work`. */
function inTurn(work: Promise<void>, signal: AbortSignal | undefined): Promise<unknown> {
  const earlier = queue;
  queue = earlier.then(() => work);
  return new Promise((resolve) => {
    signal?.addEventListener?.("abort", resolve, { once: true });
    void earlier.then(resolve).then(() => signal?.removeEventListener?.("abort", resolve));
  });
}

/**
 * Does the tabulating or searching that these piles need, in short slices. Later calls reuse the work,
 * except under custom rules, whose tables are never kept: those are only checked.
 */
export async function prepare(rules: Rules, piles: Piles, options?: PrepareOptions): Promise<void> {
  const given = readOptions(options, ["signal", "onProgress"]);
  const signal = readSignal(given.signal);
  const report = given.onProgress === undefined ? undefined : readFunction(given.onProgress, "onProgress");
  const [open, sizes] = [readRules(rules), readSizes(piles, "piles")];
  const isKept = !GAMES[readGame(rules)].settings.some(({ name }) => name === "moves");
  await init();
  let [done, total, before, slice, least] = [0, 1, 0, SLICE, SLICE];
  let leaveQueue: (() => void) | undefined;
  try {
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      const made = ask(open, (game) => (isKept ? game.advance(sizes, slice) : void game.check(sizes)));
      if (!made) break;
      // Tables that do not all fit in the cache evict each other. One that has lost its work goes on in
      // turn; and if other calls still evict it, in ever longer slices.
      const isEvicted = made.from < before;
      if (isEvicted && leaveQueue) least *= 2;
      // A step that cannot be resumed, such as the scan for a move, needs a slice that holds all of it.
      slice = made.to === made.from ? 2 * slice : least;
      [before, total, done] = [made.to, made.total, Math.max(done, made.to)];
      report?.({ done: Math.min(done, total), total });
      if (isEvicted && !leaveQueue && !signal?.aborted) {
        await inTurn(
          new Promise((resolve) => {
            leaveQueue = resolve;
          }),
          signal,
        );
        before = 0;
      }
      await nextTask();
    }
  } finally {
    leaveQueue?.();
  }
  report?.({ done: total, total });
}
