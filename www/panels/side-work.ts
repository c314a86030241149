import { nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Progress } from "../../js/api/types.js";
import { perform, type Task } from "../host/work.js";
import type { Messages } from "../languages/index.js";
import { workStatus } from "../view/widgets.js";

type Job<T> = Task<T> & { done(result: T): void; failed(error: unknown): void };

/** Long work for a panel, which the game does not wait for. A newer job supersedes the older. */
export class SideWork implements ReactiveController {
  #running: { abort: AbortController; again(): void; progress: Progress | null } | null = null;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get idle(): boolean {
    return !this.#running;
  }

  run<T>(job: Job<T>): void {
    this.drop();
    const running = {
      abort: new AbortController(),
      again: () => this.run(job),
      progress: null as Progress | null,
    };
    this.#running = running;
    void perform([job], running.abort.signal, {
      progress: (progress) => {
        running.progress = progress;
        this.#host.requestUpdate();
      },
      done: (results) => {
        this.drop();
        results.forEach(job.done);
      },
      failed: (error) => {
        this.drop();
        job.failed(error);
      },
    });
  }

  /** Forgets the job, running or cancelled. */
  drop(): void {
    if (!this.#running) return;
    this.#cancel();
    this.#running = null;
  }

  status(say: Messages) {
    if (!this.#running) return nothing;
    const { progress, again } = this.#running;
    return workStatus(say, progress, progress ? () => this.#cancel() : again);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  #cancel(): void {
    if (!this.#running) return;
    this.#running.abort.abort();
    this.#running.progress = null;
    this.#host.requestUpdate();
  }
}
