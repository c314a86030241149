import { visible } from "../errors/nim-error.js";

/** The command was called wrongly, as opposed to being given a bad position. */
export class UsageError extends Error {
  constructor(message: string) {
    super(visible(message));
  }
}

/**
 * Splits arguments into flags and the rest. Node's `parseArgs` would take the pile -5 for a flag, and the
 * solver explains a negative pile better. A switch that is given no value reads as "true".
 */
export function readFlags<Name extends string>(args: string[], valued: Name[], switches: Name[] = []) {
  const flags: Partial<Record<Name, string>> = {};
  const operands: string[] = [];
  const known = [...valued, ...switches];
  const queue = args.values();
  for (const arg of queue) {
    if (arg === "--") operands.push(...queue);
    else if (!/^-[^\d.]/.test(arg)) operands.push(arg);
    else {
      const [spelling, inline] = arg.split(/=(.*)/s);
      const name = known.find((candidate) => `--${candidate}` === spelling);
      if (!name) {
        throw new UsageError(`Unknown flag ${spelling}. This command takes --${known.join(", --")}.`);
      }
      if (name in flags) throw new UsageError(`--${name} is given twice.`);
      const value = inline ?? (switches.includes(name) ? "true" : queue.next().value);
      if (value === undefined || value.startsWith("--")) throw new UsageError(`--${name} needs a value.`);
      flags[name] = value;
    }
  }
  return { flags, operands };
}

export function readBudget(text: string | undefined): { budget?: number } {
  if (text === undefined) return {};
  if (!(Number(text) > 0)) throw new UsageError(`--budget is "${text}", but must be a number above 0.`);
  return { budget: Number(text) };
}
