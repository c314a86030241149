import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { bundleSite } from "./bundle-site.js";
import { bundleScript, bundleSplit } from "./bundle-widget.js";
import { emitTypes } from "./emit-types.js";
import { fromRoot, root } from "./run.js";

const { version } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  logLevel: "warning",
  define: { PACKAGE_VERSION: JSON.stringify(version) },
};

/** Writes all of dist/ from the sources and the generated wasm glue. */
export async function bundle() {
  rmSync(fromRoot("dist"), { recursive: true, force: true });
  await Promise.all([bundleModules(), bundleCommonJs(), bundleScript(version)]);
  await bundleSplit(version);
  await bundleSite(shared);
  await emitTypes();
}

/** The entries share chunks, so that the API and the element share one wasm instance. */
async function bundleModules() {
  await build({
    ...shared,
    entryPoints: { index: "js/index.ts", element: "www/element.ts", cli: "js/cli.ts" },
    outdir: "dist/esm",
    format: "esm",
    splitting: true,
    external: ["lit", "node:*"],
  });
  chmodSync(fromRoot("dist/esm/cli.js"), 0o755);
}

/**
 * Lit has no CommonJS build to require, so it is bundled. esbuild shares chunks only between modules, so the
 * entries are split first, and each file is then converted.
 */
async function bundleCommonJs() {
  const outdir = "dist/cjs";
  const { outputFiles } = await build({
    ...shared,
    entryPoints: { index: "js/index.ts", element: "www/element.ts" },
    outdir,
    format: "esm",
    splitting: true,
    platform: "node",
    write: false,
  });
  mkdirSync(fromRoot(outdir), { recursive: true });
  for (const { path, text } of outputFiles)
    writeFileSync(
      path,
      (await transform(text, { format: "cjs", platform: "node", target: shared.target })).code,
    );
  writeFileSync(fromRoot("dist/cjs/package.json"), '{ "type": "commonjs" }\n');
}
