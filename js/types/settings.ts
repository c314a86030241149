// The games' settings by name. The site's pages import this too, so it must not reach the solver.
import { GAMES } from "../generated/games.js";

export const SETTINGS = /* @__PURE__ */ Object.values(GAMES).flatMap(({ settings }) => settings);

export const SETTING_NAMES = /* @__PURE__ */ [...new Set(SETTINGS.map(({ name }) => name))];

export const isSwitch = (given: string): boolean =>
  given === "misere" || SETTINGS.some(({ name, form }) => name === given && form === "switch");
