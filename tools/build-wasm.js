import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { emitGames } from "./emit-games.js";
import { fromRoot, run } from "./run.js";
import { cargoForWasm, rustFlagsIn, WASM_TARGET } from "./wasm-cargo.js";
import { wrapGlue } from "./wrap-glue.js";

const INPUTS = [
  "src",
  ".cargo",
  "tools/bindgen",
  "tools/blank-locations.js",
  "tools/build-wasm.js",
  "tools/emit-games.js",
  "tools/optimise-wasm.js",
  "tools/wasm-cargo.js",
  "tools/wrap-glue.js",
  "Cargo.toml",
  "Cargo.lock",
];
const STAMP = fromRoot("js/generated/stamp");

/** Writes js/generated: the package's wasm, tuned for speed; the widget's, tuned for size; and that with only the basic games. */
export async function buildWasm() {
  const stamp = hashInputs();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  const full = await compile("release", "contest", ["panics"]);
  const small = await compile("widget", "whole", ["panics", "formatting", "closures"]);
  const basic = await compile("widget", "", ["panics", "formatting", "closures"]);
  rmSync(fromRoot("js/generated"), { recursive: true, force: true });
  mkdirSync(fromRoot("js/generated"));
  writeModule("full", full, full.wasm);
  writeModule("small", small, await deflate(small.wasm));
  writeModule("basic", basic);
  writeFileSync(fromRoot("js/generated/exports.d.ts"), full.types);
  emitGames(await readCatalogue(full.wasm, stamp));
  writeFileSync(STAMP, stamp);
}

/**
 * Zopfli writes ordinary deflate, about 5% smaller than zlib's best.
 * @param {Buffer} wasm
 */
async function deflate(wasm) {
  const { deflateAsync } = (await import("@gfx/zopfli")).default;
  return Buffer.from(await deflateAsync(wasm, { numiterations: 3 }));
}

function hashInputs() {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (!statSync(fromRoot(path)).isDirectory()) hash.update(path).update(readFileSync(fromRoot(path)));
    else for (const name of readdirSync(fromRoot(path)).sort()) add(`${path}/${name}`);
  };
  INPUTS.forEach(add);
  const { env } = process;
  hash.update(JSON.stringify([rustFlagsIn(env), env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS]));
  return hash.digest("hex");
}

/**
 * @param {string} profile
 * @param {string} features
 * @param {Parameters<typeof import("./optimise-wasm.js").optimise>[2]} unneeded
 */
async function compile(profile, features, unneeded) {
  const cargo = ["--locked", "--target-dir", fromRoot("target")];
  const folder = fromRoot(`target/bound/${profile}`);
  cargoForWasm("build", [...cargo, "--profile", profile, "--no-default-features", "--features", features]);
  run("cargo", [
    "run",
    ...cargo,
    "-q",
    "-p",
    "bindgen",
    fromRoot(`target/${WASM_TARGET}/${profile}/nimsum.wasm`),
    folder,
  ]);
  // Loading binaryen takes a while, so a cached build never does.
  const { optimise } = await import("./optimise-wasm.js");
  return {
    wasm: optimise(readFileSync(`${folder}/nimsum_bg.wasm`), profile !== "release", unneeded),
    glue: readFileSync(`${folder}/nimsum.js`, "utf8"),
    types: readFileSync(`${folder}/nimsum.d.ts`, "utf8"),
  };
}

/**
 * @param {string} name
 * @param {{ glue: string, wasm: Buffer }} build
 * @param {Buffer} [inlined] What a script carries in place of the file.
 */
function writeModule(name, { glue, wasm }, inlined) {
  writeFileSync(fromRoot(`js/generated/${name}.wasm`), wasm);
  writeFileSync(
    fromRoot(`js/generated/${name}.js`),
    `export const base64 = "${inlined?.toString("base64") ?? ""}";
export ${wrapGlue(glue)}
`,
  );
  writeFileSync(
    fromRoot(`js/generated/${name}.d.ts`),
    `export const base64: string;
export function bind(module: WebAssembly.Module): {
  imports: WebAssembly.Imports;
  attach(instance: WebAssembly.Instance): typeof import("./exports.js") & { memory: WebAssembly.Memory };
};
`,
  );
}

/**
 * @param {Buffer} wasm
 * @param {string} stamp
 */
async function readCatalogue(wasm, stamp) {
  const { bind } = await import(`${pathToFileURL(fromRoot("js/generated/full.js"))}?${stamp}`);
  const module = new WebAssembly.Module(new Uint8Array(wasm));
  const { imports, attach } = bind(module);
  return attach(new WebAssembly.Instance(module, imports)).catalogue();
}
