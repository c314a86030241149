import type { Lang } from "../../js/types/public.js";
import { FIELD_NAMES, GAME_ATTRIBUTES } from "../state/attributes.js";

/** Only these names reach the element, so that a link cannot set `onclick` or `style`. */
const SETTINGS = [...GAME_ATTRIBUTES, "show", "theme"];

/** Copies a query's settings to a widget. A query that names any part of a position replaces all of it. */
export function applyQuery(widget: Element, query: URLSearchParams) {
  if ([...FIELD_NAMES, "position"].some((name) => query.has(name))) {
    for (const name of FIELD_NAMES) widget.removeAttribute(name);
  }
  for (const name of SETTINGS) {
    const value = query.get(name);
    if (value !== null) widget.setAttribute(name, value);
  }
}

export const namesGame = (query: URLSearchParams) =>
  [...GAME_ATTRIBUTES, "show"].some((name) => query.has(name));

export const languageOf = (query: URLSearchParams): Lang =>
  /^zh\b/i.test(query.get("lang") ?? navigator.language) ? "zh" : "en";
