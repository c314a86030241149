import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fromRoot } from "./run.js";

/** @param {string} path */
const gzipped = (path) => gzipSync(readFileSync(fromRoot(path)), { level: 9 }).length;

/**
 * The files of the split build that a live Nim-k table needs. tests/browser/split.test.js holds the widget to them.
 * @param {string} lang
 */
export const firstFiles = (lang) =>
  readdirSync(fromRoot("dist/web")).filter((name) =>
    new RegExp(`^(nim-game|(core|${lang})-[\\w-]{8})\\.`).test(name),
  );

/** @param {string} lang */
const firstTable = (lang) => firstFiles(lang).reduce((total, name) => total + gzipped(`dist/web/${name}`), 0);

/** In gzipped bytes. Each limit is a few per cent above the true size, so that another compiler passes, but growth is a decision. */
export const sizes = () => [
  { name: "dist/nim-game.js", bytes: gzipped("dist/nim-game.js"), limit: 266_000 },
  { name: "A first table from dist/web, in English,", bytes: firstTable("en"), limit: 106_000 },
  { name: "A first table from dist/web, in Chinese,", bytes: firstTable("zh"), limit: 106_000 },
];

/** @param {ReturnType<typeof sizes>[number]} size */
export const describeSize = ({ name, bytes, limit }) =>
  `${name} is ${(bytes / 1000).toFixed(1)} kB gzipped (limit ${limit / 1000} kB)`;
