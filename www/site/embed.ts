// Runs before nim-game.js, so that the widget starts on the query's position.

import { languageTag } from "../../js/languages/shared.js";
import { fitToFrame } from "./fit.js";
import { applyQuery, languageOf } from "./query.js";

const query = new URLSearchParams(location.search);
const widget = document.querySelector("nim-game");

document.documentElement.lang = languageTag(languageOf(query));
document.documentElement.dataset.theme = query.get("theme")?.toLowerCase() ?? "";
if (widget) {
  applyQuery(widget, query);
  fitToFrame(widget);
}
