import type { Explanation } from "../api/types.js";
import { explain, parsePiles, render } from "../index.js";
import { UsageError } from "./flags.js";
import { readText } from "./input.js";
import { readFigureFlags } from "./rules.js";
import { warnOfPiles, warnOfUnquotedSet } from "./warnings.js";

/** If one size is past 2^53, all are written as strings, since most JSON readers would round them. */
function toJson(explanation: Explanation<bigint>): string {
  let allSafe = true;
  const withNumbers = JSON.stringify(explanation, (_, member) => {
    if (typeof member !== "bigint") return member;
    allSafe &&= member <= Number.MAX_SAFE_INTEGER;
    return Number(member);
  });
  const asString = (_: string, member: unknown) => (typeof member === "bigint" ? `${member}` : member);
  return `${allSafe ? withNumbers : JSON.stringify(explanation, asString)}\n`;
}

export async function solveCommand(args: string[]): Promise<string> {
  const { format, lang, options, rules, own: pilesFlag, operands } = readFigureFlags(args, "piles");
  if (pilesFlag !== undefined && operands.length > 0) {
    throw new UsageError(`The piles are given by --piles, so "${operands[0]}" is left over. Quote the list.`);
  }
  warnOfUnquotedSet(args);
  const typed = pilesFlag ?? (operands.length > 0 ? operands.join(" ") : "-");
  const text = typed === "-" ? await readText("-") : typed;
  const piles = parsePiles(text);
  warnOfPiles(text);
  // As bigints, a result can never be refused for passing 2^53.
  const exact = BigUint64Array.from(piles, BigInt);
  return format === "json"
    ? toJson(explain(rules, exact, options))
    : render(rules, exact, { format, lang, ...options });
}
