import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromRoot, root } from "../../tools/run.js";
import { createProject, runIn, scratch, WORKED_EXAMPLE } from "./project.js";

/** A repository of the files as they are now, so that uncommitted changes are tested too. */
function snapshotRepository() {
  const repository = join(scratch, "repository");
  const files = runIn(root, "git", ["ls-files", "--cached", "--others", "--exclude-standard"]).split("\n");
  for (const file of files) if (existsSync(fromRoot(file))) cpSync(fromRoot(file), join(repository, file));
  const git = (...args) =>
    runIn(repository, "git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message", "Snapshot");
  return repository;
}

test("installing from a git URL builds the package", () => {
  const source = `git+${pathToFileURL(snapshotRepository())}`;
  // npm 12 needs the flag, and earlier versions accept it.
  const flags = ["--allow-git=root"];
  const project = createProject("node", { source, flags, env: { PATH: process.env.PATH } });
  assert.equal(runIn(project, "node", ["esm.js"]), WORKED_EXAMPLE);
  assert.ok(existsSync(join(project, "node_modules/nimsum/dist/site/embed.html")));
});
