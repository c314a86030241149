// Type checks need the generated glue, and the size check needs the script.
import "./build.js";
import { run, stop } from "./run.js";
import { describeScriptSize, SCRIPT_LIMIT, scriptSize } from "./size.js";

const wasm = ["-p", "nimsum", "--target", "wasm32-unknown-unknown"];

run("cargo", ["fmt", "--all", "--check"]);
for (const scope of [["--workspace", "--all-targets"], wasm, [...wasm, "--no-default-features"]]) {
  run("cargo", ["clippy", ...scope, "--", "-D", "warnings"]);
}
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
if (scriptSize() > SCRIPT_LIMIT) stop(`Too large: ${describeScriptSize()}`);
