#!/usr/bin/env node
import "./index.js";
import { UsageError } from "./cli/flags.js";
import { help } from "./cli/help.js";
import { judgeCommand } from "./cli/judge-command.js";
import { solveCommand } from "./cli/solve-command.js";
import { valuesCommand } from "./cli/values-command.js";
import { NimError } from "./errors/nim-error.js";

/** Put in by the bundler. */
declare const PACKAGE_VERSION: string;

async function answer(args: string[]): Promise<string> {
  const [command, ...rest] = args;
  if (command === "help" || args.includes("--help") || args.includes("-h")) return help();
  if (args.includes("--version") || command === "-v") return `${PACKAGE_VERSION}\n`;
  if (command === "solve") return solveCommand(rest);
  if (command === "values") return valuesCommand(rest);
  if (command === "judge") return judgeCommand(rest);
  const problem = command === undefined ? "A command is missing." : `Unknown command "${command}".`;
  throw new UsageError(`${problem} The commands are solve, values and judge.`);
}

function fail(message: string, status: number) {
  process.stderr.write(`nimsum: ${message}\n`);
  process.exitCode = status;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error.message, 1);
});

const args = process.argv.slice(2);
const lessWork = args[0] === "values" ? "a smaller --upto" : "smaller piles";

answer(args).then(
  (output) => process.stdout.write(output),
  (error: unknown) => {
    if (error instanceof UsageError) fail(`${error.message}\nTry nimsum --help.`, 2);
    else if (error instanceof NimError && error.reason === "budget")
      fail(
        `This takes more work than the budget allows. Try ${lessWork}; a larger --budget goes further, but may not be enough.`,
        1,
      );
    else if (error instanceof NimError || (error instanceof Error && "syscall" in error))
      fail(error.message, 1);
    else throw error;
  },
);
