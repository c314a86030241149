import type { Source } from "../../js/wasm/engine.js";
import { useSolver } from "../../js/wasm/engine.js";
import * as games from "../games/more.js";
import * as en from "../languages/en/index.js";
import * as zh from "../languages/zh/index.js";
import * as share from "../share/panel.js";
import { define } from "./element.js";
import { stock } from "./library.js";

/** For the builds that carry every piece. */
export function defineWhole(solver: Source): void {
  useSolver(solver);
  stock({ solver, en, zh, games, share });
  define();
}
