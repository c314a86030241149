import { html, nothing } from "lit";
import type { Row } from "../../js/types.js";
import { hasValues } from "../model/analysis.js";
import { MOST_STONES, partsOf } from "../model/draft.js";
import { barButton, stoneButton } from "./picking.js";
import type { Scene } from "./scene.js";
import { classes } from "./widgets.js";

/** The stones that begin a group, when a pile is laid out as its powers of two. */
function groupStarts(size: number): Set<number> {
  const starts = new Set<number>();
  // Clearing the lowest bit, again and again, gives the sums of the larger groups.
  for (let sum = size & (size - 1); sum > 0; sum &= sum - 1) starts.add(sum);
  return starts;
}

/** How each stone looks under the move that is drawn. */
function fates({ analysis, drawn }: Scene, pile: number, size: number): (stone: number) => string {
  const parts = (drawn && partsOf(drawn.move, pile))?.map(Number);
  if (!parts) return () => "";
  const left = Number(drawn?.left ?? parts[0] ?? 0);
  const right = parts.reduce((sum, part) => sum + part, 0) - left;
  // The two parts may hold more than the pile did, so they are drawn as two rows in its place.
  if (analysis.about.game === "split" || (right > 0 && left + right > size))
    return (stone) => classes("halved", stone < left && "upper", stone < right && "lower");
  return (stone) => {
    if (stone >= size) return "arriving";
    if (stone >= left && stone < size - right) return "taken";
    return stone === left && left > 0 ? "cut" : "";
  };
}

/** The length grows with the number of digits, so that 100 and 10^18 both fit. */
function bar(size: bigint, after: bigint) {
  const length = (stones: bigint) => (stones ? 30 + 1.1 * Math.log2(Number(stones)) : 0);
  const scale = (stones: bigint) =>
    `${(length(size) * Math.min(1, Number(stones) / Number(size))).toFixed(1)}%`;
  return html`<svg class="bar" aria-hidden="true">
    <rect class=${after < size ? "taken" : ""} x="1" y="15%" height="70%" rx="5" width=${scale(size)} />
    <rect x="1" y="15%" height="70%" rx="5" width=${scale(after)} />
  </svg>`;
}

export function stones(scene: Scene, { pile, size, counted }: Row<bigint>) {
  const { analysis, drawn, match, fair } = scene;
  const after = (drawn && partsOf(drawn.move, pile)?.[0]) ?? size;
  if (size > MOST_STONES)
    return match.awaitsMove ? barButton(scene, pile, bar(size, after)) : bar(size, after);
  const count = Number(size);
  const grouped = counted && !fair && !hasValues(analysis.about.game);
  const starts = groupStarts(grouped ? count : 0);
  const fate = fates(scene, pile, count);
  const length = Math.max(count, Math.min(Number(after), MOST_STONES));
  return html`${Array.from({ length }, (_, stone) => {
    const look = classes("stone", starts.has(stone + 1) && "last", fate(stone));
    const pick = match.awaitsMove && stone < count && stoneButton(scene, pile, BigInt(stone), look);
    return pick || html`<span class=${look}></span>`;
  })}${after > MOST_STONES ? "…" : nothing}`;
}
