import type { Lang } from "../../js/api/types.js";
import { words as en } from "./en.js";
import { words as enDepth } from "./en-depth.js";
import { words as zh } from "./zh.js";
import { words as zhDepth } from "./zh-depth.js";

/** English gives the shape, so a message that another language lacks is a compile error. */
export type Messages = typeof en & typeof enDepth;

export const messages: Record<Lang, Messages> = { en: { ...en, ...enDepth }, zh: { ...zh, ...zhDepth } };
