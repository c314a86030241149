import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(root, ...parts);

/**
 * The package behind each tool. "typescript" is version 6, for the tools that need its parser.
 * @type {Record<string, string>}
 */
const TOOLS = {
  attw: "@arethetypeswrong/cli",
  biome: "@biomejs/biome",
  publint: "publint",
  tsc: "@typescript/native",
};

/**
 * What to spawn for a command. On Windows, npm and the tools in node_modules/.bin are batch files, which
 * need a shell and its quoting. So Node is given their scripts instead.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function commandLine(command, args) {
  if (command === "node") return [process.execPath, args];
  const script = command === "npm" ? npmScript() : toolScript(command);
  return script ? [process.execPath, [script, ...args]] : [command, args];
}

/** The npm that started this process, else the one that Windows keeps beside Node. */
function npmScript() {
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return [process.env.npm_execpath, besideNode].find(
    (path) => path?.endsWith("npm-cli.js") && existsSync(path),
  );
}

/** @param {string} command */
function toolScript(command) {
  if (!TOOLS[command]) return undefined;
  const folder = fromRoot("node_modules", TOOLS[command]);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}

/**
 * Where a program would be in a folder of PATH.
 * @param {string} folder
 * @param {string} program
 */
export const programIn = (folder, program) =>
  join(folder, process.platform === "win32" ? `${program}.exe` : program);

/**
 * The first of these programs that is on PATH, or in one of the other folders.
 * @param {string[]} programs
 * @param {string[]} [others]
 */
export function findOnPath(programs, others = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...others];
  return programs.flatMap((program) => folders.map((folder) => programIn(folder, program))).find(existsSync);
}

/**
 * Runs a program in the open. If it fails, this process ends too, as the program has said why.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function run(command, args, { cwd = root, env } = {}) {
  const { status, error } = spawnSync(...commandLine(command, args), { cwd, env, stdio: "inherit" });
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
