import { createHash } from "node:crypto";

/**
 * The same numbers, from 1 to `max`, on every run.
 * @param {number} count
 * @param {number} max
 */
export function numbers(count, max, seed = 1) {
  let state = seed;
  const list = [];
  while (list.length < count) {
    state = (state * 48271) % 2147483647;
    list.push(1 + (state % max));
  }
  return list;
}

/**
 * A hundred members up to `max`, ascending.
 * @param {number} max
 */
export function hundredMembers(max, seed = 1) {
  return [...new Set(numbers(400, max, seed))].slice(0, 100).sort((a, b) => a - b);
}

/** @param {Uint32Array} values */
export const digest = (values) => createHash("sha256").update(values).digest("hex");
