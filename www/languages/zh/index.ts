import type { Wordings } from "../../../js/errors/nim-error.js";
import { errors } from "../../../js/errors/zh.js";
import type { Messages } from "../en/index.js";
import { board } from "./board.js";
import { lessons } from "./lessons.js";
import { panels } from "./panels.js";

export const messages: Messages = { ...board, ...panels, ...lessons };

export const wordings: Wordings = { zh: errors };
