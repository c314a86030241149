// Runs before the first paint, which shows the still table that the build put in the page.

import { languageTag } from "../../js/languages/shared.js";
import { givenQuery } from "./address.js";
import { languageOf, namesGame } from "./query.js";

const [page, query] = [document.documentElement, givenQuery()];
page.lang = languageTag(languageOf(query));
// That table answers the page's own example, and must never stand for the game in a link.
page.toggleAttribute("data-other-game", namesGame(query));
