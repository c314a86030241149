import { createReadStream } from "node:fs";
import { LONGEST_TEXT } from "../input/arguments.js";
import { UsageError } from "./flags.js";

/** Reads a file, or standard input for "-". Reading stops just past the limit, which the solver then reports. */
export async function readText(path: string): Promise<string> {
  if (path === "-" && process.stdin.isTTY) process.stderr.write("Type the input, then press Ctrl+D.\n");
  let text = "";
  for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)).setEncoding("utf8")) {
    text += chunk;
    if (text.length > LONGEST_TEXT) break;
  }
  // Windows PowerShell's ">" writes UTF-16, which would otherwise be reported as a stray word.
  if (text.startsWith("\ufffd\ufffd") && text.includes("\0")) {
    throw new UsageError("The input is in UTF-16. Save it as UTF-8 or ASCII.");
  }
  return text;
}
