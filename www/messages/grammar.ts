import type { Whole } from "../../js/api/types.js";

export { list } from "../../js/figures/words.js";

/** "1 stone", "2 stones". */
export const count = (amount: Whole, noun: string) => `${amount} ${noun}${Number(amount) === 1 ? "" : "s"}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts a phrase that opens with a regular verb in the past: "changed pile 1", "pushed 2 stones". */
export const past = (phrase: string) => phrase.replace(/e? /, "ed ");
