import { run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * The flags that cargo would take from an environment, split as cargo splits them.
 * @param {NodeJS.ProcessEnv} env
 */
export function rustFlagsIn({ CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS = "" }) {
  return (CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? RUSTFLAGS.split(/\s+/)).filter(Boolean);
}

/**
 * Runs cargo on the solver for wasm. Flags in the environment, even none, would replace those in
 * .cargo/config.toml. Passed as configuration, they are added to them.
 * @param {string} subcommand
 * @param {string[]} args
 */
export function cargoForWasm(subcommand, args) {
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(rustFlagsIn(process.env))}`;
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  run("cargo", [subcommand, "--config", flags, "-p", "nimsum", "--target", WASM_TARGET, ...args], { env });
}
