// Type checks need the generated glue, and the size check needs the script.
import "./build.js";
import { run, stop } from "./run.js";
import { describeSize, sizes } from "./size.js";
import { cargoForWasm } from "./wasm-cargo.js";

const strictly = ["--", "-D", "warnings"];

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
cargoForWasm("clippy", strictly);
for (const features of ["whole", ""])
  cargoForWasm("clippy", ["--no-default-features", "--features", features, ...strictly]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", []);
for (const size of sizes()) if (size.bytes > size.limit) stop(`Too large: ${describeSize(size)}`);
