// What the fields of the controls share.

import { NimError } from "../../js/errors/nim-error.js";
import { GAME_NAMES } from "../../js/input/rules.js";
import type { FieldName } from "../state/fields.js";
import type { FrameView } from "./view.js";
import { textOf } from "./widgets.js";

/** The game that the fields name, if they name one. */
export const gameIn = ({ scene }: FrameView) => GAME_NAMES.find((name) => name === scene.fields.game);

/** The refusal on screen, if this field is at fault. */
export function faultIn({ scene: { notice } }: FrameView, name: FieldName): NimError | null {
  const error = notice?.kind === "refused" ? notice.error : null;
  return error instanceof NimError && error.field.split("[")[0] === name ? error : null;
}

let pasted = "";

export function notePasted(event: ClipboardEvent | DragEvent): void {
  pasted = ("clipboardData" in event ? event.clipboardData : event.dataTransfer)?.getData("text") ?? "";
}

/** A field's text. If that is just what was pasted, it gets back the line breaks, which tell a contest's count from a pile. */
export function withLineBreaks(event: Event): string {
  const [text, whole] = [textOf(event), pasted];
  pasted = "";
  return /[\r\n]/.test(whole) && whole.replace(/\s/g, "") === text.replace(/\s/g, "") ? whole : text;
}

/** Tells the state whether the reader is in a text field. */
export function focusListeners({ dispatch }: FrameView) {
  const leave = () => dispatch({ type: "focus", inField: false });
  return {
    leave,
    focus: () => dispatch({ type: "focus", inField: true }),
    // Turning to another window blurs the field too, but the reader will be back.
    blur: ({ target }: Event) =>
      ((target as Node).getRootNode() as ShadowRoot).activeElement === target || leave(),
  };
}
