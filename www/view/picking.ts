import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { breaksPiles } from "../../js/traits.js";
import type { BigMove } from "../model/analysis.js";
import { type Drawn, partsOf } from "../model/draft.js";
import type { Scene } from "./scene.js";
import { button, iconButton, textOf } from "./widgets.js";

function choose({ draft, match }: Scene, move: BigMove): void {
  if (draft.takesSeveral) draft.toggle(move);
  else match.play(move);
}

function openList({ draft, focus }: Scene, pile: number, left?: bigint): void {
  draft.list({ pile, left });
  focus.moveTo(".choices :is(input, button)");
}

/** A button that previews its move under the mouse or the keyboard's focus. A finger just presses. */
function moveButton(
  { draft, act }: Scene,
  drawn: Drawn,
  look: { kind: string; label: string; text?: string; pressed?: boolean },
  press: () => void,
) {
  const point = act((event) => {
    const seen =
      event instanceof PointerEvent
        ? event.pointerType !== "touch"
        : (event.target as Element).matches(":focus-visible");
    if (seen) draft.pointed = drawn;
  });
  const leave = act(() => {
    draft.pointed = null;
  });
  return html`<button type="button" class=${look.kind} aria-label=${look.label} aria-pressed=${look.pressed ?? nothing}
    @pointerenter=${point} @focus=${point} @pointerleave=${leave} @blur=${leave} @click=${act(press)}>${look.text}</button>`;
}

/** The stone with `left` stones before it, as a button; or null if no legal move starts there. */
export function stoneButton(scene: Scene, pile: number, left: bigint, look: string) {
  const { draft, analysis, say } = scene;
  const [move, another] = draft.movesAt(pile, left);
  if (!move) return null;
  const name = say.pileName(analysis.about, pile);
  const size = analysis.piles[pile] ?? 0n;
  const parts = partsOf(move, pile) ?? [];
  const label = another
    ? say.choosePart(name, left)
    : breaksPiles(analysis.about.game)
      ? say.leave(name, parts.join(" + "))
      : say.take(name, size - left, left, analysis.about.game === "staircase");
  const open = draft.open?.pile === pile && draft.open.left === left;
  const pressed = draft.takesSeveral ? draft.isStaged(move) : another ? open : undefined;
  return moveButton(
    scene,
    { move: draft.joined(move), left },
    { kind: `${look} pick`, label, pressed },
    () => (another ? openList(scene, pile, left) : choose(scene, move)),
  );
}

export function barButton(scene: Scene, pile: number, bar: unknown) {
  const { draft, analysis, say, act } = scene;
  if (draft.movesIn(pile).length === 0) return bar;
  return html`<button type="button" class="pick whole" aria-label=${say.chooseMove(say.pileName(analysis.about, pile))}
    aria-expanded=${draft.open?.pile === pile} @click=${act(() => openList(scene, pile))}>${bar}</button>`;
}

function typedMove(scene: Scene) {
  const { draft, say, act } = scene;
  const move = draft.typedMove;
  const wrong = !move && draft.typed.trim() !== "";
  const submit = move && act(() => choose(scene, move));
  const type = act((event) => {
    draft.typed = textOf(event);
  });
  const enter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Otherwise the same key press would go on to press whatever gets the focus next.
    event.preventDefault();
    submit?.(event);
  };
  return html`<input aria-labelledby="prompt" aria-invalid=${wrong} autocomplete="off" .value=${live(draft.typed)} @input=${type} @keydown=${enter} />
    ${button(say.confirm, submit, "primary")}
    <span class="wrong" role="status">${wrong ? say.illegal : nothing}</span>`;
}

/** Under the board: the ways to finish a move that one stone does not settle, or any move in a bar. */
export function choices(scene: Scene) {
  const { draft, analysis, match, say, act } = scene;
  if (!draft.open || !match.awaitsMove) return nothing;
  const { pile, left } = draft.open;
  const name = say.pileName(analysis.about, pile);
  const moves = left === undefined ? draft.movesIn(pile) : draft.movesAt(pile, left);
  const chip = (move: BigMove) => {
    const parts = partsOf(move, pile) ?? [];
    const text = (parts.at(-1) === left ? [...parts].reverse() : parts).join(" + ");
    const look = { kind: "", label: say.leave(name, text), text };
    return moveButton(scene, { move: draft.joined(move), left }, look, () => choose(scene, move));
  };
  const close = act(() => draft.list(null));
  return html`<div class="choices row" role="group" aria-labelledby="prompt"
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(event)}>
    <span id="prompt">${say.leaveWhat(name)}</span>
    ${left === undefined ? typedMove(scene) : nothing}
    <span class="row" data-roving>${moves.map(chip)}</span>
    ${iconButton("×", say.cancel, close)}
  </div>`;
}
