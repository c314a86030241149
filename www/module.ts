// The entry of the split build, dist/web/nim-game.js.
import { init, NimError } from "../js/index.js";
import { Piece } from "../js/pieces.js";
import { fetchFile } from "../js/wasm/source-split.js";
import { NimGame } from "./element.js";
import { defineGlobal } from "./global.js";
import { piecesForScripts } from "./pieces/fetched.js";
import { hosting } from "./share/hosting.js";

const script = new Piece(async () => (await fetchFile("script")).text());

hosting.scriptText = () => script.get();
hosting.module = new URL("nim-game.js", import.meta.url).href;

// The single script may have come first, and its solver is the one that the page's scripts have started.
if (globalThis.customElements?.get("nim-game") === NimGame)
  defineGlobal(async () => {
    await Promise.all(piecesForScripts.map((piece) => piece.fetch()));
    const cause = piecesForScripts.find(({ status }) => status === "failed")?.error;
    if (cause) throw new NimError("cannot-start", { value: `${cause}` }, { cause });
    await init();
  });
