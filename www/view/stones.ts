import { html, nothing } from "lit";
import { breaksPiles, hasValues } from "../../js/traits.js";
import type { Row } from "../../js/types.js";
import { largest } from "../model/analysis.js";
import { MOST_STONES, partsOf } from "../model/draft.js";
import { barButton, stoneButton } from "./picking.js";
import type { Scene } from "./scene.js";
import { classes } from "./widgets.js";

/** Among more piles than this, so many stones are drawn at most. Rows stay one line high, and quick to redraw. */
const MOST_IN_A_LONG_LIST = 16;

/** Where each group begins, when a pile is laid out as its powers of two. */
function groupStarts(size: number): number[] {
  // Clearing the lowest bit leaves the stones that come before the smallest group.
  return size === 0 ? [] : [...groupStarts(size & (size - 1)), size & (size - 1)];
}

/** How each stone looks under the move that is drawn. */
function fates({ analysis, drawn }: Scene, pile: number, size: number): (stone: number) => string {
  const parts = (drawn && partsOf(drawn.move, pile))?.map(Number);
  if (!parts) return () => "";
  const left = Number((breaksPiles(analysis.about.game) ? drawn?.left : undefined) ?? parts[0] ?? 0);
  const right = parts.reduce((sum, part) => sum + part, 0) - left;
  // The two parts may hold more than the pile did, so they are drawn as two rows in its place.
  if (analysis.about.game === "split" || (left + right > size && parts.length > 1))
    return (stone) => classes("halved", stone < left && "upper", stone < right && "lower");
  return (stone) => {
    if (stone >= size) return "arriving";
    if (stone >= left && stone < size - right) return "taken";
    return stone === left && left > 0 ? "cut" : "";
  };
}

/** Even the least bar is long, so that it never looks smaller than a row of stones. */
function bar(size: bigint, after: bigint, largestPile: bigint) {
  const length = 74 + (24 * Number(size)) / Number(largest([size, largestPile]));
  // Both what stays and what goes are drawn long enough to see, however slight.
  const kept = after >= size ? 1 : after === 0n ? 0 : 0.08 + (0.84 * Number(after)) / Number(size);
  return html`<svg class="bar" aria-hidden="true">
    <rect class=${after < size ? "taken" : ""} x="1" y="15%" height="70%" rx="5" width="${length}%" />
    <rect x="1" y="15%" height="70%" rx="5" width="${length * kept}%" />
  </svg>`;
}

export function stones(scene: Scene, { pile, size, counted }: Row<bigint>, largestPile: bigint) {
  const { analysis, drawn, match, fair } = scene;
  const after = (drawn && partsOf(drawn.move, pile)?.[0]) ?? size;
  const isLongList = analysis.piles.length > MOST_IN_A_LONG_LIST && !match.opponent;
  if (size > (isLongList ? MOST_IN_A_LONG_LIST : MOST_STONES))
    return match.awaitsMove
      ? barButton(scene, pile, bar(size, after, largestPile))
      : bar(size, after, largestPile);
  const count = Number(size);
  const grouped = counted && !fair && !hasValues(analysis.about.game);
  const starts = grouped && count > 0 ? groupStarts(count) : [0];
  const fate = fates(scene, pile, count);
  const length = Math.max(count, Math.min(Number(after), MOST_STONES));
  const all = Array.from({ length }, (_, stone) => {
    const look = classes("stone", fate(stone));
    const pick = match.awaitsMove && stone < count && stoneButton(scene, pile, BigInt(stone), look);
    return pick || html`<span class=${look}></span>`;
  });
  const groups = starts.map(
    (start, group) => html`<span class="group">${all.slice(start, starts[group + 1])}</span>`,
  );
  return [groups, after > MOST_STONES ? "…" : nothing];
}
