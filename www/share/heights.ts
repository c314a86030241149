// How tall a shared widget will be, found by laying the same game out unseen at each width of column.
import { render } from "lit";
import type { Panels } from "../panels/folds.js";
import { partsToShow } from "../state/attributes.js";
import type { BoardScene } from "../state/scene.js";
import type { Setting } from "../state/settings.js";
import { INITIAL } from "../state/state.js";
import { frame } from "../view/frame.js";
import type { View } from "../view/view.js";

export const PAGE_FONT_PX = 16;
const WIDGET_FONT_PX = 15.04;

/** From the widest column to the narrowest. */
export type Measure = (widths: number[]) => [width: number, height: number][];

/** A height that follows its column: the least, and what is added in any column below each width. */
export interface Heights {
  least: number;
  steps: { below: number; adds: number }[];
}

export const measurer =
  (root: ParentNode, view: View, panels: Panels, settings: Setting[], opened: BoardScene | null): Measure =>
  (widths) => {
    const parts = partsToShow(new Map(settings).get("show"));
    const scene = opened ?? { ...view.scene, looking: INITIAL.looking, parts };
    const box = document.createElement("div");
    const font = `${PAGE_FONT_PX}px/1.5 system-ui, sans-serif`;
    Object.assign(box.style, { position: "fixed", top: 0, left: 0, visibility: "hidden", font });
    root.append(box);
    const heights = widths.map((width): [number, number] => {
      box.style.width = `${width}px`;
      const page = { ...view.page, ems: Math.floor(width / WIDGET_FONT_PX) };
      render(frame({ ...view, scene, page, dispatch() {} }, panels), box);
      return [width, box.offsetHeight];
    });
    box.remove();
    return heights;
  };

const [NARROWEST, USUAL, WIDEST, STEP] = [320, 600, 760, 20];
/** embed.html spreads this much spare room out unnoticed, and makes up for other fonts in the same way. */
const [TOLERANCE, MARGIN] = [40, 6];

/** A frame must never be too short, so each band of columns gets the height of its tallest. `usual` is for sites that drop styles. */
export function frameHeights(measure: Measure): Heights & { usual: number } {
  const widths = Array.from({ length: (WIDEST - NARROWEST) / STEP + 1 }, (_, step) => WIDEST - step * STEP);
  const bands: { widest: number; first: number; height: number }[] = [];
  for (const [width, measured] of measure(widths)) {
    const [band, height] = [bands.at(-1), measured + MARGIN];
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

/** Fewer than a frame's, as they are laid out at each keystroke. They lie closest where phones' columns do. */
const COLUMNS = [780, 680, 580, 500, 450, 400, 372, 346, 322, 296];
const UNNOTICED_PX = 8;

/** Room for a widget may err either way, so each column takes the height of the nearest that was measured. */
export function roomHeights(measure: Measure): Heights {
  const [[, least = 0] = [], ...narrower] = measure(COLUMNS);
  let reserved = least;
  const steps = narrower.flatMap(([width, height], wider) => {
    const adds = height - reserved;
    if (Math.abs(adds) < UNNOTICED_PX) return [];
    reserved = height;
    return { below: (width + (COLUMNS[wider] ?? width)) / 2, adds };
  });
  return { least, steps };
}
