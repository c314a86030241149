// tsc declares every export of every file. Published whole, those would drag the wasm glue's types, and
// the libraries that they need, into each user's project. So they are bundled down to what the entries reach.
import { copyFileSync, cpSync, rmSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { fromRoot, run } from "./run.js";

/**
 * What only the published entries can say.
 * @type {Record<string, string>}
 */
const FOOTERS = {
  index: `// Merges with the real one, and stands in for it in a project with neither the DOM's types nor Node's.
declare global {
    interface AbortSignal {}
}`,
  // In the sources this name is taken by the real class.
  element: `import "./element-react.js";
declare global {
    interface HTMLElementTagNameMap {
        "nim-game": NimGame;
    }
}`,
};

/** Writes the published declarations, once for each module system. */
export async function emitTypes() {
  const emitted = fromRoot("dist/declarations");
  run("tsc", ["-p", "tsconfig.types.json", "--outDir", emitted]);
  // tsc emits nothing for what is already a declaration.
  cpSync(fromRoot("js/generated"), join(emitted, "js/generated"), {
    recursive: true,
    filter: (path) => path.endsWith(".d.ts") || statSync(path).isDirectory(),
  });
  await bundleDeclarations(
    { index: join(emitted, "js/index.d.ts"), element: join(emitted, "www/types/element-api.d.ts") },
    fromRoot("dist/esm/types"),
  );
  // Bundling would lose its first comment, which must hold for that file alone.
  copyFileSync(fromRoot("www/element-react.d.ts"), fromRoot("dist/esm/types/element-react.d.ts"));
  cpSync(fromRoot("dist/esm/types"), fromRoot("dist/cjs/types"), { recursive: true });
  rmSync(emitted, { recursive: true });
}

/**
 * @param {Record<string, string>} input
 * @param {string} dir
 */
export async function bundleDeclarations(input, dir) {
  const bundle = await rollup({
    input,
    plugins: [dts()],
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    treeshake: { moduleSideEffects: false },
    onwarn(warning) {
      // Types may refer to each other. Anything else, such as a missing file, would publish an `any`.
      if (warning.code !== "CIRCULAR_DEPENDENCY") throw new Error(warning.message);
    },
  });
  const { output } = await bundle.write({
    dir,
    chunkFileNames: "shared.d.ts",
    minifyInternalExports: false,
    footer: ({ name }) => FOOTERS[name] ?? "",
  });
  await bundle.close();
  const own = output.map(({ fileName }) => fileName);
  const imports = output.flatMap((file) => (file.type === "chunk" ? file.imports : []));
  const foreign = imports.filter((name) => !own.includes(name));
  if (foreign.length > 0) throw new Error(`The published types must not need ${foreign.join(", ")}.`);
}
