// The split build fetches its pieces when they are wanted. Work that needs an absent one throws, and is done
// again when it has come. In the other builds nothing is absent.

/** What the work in hand has asked for in vain. It is kept apart from the error, which a `catch` may drop. */
let lacked: Set<Piece> | undefined;

export class NotFetched extends Error {
  constructor() {
    super("Part of nimsum is not loaded yet. Call await nimsum.init() first.");
  }
}

export class Piece<T = unknown> {
  status: "absent" | "fetching" | "failed" | "here" = "absent";
  value: T | undefined;
  error: unknown;
  /** Each is called once, at the next change of status. */
  readonly watchers = new Set<() => void>();
  #tries = 0;
  #fetched: Promise<void> | undefined;
  readonly #load: (retry: string) => Promise<T>;

  /** Chromium remembers a failed import, so each later try is given a query of its own. */
  constructor(load: (retry: string) => Promise<T>) {
    this.#load = load;
  }

  /** Ends when the piece is here or has failed. */
  fetch(): Promise<void> {
    if (this.#fetched && this.status !== "failed") return this.#fetched;
    this.#fetched = this.#load(this.#tries++ ? `?retry=${this.#tries}` : "").then(
      (value) => this.#change({ status: "here", value }),
      (error) => this.#change({ status: "failed", error }),
    );
    this.#change({ status: "fetching" });
    return this.#fetched;
  }

  get(): T {
    need(this);
    return this.value as T;
  }

  #change(change: Partial<Piece<T>>): void {
    Object.assign(this, change);
    for (const watcher of this.watchers) queueMicrotask(watcher);
    this.watchers.clear();
  }
}

/** Asks for all at once, so that they travel together. One that has failed waits to be tried again. */
export function need(...pieces: Piece[]): void {
  const missing = pieces.filter((piece) => piece.status !== "here");
  for (const piece of missing) {
    lacked?.add(piece);
    if (piece.status === "absent") void piece.fetch();
  }
  if (missing.length > 0) throw new NotFetched();
}

/** Makes the reading of any member that an object lacks a need for the piece that has it. */
export function completedBy<T extends object>(piece: Piece<object>, object: T): T {
  // A promise looks for `then` in whatever it is given.
  const get = (_: object, name: PropertyKey) =>
    name === "then" ? undefined : Reflect.get(piece.get(), name);
  return Object.setPrototypeOf(object, new Proxy({}, { get }));
}

/** The result counts only if nothing was lacking. */
export function tryWithPieces<T>(work: () => T): [result: T | undefined, lacking: Piece[]] {
  const [outer, own] = [lacked, new Set<Piece>()];
  lacked = own;
  try {
    return [work(), [...own]];
  } catch (error) {
    if (own.size === 0) throw error;
    return [undefined, [...own]];
  } finally {
    lacked = outer;
  }
}
