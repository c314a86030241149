// Runs before nim-game.js, so that the main widget starts on the query's game.

import { languageTag } from "../../js/languages/shared.js";
import type { Lang } from "../../js/types/public.js";
import { Address } from "./address.js";
import { applyQuery, languageOf } from "./query.js";
import { keepPlace } from "./scroll.js";

/** From nim-game.js. Importing the same function would bring a second copy of the wasm. */
declare const nimsum: { init(): Promise<void> };

const TITLES: Record<Lang, string> = { en: document.title, zh: "nimsum：Nim 游戏及其变体" };

const address = new Address();
// The page follows the system's theme, and a widget in the other one would be illegible.
address.query.delete("theme");
let lang = languageOf(address.query);

function showLanguage() {
  document.documentElement.lang = languageTag(lang);
  document.title = TITLES[lang];
  if (address.query.has("lang"))
    document.querySelector(".brand")?.setAttribute("href", `index.html?lang=${lang}`);
  for (const widget of document.querySelectorAll("nim-game")) widget.setAttribute("lang", languageTag(lang));
}

/** A widget far down the page waits to be drawn, unless its position is read. */
async function widgetsDrawn() {
  // Each widget says why it could not start.
  await nimsum.init().catch(() => {});
  await new Promise((resolve) => setTimeout(resolve));
  for (const widget of document.querySelectorAll("nim-game")) void widget.piles;
}

showLanguage();
keepPlace(widgetsDrawn);
document.querySelector("#language")?.addEventListener("click", () => {
  lang = lang === "en" ? "zh" : "en";
  address.query.set("lang", lang);
  showLanguage();
  address.write();
});

const main = document.querySelector<HTMLElement>("#main");
if (main) {
  applyQuery(main, address.query);
  main.addEventListener("nim-change", () => main.replaceChildren(), { once: true });
  main.addEventListener("nim-state", (event) => address.setGame(event.detail.attributes));
}
