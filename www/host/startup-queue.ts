// Widgets begin in turns, so that a page with many is never blocked for long. One far below the window waits
// until it comes near, the page is idle or is printed, or a script reads its position.
import { nextTask } from "../store/work.js";

/** Past this, the page gets a task of its own before the next widget. */
const SLICE_MS = 10;
/** A page that is never idle still gets its widgets, and their events. */
const LONGEST_WAIT_MS = 250;

export interface Beginner {
  element: Element;
  /** Code is compiled as it first runs. For the first widget of a page, these run most of it, a task at a time. */
  rehearsal: (() => void)[];
  /** Solves and draws, before it returns. */
  begin(): void;
}

const queue = new Set<Beginner>();
let isRunning = false;
let isWarm = false;
let wake = () => {};

const isFar = ({ element }: Beginner) => element.getBoundingClientRect().top > 2 * innerHeight;

function beginAll(): void {
  for (const beginner of queue) beginner.begin();
  queue.clear();
}

/** Ends when the page is idle, or sooner if it scrolls or gains a widget. Safari has no idle callback. */
function untilIdle(): Promise<boolean> {
  const waiting = new AbortController();
  return new Promise<boolean>((resolve) => {
    const idle = () => resolve(true);
    if ("requestIdleCallback" in globalThis) requestIdleCallback(idle, { timeout: LONGEST_WAIT_MS });
    else setTimeout(idle, LONGEST_WAIT_MS / 5);
    addEventListener("scroll", () => resolve(false), { capture: true, signal: waiting.signal });
    wake = () => resolve(false);
  }).finally(() => waiting.abort());
}

/** Ends once what was drawn has been laid out. A frame that is out of sight may get no animation frames. */
function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

async function run(): Promise<void> {
  addEventListener("beforeprint", beginAll);
  for (const step of isWarm ? [] : ([...queue][0]?.rehearsal ?? [])) {
    if (document.hidden) break;
    await nextTask();
    step();
  }
  if (!isWarm && !document.hidden) await afterFrame();
  isWarm = true;
  let sliceStart = performance.now();
  while (queue.size > 0) {
    // Nobody is looking at a hidden page, and its timers are slow.
    if (document.hidden) return beginAll();
    const near = [...queue].find((beginner) => !isFar(beginner));
    const next = near ?? ((await untilIdle()) && [...queue][0]);
    if (!next) continue;
    if (!near) sliceStart = performance.now();
    queue.delete(next);
    next.begin();
    if (queue.size > 0 && performance.now() - sliceStart > SLICE_MS) {
      await afterFrame();
      sliceStart = performance.now();
    }
  }
}

export function joinStartupQueue(beginner: Beginner): void {
  queue.add(beginner);
  wake();
  if (isRunning) return;
  isRunning = true;
  void run().finally(() => {
    isRunning = false;
    // One that came as the last run ended, or was left by a failure in it.
    for (const left of queue) joinStartupQueue(left);
  });
}
