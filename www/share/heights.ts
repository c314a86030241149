// How tall embed.html will be, found by laying the same game out unseen at each width of column.
import { render } from "lit";
import { Store } from "../host/store.js";
import type { Panels } from "../panels/folds.js";
import type { PageChange } from "../state/actions.js";
import { type Scene, sceneOf } from "../state/scene.js";
import type { Setting } from "../state/settings.js";
import { frame } from "../view/frame.js";
import type { View } from "../view/view.js";

const [NARROWEST, USUAL, WIDEST, STEP] = [320, 600, 760, 20];
/** embed.html spreads this much spare room out unnoticed, and makes up for other fonts in the same way. */
const [TOLERANCE, MARGIN] = [40, 6];
const [PAGE_FONT, FONT_SIZE] = ["16px/1.5 system-ui, sans-serif", 15.04];

export interface FrameHeight {
  /** For sites that drop styles. */
  usual: number;
  least: number;
  steps: { below: number; adds: number }[];
}

function opened(settings: Setting[]): Scene {
  const store = new Store(() => {});
  store.dispatch({ type: "configure", changes: settings as PageChange[] });
  store.pause();
  return sceneOf(store.state);
}

/** From heights in ever narrower columns. Each band of columns gets the height of its tallest. */
function inBands(heights: [width: number, height: number][]): FrameHeight {
  const bands: { widest: number; first: number; height: number }[] = [];
  for (const [width, height] of heights) {
    const band = bands.at(-1);
    if (band && height <= band.first + TOLERANCE) band.height = Math.max(band.height, height);
    else bands.push({ widest: width, first: height, height });
  }
  const steps = bands.slice(1).map(({ widest, height }, wider) => ({
    below: widest + STEP,
    adds: height - (bands[wider]?.height ?? 0),
  }));
  const usual = bands.filter(({ widest }) => widest >= USUAL).at(-1)?.height ?? 0;
  return { usual, least: bands[0]?.height ?? 0, steps };
}

export function measureFrame(root: ParentNode, view: View, panels: Panels, settings: Setting[]): FrameHeight {
  const reopened = opened(settings);
  const scene = reopened.board
    ? reopened
    : { ...view.scene, looking: reopened.looking, parts: reopened.parts };
  const box = document.createElement("div");
  Object.assign(box.style, { position: "fixed", top: 0, left: 0, visibility: "hidden", font: PAGE_FONT });
  root.append(box);
  const heights: [number, number][] = [];
  for (let width = WIDEST; width >= NARROWEST; width -= STEP) {
    box.style.width = `${width}px`;
    const page = { ...view.page, ems: Math.floor(width / FONT_SIZE) };
    render(frame({ ...view, scene, page, dispatch() {} }, panels), box);
    heights.push([width, box.offsetHeight + MARGIN]);
  }
  box.remove();
  return inBands(heights);
}
