// Stands in for source.ts in the split build: a core solver, and the whole one once it is wanted.
import { bind as bindCore } from "../generated/core.js";
import { completedBy, Piece } from "../pieces.js";
import { restart } from "./engine.js";

type Bind = typeof bindCore;

/** From the build. */
declare const FILES: Record<"core" | "whole" | "script", { name: string; integrity: string }>;

/** The digest also catches a host that answers for a missing file with its front page. */
export async function fetchFile(file: keyof typeof FILES): Promise<Response> {
  const { name, integrity } = FILES[file];
  return fetch(new URL(name, import.meta.url), { integrity });
}

const bytesOf = async (file: keyof typeof FILES) => (await fetchFile(file)).arrayBuffer();

let whole: [ArrayBuffer, Bind] | undefined;

export const coreSolver = new Piece(() => bytesOf("core"));

export const wholeSolver = new Piece(async (_retry) => {
  // Naming the one export leaves the inlined wasm out.
  const glue = import("../generated/small.js").then(({ bind }) => bind);
  whole = await Promise.all([bytesOf("whole"), glue]);
  await restart();
  return {};
});

/** A game or a question that the core lacks is a need for the whole solver. */
const bindWithNeeds: Bind = (module) => {
  const { imports, attach } = bindCore(module);
  function attachWithNeeds(instance: WebAssembly.Instance) {
    const wasm = completedBy(wholeSolver, attach(instance));
    completedBy(wholeSolver, wasm.Game.prototype);
    return wasm;
  }
  return { imports, attach: attachWithNeeds };
};

const binds = new WeakMap<WebAssembly.Module, Bind>();

export const bind: Bind = (module) => (binds.get(module) ?? bindWithNeeds)(module);

export function compileNow(): WebAssembly.Module | undefined {
  return undefined;
}

export async function compile(): Promise<WebAssembly.Module> {
  if (!whole) return WebAssembly.compile(coreSolver.get());
  const [bytes, glue] = whole;
  const module = await WebAssembly.compile(bytes);
  binds.set(module, glue);
  return module;
}
