import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(root, ...parts);

/**
 * Runs a program in the open. If it fails, this process ends too, as the program has said why.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function run(command, args, { cwd = root, env } = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  const { status, error } = spawnSync(command, args, { cwd, env, stdio: "inherit", shell });
  if (status !== 0) stop(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}
