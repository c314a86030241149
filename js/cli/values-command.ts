import { mostValuesIn } from "../api/render.js";
import { blamedOn } from "../errors/nim-error.js";
import { USUAL_LAST_SIZE, writeValues } from "../figures/values.js";
import { readCount } from "../input/arguments.js";
import { readNumber } from "../input/settings.js";
import { figureWords } from "../languages/index.js";
import { describeRules } from "../solver/describe.js";
import { tabulate } from "../solver/tabulate.js";
import { UsageError } from "./flags.js";
import { readFigureFlags } from "./rules.js";

export function readLastSize(text: string | undefined, format: string): number {
  try {
    return readCount(
      text === undefined ? USUAL_LAST_SIZE : readNumber(text, "size"),
      "size",
      mostValuesIn(format),
    );
  } catch (error) {
    throw blamedOn("--upto", error);
  }
}

export function valuesCommand(args: string[]): string {
  const { format, lang, options, rules, own, operands } = readFigureFlags(args, ["upto"]);
  if (operands.length > 0)
    throw new UsageError(
      `values takes no piles, so "${operands[0]}" is left over. Give the last size as --upto, and quote a set or a rule.`,
    );
  const upTo = readLastSize(own.upto, format);
  const table = tabulate(rules, upTo, options.budget ?? 1);
  if (format !== "json") return writeValues(describeRules(rules), table, format, figureWords[lang]);
  const { rows, period, unprovedPeriod: seen } = table;
  const unprovedPeriod = seen && { preperiod: seen.preperiod, period: seen.period };
  // A range's period may pass 2^53, which most JSON readers would round.
  const exact = (_: string, member: unknown) =>
    typeof member !== "bigint" ? member : member > Number.MAX_SAFE_INTEGER ? `${member}` : Number(member);
  return `${JSON.stringify({ rows, period, unprovedPeriod }, exact)}\n`;
}
