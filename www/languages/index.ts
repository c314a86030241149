import type { Lang } from "../../js/api/types.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** English gives the shape, so a message that another language lacks is a compile error. */
export type Messages = typeof en;

export const messages: Record<Lang, Messages> = { en, zh };
