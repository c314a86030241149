import type { FocusKeeper } from "../guest/focus.js";
import type { Messages } from "../messages/index.js";
import type { Analysis } from "../model/analysis.js";
import type { Draft, Drawn } from "../model/draft.js";
import type { Explorer } from "../model/explorer.js";
import type { Match } from "../model/match.js";
import type { Suggestions } from "../model/suggestions.js";

/** What `show` means when absent. Old posts rely on it, so a later panel must not join it. */
const DEFAULT_PARTS = "controls table verdict values play why odds share";

export const partsToShow = (show: string | null) =>
  new Set((show ?? DEFAULT_PARTS).toLowerCase().split(/[\s,]+/));

/** All that the views draw from, and act on. */
export interface Scene {
  analysis: Analysis;
  explorer: Explorer;
  match: Match;
  draft: Draft;
  suggestions: Suggestions;
  focus: FocusKeeper;
  say: Messages;
  show: ReadonlySet<string>;
  /** The move to draw on the stones and in the table. */
  drawn: Drawn | null;
  /** Whether whatever gives the answer away is hidden, for a fair game. */
  fair: boolean;
  /** Makes a listener that changes something and then redraws. */
  act<E = Event>(change: (event: E) => void): (event: E) => void;
}
