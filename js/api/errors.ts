import { errorWords } from "../languages/index.js";
import { codeOf, type ErrorCode, type ErrorParams, type Reason } from "./reasons.js";

const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Spells out the characters that would not show in a message, as one of them may be the fault. */
export const visible = (text: string): string =>
  text.replace(
    INVISIBLE,
    (sign) => ESCAPES[sign] ?? `<U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`,
  );

/** Every refusal. The next call works as if nothing had happened. */
export class NimError extends Error {
  override readonly name = "NimError";
  readonly code: ErrorCode;
  /** The argument at fault, such as `piles[2]` or `k`; empty if no one argument is. */
  readonly field: string;
  /** Finer than `code`. With `params`, it is enough to say the same in another language. */
  readonly reason: Reason;
  readonly params: ErrorParams;

  constructor(reason: Reason, facts: Partial<ErrorParams> = {}, options?: { cause?: unknown }) {
    const params = { name: "", item: 0, value: "", limit: "", expected: "", line: 0, ...facts };
    params.value = visible(`${params.value}`);
    if (params.clause) params.clause = visible(params.clause.replace(/\s+/g, " "));
    super(errorWords(reason, params), options);
    this.code = codeOf(reason);
    this.field = params.item ? `${params.name}[${params.item - 1}]` : params.name;
    this.reason = reason;
    this.params = params;
  }
}
