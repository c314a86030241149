// Reads a move that a caller gives.

import { packLists } from "../wasm/wire.js";
import { LARGEST_PILE, reading, readWhole, shorten, show, wrongType } from "./arguments.js";
import { MOST_PILES } from "./piles.js";

export interface GivenMove {
  /** No changes at all, which no rules allow, if it holds a number that no pile could be. */
  words: BigUint64Array;
  /** Its start, for a message. */
  shown: string;
}

function isPile(size: number | bigint): boolean {
  return size >= 0 && size <= LARGEST_PILE && (typeof size === "bigint" || Number.isInteger(size));
}

export function readMove(move: unknown): GivenMove {
  const refuse = (found: unknown) =>
    wrongType("move", found, "a list of changes such as [{ pile: 0, to: [2] }]");
  return reading("move", () => {
    if (!Array.isArray(move)) throw refuse(move);
    const lists: bigint[][] = [];
    let [shown, possible, numbers] = ["", true, 0];
    for (const change of move) {
      const { pile, to } = change ?? {};
      if (typeof pile !== "number" || !Array.isArray(to)) throw refuse(change);
      numbers += 1 + to.length;
      if (numbers > 2 * MOST_PILES) return { words: packLists([]), shown: "[…]" };
      const list = [pile];
      for (const size of to) {
        if (typeof size !== "number" && typeof size !== "bigint") throw refuse(size);
        list.push(size as number);
      }
      if (lists.length < 4)
        shown += `, pile ${pile + 1} → ${list.slice(1, 9).map(show).join(" and ") || "nothing"}`;
      possible &&= list.every(isPile);
      lists.push(possible ? list.map((size) => readWhole(size, "move")) : []);
    }
    return { words: packLists(possible ? lists : []), shown: `“${shorten(shown.slice(2))}”` };
  });
}
