// Many blogs cancel presses and pastes outside their fields, against copying. They see only the element, and
// cannot tell that it has a field.

const EVENTS = ["mousedown", "selectstart", "contextmenu", "copy", "cut", "paste"];

function keepToField(event: Event): void {
  const field = event.target as HTMLElement;
  if (!field.matches?.("input, select, textarea")) return;
  event.stopPropagation();
  // A guard that captures has been first.
  if (!event.defaultPrevented) return;
  if (event.type === "mousedown") field.focus();
  const pasted = event.type === "paste" && (event as ClipboardEvent).clipboardData?.getData("text");
  if (pasted) document.execCommand("insertText", false, pasted);
}

export function shieldFields(root: EventTarget): void {
  for (const name of EVENTS) root.addEventListener(name, keepToField);
}
