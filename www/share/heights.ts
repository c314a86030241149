import { init } from "../../js/wasm/engine.js";
import type { Setting } from "../state/settings.js";
import { quietWidget } from "./preview.js";

export const PAGE_FONT_PX = 16;

/** From the widest column to the narrowest. */
export type Measure = (widths: number[]) => Promise<[width: number, height: number][]>;

/** A height that follows its column: the least, and what is added in any column below each width. */
export interface Heights {
  least: number;
  steps: { below: number; adds: number }[];
}

/** It ends within the task that began it, as Safari lets only that task write to the clipboard. */
export const measurer =
  (parent: ParentNode, settings: Setting[]): Measure =>
  async (widths) => {
    const widgets = widths.map((width) => {
      const widget = quietWidget(settings);
      widget.style.cssText = `position:fixed;top:0;left:0;width:${width}px;margin:0;visibility:hidden;font:${PAGE_FONT_PX}px/1.5 system-ui,sans-serif`;
      return parent.appendChild(widget);
    });
    await init();
    return widgets.map((widget, place) => {
      // Reading the position draws it at once.
      const height = widget.piles && widget.offsetHeight;
      widget.remove();
      return [widths[place] ?? 0, height];
    });
  };

const [NARROWEST, USUAL, WIDEST, STEP] = [320, 600, 760, 20];
/** embed.html spreads this much spare room out unnoticed, and makes up for other fonts in the same way. */
const [TOLERANCE, MARGIN] = [40, 6];

/** A frame must never be too short, so each band of columns gets the height of its tallest. `usual` is for sites that drop styles. */
export async function frameHeights(measure: Measure): Promise<Heights & { usual: number }> {
  const widths = Array.from({ length: (WIDEST - NARROWEST) / STEP + 1 }, (_, step) => WIDEST - step * STEP);
  const bands: { widest: number; first: number; height: number }[] = [];
  for (const [width, measured] of await measure(widths)) {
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

/** Fewer than a frame's, as each lengthens the snippet. They lie closest where phones' columns do. */
const COLUMNS = [780, 680, 580, 500, 450, 400, 372, 346, 322, 296];
const UNNOTICED_PX = 8;

/** Room for a widget may err either way, so each column takes the height of the nearest that was measured. */
export async function roomHeights(measure: Measure): Promise<Heights> {
  const [[, least = 0] = [], ...narrower] = await measure(COLUMNS);
  let reserved = least;
  const steps = narrower.flatMap(([width, height], wider) => {
    const adds = height - reserved;
    if (Math.abs(adds) < UNNOTICED_PX) return [];
    reserved = height;
    return { below: (width + (COLUMNS[wider] ?? width)) / 2, adds };
  });
  return { least, steps };
}
