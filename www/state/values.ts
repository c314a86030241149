// The table of values from 0.
import { blamedOn, NimError } from "../../js/errors/nim-error.js";
import { readCount } from "../../js/input/arguments.js";
import { readNumber } from "../../js/input/settings.js";

/** Every cell is a button, and laying out more would hold the page up. */
const MOST_SHOWN = 1000;

/** The last size, or what is wrong with its text. Neither if there is no text. */
export function readUpTo(text: string | undefined): { upTo: number | null; fault: unknown } {
  try {
    return {
      upTo: text?.trim() ? readCount(readNumber(text, "size"), "size", MOST_SHOWN) : null,
      fault: null,
    };
  } catch (error) {
    if (!(error instanceof NimError)) throw error;
    return { upTo: null, fault: blamedOn("upto", error) };
  }
}
