import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { fromRoot, run } from "./run.js";

const NOTICES = ["LICENSE", "THIRD-PARTY-NOTICES.txt"];

/**
 * Replaces a folder with the files of a release, made from dist/ as it is, and gives their names.
 * @param {string} folder
 */
export function writeRelease(folder) {
  const { name, version } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });

  copyFileSync(fromRoot("dist/nim-game.js"), join(folder, "nim-game.js"));
  for (const notice of NOTICES) copyFileSync(fromRoot(notice), join(folder, notice));
  for (const part of ["web", "site"])
    writeFileSync(join(folder, `${name}-${version}-${part}.zip`), zip(part));
  run("npm", ["pack", "--ignore-scripts", "--loglevel=warn", "--pack-destination", folder]);

  const names = readdirSync(folder).sort();
  const sums = names.map((file) => `${sha256(readFileSync(join(folder, file)))}  ${file}\n`);
  writeFileSync(join(folder, "SHA256SUMS"), sums.join(""));
  return [...names, "SHA256SUMS"];
}

/** @param {Buffer} bytes */
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/**
 * Zips a folder of dist/ under its own name, with the notices. Only names and contents decide the bytes.
 * @param {string} part
 */
function zip(part) {
  const source = fromRoot("dist", part);
  const built = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(source, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  /** @type {import("fflate").Zippable} */
  const entries = {};
  for (const path of built) entries[`${part}/${path}`] = readFileSync(join(source, path));
  for (const notice of NOTICES) entries[`${part}/${notice}`] = readFileSync(fromRoot(notice));
  // A zip holds local time, so a local date is written alike in every time zone.
  return zipSync(entries, { level: 9, mtime: new Date(2000, 0, 1) });
}
