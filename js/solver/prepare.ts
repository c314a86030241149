import { readFunction, reading, readOptions, wrongType } from "../input/arguments.js";
import { ask } from "../input/ask.js";
import { readSizes } from "../input/piles.js";
import { functionIn, readRules } from "../input/rules.js";
import type { Piles, PrepareOptions, Rules } from "../types/public.js";
import { fromPlatform, init } from "../wasm/engine.js";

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

/** Past this many evictions, other calls must be the cause, and only longer slices can help. */
const EVICTIONS_BY_PEERS = 3;

/** Those of every preparation so far. */
let slicesInAll = 0;

/** Ends when every turn that has been asked for has. */
let queue: Promise<unknown> = Promise.resolve();

/** Waits for the earlier turns, or for an abort. Gives the way to end this turn. */
async function takeTurn(signal: AbortSignal | undefined): Promise<() => void> {
  let end = () => {};
  const earlier = queue;
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  queue = earlier.then(() => ended);
  await new Promise((resolve) => {
    if (signal?.aborted) resolve(0);
    signal?.addEventListener?.("abort", resolve, { once: true });
    void earlier.then(resolve).then(() => signal?.removeEventListener?.("abort", resolve));
  });
  return end;
}

export async function prepare(rules: Rules, piles: Piles, options?: PrepareOptions): Promise<void> {
  const given = readOptions(options, ["signal", "onProgress"]);
  const signal = readSignal(given.signal);
  const report = given.onProgress === undefined ? undefined : readFunction(given.onProgress, "onProgress");
  const [open, sizes, isKept] = [readRules(rules), readSizes(piles, "piles"), !functionIn(rules)];
  await init();
  let [done, total, before, slice, evictions, slicesLeft] = [0, 1, 0, SLICE, 0, 0];
  let endTurn = () => {};
  const slicesAtStart = slicesInAll;
  try {
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      const made = ask(open, (game) =>
        isKept ? game.advance(sizes, before, slice) : void game.check(sizes),
      );
      if (!made) break;
      slicesInAll++;
      const isEvicted = made.from < before || made.to < made.from;
      evictions += Number(isEvicted);
      // A step that cannot be resumed, such as the scan for a move, needs a slice that holds all of it.
      const isStuck = made.to === made.from && !isEvicted;
      slice = isStuck ? 2 * slice : SLICE * 2 ** Math.max(0, evictions - EVICTIONS_BY_PEERS);
      [before, total, done] = [isEvicted ? 0 : made.to, made.total, Math.max(done, made.to)];
      report?.({ done: Math.min(done, total), total });
      // Work that does not all fit in memory evicts other work, so one that has lost its own waits for a turn.
      // The turn has room to fill the memory again, but is never endless: the next may well fit beside it.
      if (isEvicted) {
        const turn = Math.max(4 ** (evictions + 1), 2 * (slicesInAll - slicesAtStart));
        if (slicesLeft <= 0) endTurn = await takeTurn(signal);
        slicesLeft = turn;
      }
      if (--slicesLeft <= 0) endTurn();
      await nextTask();
    }
  } finally {
    endTurn();
  }
  report?.({ done: total, total });
}
