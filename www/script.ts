// The entry of dist/nim-game.js. The build wraps it in a function, which guards against a second load.
import "./host/element.js";
import { deflatedSolver } from "../js/wasm/source-small.js";
import { defineGlobal } from "./host/global.js";
import { defineWhole } from "./host/whole.js";
import { hosting } from "./share/hosting.js";

/** The script's own text, which it reads from that function and so needs no request for. */
declare const OWN_TEXT: () => string;

hosting.scriptText = OWN_TEXT;
const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  const split = script.getAttribute("data-split");
  hosting.script = script.src;
  hosting.module = split ? new URL(split, script.src || document.baseURI).href : "";
  hosting.pages = script.src && script.hasAttribute("data-site") ? new URL(".", script.src).href : "";
}

defineWhole(deflatedSolver);
defineGlobal();
