// The reader's acts that wait for a piece of the split build. Until it comes, they change nothing.
import type { Action, Dispatch } from "../state/actions.js";

/** Any other act is on the position in view, and is carried out at once beside what waits. */
const replacesHeld = (action: Action) =>
  action.type === "set" ? action.name === "game" : action.type === "undo" || action.type === "redo";

export class HeldActs {
  #held: Action[] = [];
  readonly #mayAct: (action: Action) => boolean;
  readonly #act: Dispatch;

  constructor(mayAct: (action: Action) => boolean, act: Dispatch) {
    this.#mayAct = mayAct;
    this.#act = act;
  }

  /** The game that the reader has chosen, while the menu still shows the one in view. */
  get game(): string | undefined {
    const [first] = this.#held;
    return first?.type === "set" ? first.text : undefined;
  }

  /** Gives whether the act now waits. */
  offer(action: Action): boolean {
    if (replacesHeld(action)) this.drop();
    const waits = this.#held.length > 0 ? action.type === "start" : !this.#mayAct(action);
    if (waits) this.#held.push(action);
    else this.#act(action);
    return waits;
  }

  retry(): void {
    for (const action of this.#held.splice(0)) this.offer(action);
  }

  drop(): void {
    this.#held = [];
  }
}
