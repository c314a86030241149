// Spells a state as text, so that equal states can be told to be one.
import { NimError } from "../errors/nim-error.js";

/** V8 hashes a bigint by its last 64 bits alone, so a larger one is looked up as text. */
export const isOwnKey = (value: unknown): boolean =>
  typeof value === "bigint"
    ? BigInt.asIntN(64, value) === value
    : value === null || (typeof value !== "object" && typeof value !== "function" && !Number.isNaN(value));

/** Of any realm. What a class or a Map holds may be hidden from us. */
export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  const isBare =
    prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
  return isBare && Object.getOwnPropertySymbols(value).length === 0;
}

function spellList(items: ArrayLike<unknown>, longest: number): string {
  let text = "[";
  for (let place = 0; place < items.length && text.length <= longest; place++)
    text += `${place ? "," : ""}${spellState(items[place], longest - text.length)}`;
  return `${text}]`;
}

/** Stops early once past `longest`, as a state that shares its parts may spell without end. */
export function spellState(value: unknown, longest: number): string {
  // Nearly always a slip in `moves`, after which every test fails and the state would pass for an end.
  if (Number.isNaN(value)) throw new NimError("needs-key", { name: "key", value: "NaN" });
  if (typeof value === "number" || typeof value === "boolean" || value == null) return `${value}`;
  if (Array.isArray(value)) return spellList(value, longest);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return isOwnKey(value) ? `${value}n` : `0x${value.toString(16)}n`;
  if (typeof value === "object" && isPlain(value)) {
    let text = "";
    for (const name of Object.keys(value).sort()) {
      if (text.length > longest) break;
      const member = spellState((value as Record<string, unknown>)[name], longest - text.length);
      text += `${text ? "," : ""}${/^\w+$/.test(name) ? name : JSON.stringify(name)}:${member}`;
    }
    return `{${text}}`;
  }
  const kind = typeof value === "object" ? value.constructor?.name || "object" : typeof value;
  if (ArrayBuffer.isView(value) && "length" in value) return kind + spellList(value as Uint8Array, longest);
  throw new NimError("needs-key", { name: "key", value: kind });
}
