import { formats, judge } from "../api/contest.js";
import { readBudget, readFlags, UsageError } from "./flags.js";
import { readText } from "./input.js";

export async function judgeCommand(args: string[]): Promise<string> {
  const { flags, operands } = readFlags(args, ["budget"]);
  const [name, path = "-", extra] = operands;
  // Checked before reading, so that a typing slip does not leave the command waiting for input.
  const format = formats.find((id) => id === name);
  if (!format) {
    const problem = name === undefined ? "A format is missing." : `Unknown format "${name}".`;
    throw new UsageError(`${problem} The formats are ${formats.join(", ")}.`);
  }
  if (extra !== undefined) throw new UsageError(`judge reads one file, and "${extra}" is a second.`);
  const options = readBudget(flags.budget);
  const input = await readText(path);
  if (!/[^\s\p{Cc}]/u.test(input))
    throw new UsageError(
      `The input is empty. Name a file, or redirect one: nimsum judge ${format} < input.txt`,
    );
  return judge(format, input, options);
}
