import type { Lang } from "../../js/api/types.js";
import type { Family } from "../games/family.js";
import type { FocusKeeper } from "../host/focus.js";
import type { Waiting } from "../host/waiting.js";
import type { Messages } from "../languages/index.js";
import type { Action, Dispatch } from "../state/actions.js";
import type { BoardScene, Scene } from "../state/scene.js";

/** A view draws the scene in a language, for a page, and can only dispatch. */
export interface FrameView {
  scene: Scene;
  say: Messages;
  dispatch: Dispatch;
  focus: Pick<FocusKeeper, "moveTo" | "show">;
  waiting: Pick<Waiting, "orWait" | "notice">;
  page: { lang: Lang; dark: boolean; ems: number; isThemed: boolean; isStarted: boolean };
}

/** Once there is a position, its family answers for whatever depends on the game. */
export interface View extends FrameView {
  scene: BoardScene;
  family: Family;
}

/** A listener that dispatches the action; or null, which disables a button, unless all that it needs is there. */
export const send = ({ dispatch }: Pick<View, "dispatch">, action: Action, ...needs: unknown[]) =>
  needs.every(Boolean) ? () => dispatch(action) : null;

export const nameOf = ({ scene, say, family }: View, pile: number) =>
  family.pileName(say, scene.board.about, pile);
