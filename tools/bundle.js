import { chmodSync, copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { emitTypes } from "./emit-types.js";
import { minifyTemplates } from "./minify-templates.js";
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
  await Promise.all([bundleModules(), bundleCommonJs(), bundleScript()]);
  await bundleSite();
  await emitTypes();
}

/** The entries share chunks, so that the API and the element share one wasm instance. */
async function bundleModules() {
  await build({
    ...shared,
    entryPoints: { index: "js/index.ts", element: "www/element.ts", cli: "js/cli/main.ts" },
    outdir: "dist/esm",
    format: "esm",
    splitting: true,
    external: ["lit", "node:*"],
  });
  chmodSync(fromRoot("dist/esm/cli.js"), 0o755);
}

/** Lit has no CommonJS build to require, so this element carries its own copy. */
async function bundleCommonJs() {
  await build({
    ...shared,
    entryPoints: { index: "js/index.ts", element: "www/element.ts" },
    outdir: "dist/cjs",
    format: "cjs",
    platform: "node",
  });
  writeFileSync(fromRoot("dist/cjs/package.json"), '{ "type": "commonjs" }\n');
}

/** @type {import("esbuild").Plugin} */
const smallWasm = {
  name: "small-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/source\.js$/ }, () => ({
      path: fromRoot("js/wasm/source-small.ts"),
    }));
  },
};

function bundleScript() {
  return build({
    ...shared,
    entryPoints: ["www/script.ts"],
    outfile: "dist/nim-game.js",
    format: "esm",
    minify: true,
    legalComments: "none",
    plugins: [smallWasm, minifyTemplates],
    // The byte-order mark keeps Lit's templates intact in a page of any encoding. The guard comes before
    // all other code, because Lit throws when it makes its Trusted Types policy a second time.
    banner: {
      js:
        `\ufeff/*! nimsum ${version}, MIT. Includes Lit, BSD-3-Clause, Copyright 2017 Google LLC. */\n` +
        '(()=>{"use strict";if(typeof customElements=="undefined"||customElements.get("nim-game"))return;',
    },
    footer: { js: "})();" },
  });
}

async function bundleSite() {
  cpSync(fromRoot("www/site"), fromRoot("dist/site"), {
    recursive: true,
    filter: (path) => !path.endsWith(".ts"),
  });
  copyFileSync(fromRoot("dist/nim-game.js"), fromRoot("dist/site/nim-game.js"));
  // Classic scripts, since browsers refuse modules on file:// and in a sandboxed frame.
  await build({
    ...shared,
    entryPoints: ["www/site/page.ts", "www/site/embed.ts"],
    outdir: "dist/site",
    format: "iife",
    minify: true,
  });
}
