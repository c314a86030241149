// The keys that the widget uses. A page's shortcuts see only the element, and cannot tell that it has a field.

export const DIRECTIONS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROWS = [...Object.keys(DIRECTIONS), "Home", "End"];

export const reveal = (element: Element | null | undefined) =>
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });

/** Whether this key was pressed, and not for an input method. Safari ends a composition first, and then sends code 229. */
export const isPressed = (event: KeyboardEvent, key: string) =>
  event.key === key && !event.isComposing && event.keyCode !== 229;

export const buttonsIn = (group: Element | null | undefined) => [
  ...(group?.querySelectorAll("button") ?? []),
];

export function makeTabStop(buttons: HTMLElement[], stop: Element | undefined): void {
  for (const button of buttons) {
    const index = button === stop ? "0" : "-1";
    if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
  }
}

/** The nearest button that way. A step aside counts for `detour` steps ahead. */
function nearest(
  from: Element,
  buttons: HTMLElement[],
  [across, down]: [number, number],
  detour: number,
): HTMLElement | undefined {
  const middleOf = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2] as const;
  };
  const [left, top] = middleOf(from);
  const distances = buttons.map(middleOf).map(([x, y]) => {
    const ahead = (x - left) * across + (y - top) * down;
    return ahead > 4 ? ahead + detour * Math.abs((x - left) * down + (y - top) * across) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : undefined;
}

/**
 * Within a `data-roving` group, such as a pile's row, arrow keys move between the buttons. In a "plane", left and
 * right go through all of them in order, and up and down go by where they lie. On a "board" all four do.
 */
function rove(event: KeyboardEvent): void {
  const button = event.target as HTMLButtonElement;
  const group = button.closest("[data-roving]");
  if (!group || !ARROWS.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = buttonsIn(group);
  const index = buttons.indexOf(button);
  const groups = [...(group.parentElement?.children ?? [])].filter(
    (row) => row.matches("[data-roving]") && row.querySelector("button"),
  );
  const across = (by: number) => {
    if (group.matches("[data-roving=plane]")) return nearest(button, buttons, [0, by], 2);
    const others = buttonsIn(groups[groups.indexOf(group) + by]);
    return others[index] ?? others.at(-1);
  };
  const targets = [buttons[index - 1], buttons[index + 1], across(-1), across(1), buttons[0], buttons.at(-1)];
  const direction = group.matches("[data-roving=board]") && DIRECTIONS[event.key];
  const target = direction ? nearest(button, buttons, direction, 100) : targets[ARROWS.indexOf(event.key)];
  event.preventDefault();
  if (!target) return;
  makeTabStop(buttonsIn(target.closest("[data-roving]")), target);
  target.focus({ preventScroll: true });
}

function isUsed({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const control = target as Element;
  if (defaultPrevented) return true;
  if (key === "Tab" || key === "Escape") return false;
  if (control.matches("input:not([type=checkbox]), select, textarea")) return true;
  if (key === " " || key === "Enter") return control.matches("button, input");
  return ARROWS.includes(key) && !!control.closest(".board, .strip, .picture, .fraction");
}

/** For keydown, keypress and keyup. Any other key goes on to the page. */
export function handleKey(event: KeyboardEvent): void {
  if (event.type === "keydown") rove(event);
  const [used, root] = [isUsed(event), (event.target as Node).getRootNode() as ShadowRoot];
  if (used) event.stopPropagation();
  // Once the key has had its effect, the control in use is brought into view. In a scrolling box, arrows scroll.
  if (used || event.key === "Tab")
    setTimeout(() => reveal(root.querySelector(":focus:not(.board, .fraction)")));
}
