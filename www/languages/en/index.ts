import { board } from "./board.js";
import { lessons } from "./lessons.js";
import { panels } from "./panels.js";

export const messages = { ...board, ...panels, ...lessons };

/** English gives the shape, so a message that another language lacks is a compile error. */
export type Messages = typeof messages;
