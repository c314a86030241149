import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { commandLine, fromRoot, programIn, root } from "../../tools/run.js";

/** What every consumer must print or show for Nim-k, k = 2, piles 3 5 10 15. */
export const WORKED_EXAMPLE = JSON.stringify({
  outcome: "win",
  move: [
    { pile: 2, to: [6] },
    { pile: 3, to: [7] },
  ],
  grundy: null,
});

const folders = process.env.PATH.split(delimiter);
const hasRust = (folder) => ["cargo", "rustc"].some((program) => existsSync(programIn(folder, program)));
const PATH_WITHOUT_RUST = folders.filter((folder) => !hasRust(folder)).join(delimiter);

// Windows may name the temporary folder in its short form, which Vite takes for another folder.
const temporary = realpathSync.native(tmpdir());

/** Holds this file's projects, away from the checkout so that nothing resolves to its node_modules. */
export const scratch = mkdtempSync(join(temporary, "nimsum-"));
// Windows cannot remove a file until the process that used it has gone.
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** Runs a program, with no Rust on PATH unless `env` says otherwise, and gives its output. */
export function runIn(cwd, command, args, env = { PATH: PATH_WITHOUT_RUST }) {
  try {
    return execFileSync(...commandLine(command, args), {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, ...env },
    }).trim();
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${error.stdout}\n${error.stderr}`);
  }
}

/** Links a folder of tests/consumers to a place in a project. On Windows only a junction needs no privilege. */
export function link(folder, place) {
  mkdirSync(dirname(place), { recursive: true });
  symlinkSync(fromRoot("tests/consumers", folder), place, "junction");
}

let packed;

export function tarball() {
  // The build is fresh. npm 10 runs `prepare` all the same, which is why Rust stays on PATH for this.
  const args = ["pack", "--ignore-scripts", "--pack-destination", scratch];
  packed ??= join(scratch, runIn(root, "npm", args, {}).split("\n").at(-1));
  return packed;
}

/** Writes files, given by their paths in `folder`. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The code blocks under a heading of docs/recipes.md, so that the tests run what the manual says. */
export function recipe(heading) {
  const sections = readFileSync(fromRoot("docs/recipes.md"), "utf8").split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/recipes.md has no section "${heading}"`);
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
}

/** Copies a folder of projects/ to a new place, and installs nimsum there as a user would. */
export function createProject(template, { source = tarball(), flags = [], env } = {}) {
  const folder = mkdtempSync(join(scratch, `${template}-`));
  cpSync(fromRoot("tests/consumers/projects", template), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  runIn(folder, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...flags, source], env);
  return folder;
}
