// Runs before any npm package is installed, so it imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, stop } from "./run.js";
import { WASM_TARGET } from "./wasm-cargo.js";

/** Installs whatever the build lacks. */
export function setUp() {
  installWasmTarget();
  installPackages(root);
}

/**
 * Installs a folder's locked packages, unless the locked versions are already there.
 * @param {string} folder
 */
export function installPackages(folder) {
  /** @param {string[]} path */
  const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = existsSync(join(folder, "package-lock.json")) ? readJson("package-lock.json").packages : {};
  const complete = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const path = `node_modules/${name}`;
    if (!existsSync(join(folder, path, "package.json"))) return false;
    return !locked[path] || locked[path].version === readJson(path, "package.json").version;
  });
  // Without --ignore-scripts, npm would run `prepare`, which is this build.
  if (!complete)
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder });
}

function installWasmTarget() {
  const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
    cwd: root,
    encoding: "utf8",
  });
  if (rustc.error) stop("Building nimsum needs Rust, and rustc is not on PATH. See https://rustup.rs.");
  if (existsSync(rustc.stdout.trim())) return;
  if (spawnSync("rustup", ["target", "add", WASM_TARGET], { cwd: root, stdio: "inherit" }).status !== 0) {
    stop(
      `Rust's ${WASM_TARGET} target is missing, and rustup could not add it.\n` +
        `Install it from where your Rust came; on conda-forge it is rust-std-${WASM_TARGET}.`,
    );
  }
}
