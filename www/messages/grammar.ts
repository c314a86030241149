import type { Whole } from "../../js/types.js";

/** "a, b and c", given the word before the last item and the mark between the others. */
export function list(items: readonly unknown[], last: string, comma = ", "): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(comma)}${last}${items.at(-1)}`;
}

/** "1 stone", "2 stones". */
export const count = (amount: Whole, noun: string) => `${amount} ${noun}${Number(amount) === 1 ? "" : "s"}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts a phrase that opens with a regular verb in the past: "changed pile 1", "pushed 2 stones". */
export const past = (phrase: string) => phrase.replace(/e? /, "ed ");
