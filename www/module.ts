// The entry of the split build, dist/web/nim-game.js.
import { bind } from "../js/generated/basic.js";
import type { Source } from "../js/wasm/engine.js";
import { replaceSolver, useSolver } from "../js/wasm/engine.js";
import { define } from "./host/element.js";
import { defineGlobal } from "./host/global.js";
import { fetchWith } from "./host/library.js";
import { hosting } from "./share/hosting.js";

/** From the build, which also adds `_retry` to the address of each import. */
declare const FILES: Record<"basic" | "whole" | "script", { name: string; integrity: string }>;

/** The digest also catches a host that answers for a missing file with its front page. */
function fetchFile(file: keyof typeof FILES, retry = ""): Promise<Response> {
  const { name, integrity } = FILES[file];
  return fetch(new URL(name + retry, import.meta.url), { integrity });
}

async function solverIn(file: "basic" | "whole", retry: string): Promise<Source["compile"]> {
  const bytes = await (await fetchFile(file, retry)).arrayBuffer();
  return () => WebAssembly.compile(bytes);
}

fetchWith({
  async solver(retry) {
    useSolver({ bind, compile: await solverIn("basic", retry) });
    return {};
  },
  async games(_retry) {
    // Naming the one export leaves the inlined wasm out.
    const glue = import("../js/generated/small.js").then(({ bind }) => bind);
    const [games, bind, compile] = await Promise.all([
      import("./games/more.js"),
      glue,
      solverIn("whole", _retry),
    ]);
    await replaceSolver({ bind, compile });
    return games;
  },
  en: (_retry) => import("./languages/en/index.js"),
  zh: (_retry) => import("./languages/zh/index.js"),
  share: (_retry) => import("./share/panel.js"),
});

hosting.scriptText = async () => (await fetchFile("script")).text();
hosting.module = new URL("nim-game.js", import.meta.url).href;
hosting.pages = new URL(".", import.meta.url).href;

// The single script may have come first, and its solver is the one that the page's scripts have started.
if (define()) defineGlobal();
