// Type checks need the generated glue, and the size check needs the script.
import "./build.js";
import { run, stop } from "./run.js";
import { describeScriptSize, SCRIPT_LIMIT, scriptSize } from "./size.js";
import { cargoForWasm } from "./wasm-cargo.js";

const strictly = ["--", "-D", "warnings"];

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
cargoForWasm("clippy", strictly);
cargoForWasm("clippy", ["--no-default-features", ...strictly]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", []);
if (scriptSize() > SCRIPT_LIMIT) stop(`Too large: ${describeScriptSize()}`);
