// Runs before nim-game.js, so that the main widget starts on the query's position.
import type { Lang, Rules, Whole } from "../../js/types.js";
import { LONGEST_ADDRESS } from "../share/settings.js";
import { applyQuery, languageOf, languageTag, POSITION_SETTINGS } from "./query.js";
import { keepPlace } from "./scroll.js";

/** From nim-game.js. Importing the same function would bring a second copy of the wasm. */
declare const nimsum: { init(): Promise<void>; toQuery(rules: Rules, piles: readonly Whole[]): string };

const TITLES: Record<Lang, string> = { en: document.title, zh: "nimsum：Nim 游戏及其变体" };

const query = new URLSearchParams(location.search);
// The page follows the system's theme, and a widget in the other one would be illegible.
query.delete("theme");
let lang = languageOf(query);

function showLanguage() {
  document.documentElement.lang = languageTag(lang);
  document.title = TITLES[lang];
  for (const widget of document.querySelectorAll("nim-game")) widget.setAttribute("lang", languageTag(lang));
}

function writeAddress() {
  const search = `?${query}`;
  // A server would refuse to reload so long an address, and the old one would bring back another position.
  const kept = search.length > LONGEST_ADDRESS ? `?lang=${lang}` : search;
  try {
    history.replaceState(history.state, "", kept + location.hash);
  } catch {
    // Safari limits how often the address may change. The next edit catches up.
  }
}

function keepPositionInAddress(widget: HTMLElement) {
  let opening: string | undefined;
  let edited = false;
  widget.addEventListener("nim-change", (event) => {
    const { rules, piles } = event.detail;
    if (rules.game === "custom") return;
    const position = nimsum.toQuery(rules, piles);
    // Until the reader changes something, the address stays as it was typed.
    opening ??= position;
    edited ||= position !== opening;
    if (!edited) return;
    for (const name of POSITION_SETTINGS) query.delete(name);
    for (const [name, value] of new URLSearchParams(position)) query.set(name, value);
    writeAddress();
  });
}

showLanguage();
keepPlace(() => nimsum.init());
document.querySelector("#language")?.addEventListener("click", () => {
  lang = lang === "en" ? "zh" : "en";
  query.set("lang", lang);
  showLanguage();
  writeAddress();
});

const main = document.querySelector<HTMLElement>("#main");
if (main) {
  applyQuery(main, query);
  keepPositionInAddress(main);
}
