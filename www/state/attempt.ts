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

/** A mistake in a rule, which may first show at a size that only a panel asks about. */
export const isMistakeInRule = (error: unknown) =>
  error instanceof NimError && error.field === "moves" && error.code === "invalid-input";

/** For extras that the widget can do without. If the question is refused the answer is null, and there may be a mistake to tell. */
export function attemptWithMistake<T>(question: () => T): [answer: T | null, mistake?: unknown] {
  try {
    return [question()];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return isMistakeInRule(error) ? [null, error] : [null];
  }
}

export const attempt = <T>(question: () => T): T | null => attemptWithMistake(question)[0];
