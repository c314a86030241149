import type { PageChange } from "../state/actions.js";
import { type BoardScene, sceneOf } from "../state/scene.js";
import type { Setting } from "../state/settings.js";
import { Store } from "./store.js";

/** What a widget with these attributes opens on; or null, if it must first work for more than a frame. */
export function reopened(settings: Setting[]): BoardScene | null {
  const store = new Store(() => {});
  store.dispatch({ type: "configure", changes: settings as PageChange[] });
  store.pause();
  const scene = sceneOf(store.state);
  return scene.board && { ...scene, board: scene.board };
}
