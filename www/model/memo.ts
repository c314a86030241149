/** Remembers one answer for as long as its keys stay the same, since a hover redraws everything. */
export class Memo<T> {
  #last: { keys: readonly unknown[]; value: T } | undefined;

  get(keys: readonly unknown[], compute: (before?: T) => T): T {
    const last = this.#last;
    if (last && keys.every((key, index) => key === last.keys[index])) return last.value;
    this.#last = { keys, value: compute(last?.value) };
    return this.#last.value;
  }
}
