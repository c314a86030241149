// Runs the built command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fromRoot } from "../../../tools/run.js";

const manifest = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
export const { version } = manifest;
export const program = fromRoot(manifest.bin.nimsum);

/** `line` is the arguments, as a list or with spaces between them. */
export function nimsum(line, input = "") {
  const args = Array.isArray(line) ? line : line.split(" ").filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
