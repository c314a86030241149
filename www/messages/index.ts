import type { Lang } from "../../js/api/types.js";
import * as board from "./board.js";
import * as games from "./games.js";
import * as panels from "./panels.js";
import * as play from "./play.js";
import * as why from "./why.js";

const en = { ...games.en, ...board.en, ...play.en, ...why.en, ...panels.en };

/** English gives the shape, so a message that another language lacks is a compile error. */
export type Messages = typeof en;

export const messages: Record<Lang, Messages> = {
  en,
  zh: { ...games.zh, ...board.zh, ...play.zh, ...why.zh, ...panels.zh },
};
