import { describeRules } from "../api/games.js";
import { tabulate } from "../api/tabulate.js";
import { writeValues } from "../figures/values.js";
import { NimError } from "../index.js";
import { readCount } from "../input/arguments.js";
import { readNumber } from "../input/settings.js";
import { UsageError } from "./flags.js";
import { readFigureFlags } from "./rules.js";

const [MOST_LISTED, MOST_DRAWN] = [1e6, 2000];

function readLastSize(text: string, most: number): number {
  try {
    return readCount(readNumber(text, "size"), "size", most);
  } catch (error) {
    throw error instanceof NimError ? new NimError(error.reason, { ...error.params, name: "--upto" }) : error;
  }
}

export function valuesCommand(args: string[]): string {
  const { format, lang, options, rules, own = "30", operands } = readFigureFlags(args, "upto");
  if (operands.length > 0)
    throw new UsageError(
      `values takes no piles, so "${operands[0]}" is left over. Give the last size as --upto, and quote a set or a rule.`,
    );
  const upTo = readLastSize(own, format === "latex" || format === "svg" ? MOST_DRAWN : MOST_LISTED);
  const table = tabulate(rules, upTo, options.budget ?? 1);
  if (format !== "json") return writeValues(describeRules(rules), table, format, lang);
  // A range's period may pass 2^53, which most JSON readers would round.
  const exact = (_: string, member: unknown) =>
    typeof member !== "bigint" ? member : member > Number.MAX_SAFE_INTEGER ? `${member}` : Number(member);
  return `${JSON.stringify(table, exact)}\n`;
}
