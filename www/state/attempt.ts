import { NimError } from "../../js/index.js";
import { isFromCaller } from "../../js/wasm/engine.js";

/** Whether the solver declined, or a page's own rule failed. Any other error is a fault in the widget. */
function isRefusal(error: unknown): boolean {
  if (isFromCaller(error)) return true;
  return (
    error instanceof NimError &&
    (["too-large", "unsupported"].includes(error.code) || error.field === "moves")
  );
}

/** For extras that the widget can do without. Null if the question is refused. */
export function attempt<T>(question: () => T): T | null {
  try {
    return question();
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
