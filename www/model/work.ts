import type { ReactiveController, ReactiveControllerHost } from "lit";
import { NimError, prepare } from "../../js/index.js";
import type { Progress } from "../../js/types.js";
import { FRAME, PAUSE, type Position } from "./analysis.js";

export interface Job<T> {
  /** What to prepare if a frame's budget is not enough. */
  needs: Position;
  compute(budget: number): T;
  done(result: T): void;
  failed(error: unknown): void;
}

/** Runs one job at a time without blocking the page. A newer job supersedes the older. */
export class Work implements ReactiveController {
  /** Set while a long job runs. */
  progress: Progress | null = null;
  /** Set while a job is cancelled; calling it takes the job up again. */
  resume: (() => void) | null = null;
  #running: { abort: AbortController; again: () => void } | null = null;
  #interrupted = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get idle(): boolean {
    return !this.progress && !this.resume;
  }

  run<T>(job: Job<T>): void {
    this.drop();
    let result: T;
    try {
      result = job.compute(FRAME);
    } catch (error) {
      if (error instanceof NimError && error.reason === "budget") void this.runSlowly(job);
      else job.failed(error);
      return;
    }
    job.done(result);
  }

  async runSlowly<T>(job: Job<T>): Promise<void> {
    this.drop();
    const abort = new AbortController();
    const { signal } = abort;
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      this.progress = progress;
      this.#host.requestUpdate();
    };
    this.#running = { abort, again: () => void this.runSlowly(job) };
    onProgress({ done: 0, total: 1 });
    try {
      // The keystroke has had its frame: let it be painted first.
      await new Promise((resolve) => setTimeout(resolve));
      await prepare(job.needs.rules, job.needs.piles, { signal, onProgress });
      if (signal.aborted) return;
      const result = job.compute(PAUSE);
      this.drop();
      job.done(result);
    } catch (error) {
      if (signal.aborted) return;
      this.drop();
      job.failed(error);
    }
  }

  cancel(): void {
    const again = this.#running?.again ?? null;
    this.drop();
    this.resume = again;
  }

  /** Forgets the job, running or cancelled. */
  drop(): void {
    if (this.idle) return;
    this.#running?.abort.abort();
    this.#running = this.progress = this.resume = null;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#interrupted = this.#running !== null;
    if (this.#interrupted) this.cancel();
  }

  hostConnected(): void {
    if (this.#interrupted) this.resume?.();
  }
}
