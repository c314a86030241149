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

/** The same for a pure function: one answer for each living first argument, so widgets do not displace each other. */
export function remembered<Owner extends object, Rest extends unknown[], T>(
  compute: (owner: Owner, ...rest: Rest) => T,
): (owner: Owner, ...rest: Rest) => T {
  const memos = new WeakMap<Owner, Memo<T>>();
  return (owner, ...rest) => {
    const memo = memos.get(owner) ?? new Memo<T>();
    memos.set(owner, memo);
    return memo.get(rest, () => compute(owner, ...rest));
  };
}
