// The widget's state and what reads it, compiled for Node. None of it needs a DOM.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { fromRoot } from "../../../tools/run.js";

const contents = `
  export { graphOf } from "../js/api/graph.js";
  export { layOutGraph } from "../js/figures/graph-layout.js";
  export { messages } from "./languages/index.js";
  export { contentOf } from "./share/content.js";
  export { analyse } from "./state/analysis.js";
  export { eventsBetween } from "./state/events.js";
  export { graphIn } from "./state/graph.js";
  export { jobInHand, positionsToSolve } from "./state/jobs.js";
  export { typedMove } from "./state/picking.js";
  export { computersMove, computersPosition } from "./state/players.js";
  export { proofOf } from "./state/proof.js";
  export { sceneOf } from "./state/scene.js";
  export { settingsOf } from "./state/settings.js";
  export { INITIAL } from "./state/state.js";
  export { update } from "./state/update.js";
  export { attempt } from "./state/attempt.js";
  export { familyOf } from "./games/index.js";`;

const folder = mkdtempSync(join(tmpdir(), "nimsum-state-"));
const outfile = join(folder, "state.mjs");
buildSync({
  stdin: { contents, resolveDir: fromRoot("www") },
  bundle: true,
  format: "esm",
  platform: "node",
  outfile,
});
export const widget = await import(pathToFileURL(outfile));
rmSync(folder, { recursive: true });

export const solved = (job) => ({
  type: "solved",
  job,
  analyses: widget.positionsToSolve(job).map((position) => widget.analyse(position, 1)),
});

export function settled(state) {
  const job = widget.jobInHand(state);
  return job ? widget.update(state, solved(job)) : state;
}

/** A new widget with these attributes. */
export const opened = (changes) => settled(widget.update(widget.INITIAL, { type: "configure", changes }));
