// Draws each pile with the figure's move on it.
import type { Figure } from "./figure.js";
import { mostStonesIn } from "./html.js";
import { greatest } from "./measure.js";
import { BLUE, fill, MUTED, RUST, rect } from "./svg-shapes.js";

const STONE = 15;
const GAP = 6;
export const MOST_STONES = 40;
const BAR = 160;
const TREAD = 22;
/** All the treads of a long staircase share this width. */
const FLIGHT = 220;
const TAKEN = "#e9b9a2";

type Pile = Figure["piles"][number];

/** Stones that share a fate. `apart` begins a new pile. */
interface Run {
  stones: number;
  colour: string;
  apart?: boolean;
}

const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);

function runsOf({ size, parts, counted }: Pile): Run[] {
  const [first = 0, ...others] = parts;
  const taken = size - total(parts);
  const kept = counted ? BLUE : "#9db5d9";
  // Parts that hold more than their pile did are new piles, not pieces of it.
  const colour = taken < 0 && others.length > 0 ? RUST : kept;
  return [
    { stones: Math.min(first, size), colour },
    { stones: first - size, colour: RUST },
    { stones: taken, colour: TAKEN },
    ...others.map((stones, index) => ({ stones, colour, apart: index > 0 || taken <= 0 })),
  ].filter(({ stones }) => stones > 0);
}

/** A pile that is its own value has a gap after each column's group. */
function stonesOf(pile: Pile) {
  const stones: { x: number; colour: string }[] = [];
  let x = 0;
  for (const run of runsOf(pile)) {
    for (let stone = 0; stone < run.stones; stone++, x += STONE) {
      const startsGroup = stones.length > 0 && pile.groupStarts.includes(stones.length);
      if (startsGroup || (run.apart && stone === 0)) x += GAP;
      stones.push({ x, colour: run.colour });
    }
  }
  return stones;
}

/** Stones while they can be counted by eye, and otherwise bars to scale. */
function levelDrawing(piles: Pile[]) {
  const largest = greatest(piles.map(mostStonesIn));

  function drawBars(pile: Pile, left: number, y: number) {
    let x = left;
    const bar = ({ stones, colour, apart }: Run) => {
      const length = Math.ceil((BAR * stones) / largest);
      x += length + (apart ? 2 : 0);
      return rect(x - length, y - 5, length, 10, colour);
    };
    return runsOf(pile).map(bar).join("");
  }

  function drawStones(pile: Pile, left: number, y: number) {
    const paint = (colour: string) =>
      colour === TAKEN ? ` fill="none" stroke="${RUST}" stroke-dasharray="3 2"` : fill(colour);
    return stonesOf(pile)
      .map(({ x, colour }) => `<circle cx="${left + x + 7}" cy="${y}" r="6.5"${paint(colour)}/>`)
      .join("");
  }

  if (largest > MOST_STONES) return { width: BAR, draw: drawBars };
  return { width: greatest(piles.flatMap(stonesOf).map(({ x }) => x)) + STONE, draw: drawStones };
}

/** `draw` takes a pile's place from the top, and the middle of its line. Steps descend to the right. */
export function pileDrawing({ piles, stairs }: Pick<Figure, "piles" | "stairs">, lineHeight: number) {
  const level = levelDrawing(piles);
  const tread = stairs ? Math.min(TREAD, Math.floor(FLIGHT / piles.length)) || 1 : 0;
  const indent = (place: number) => Math.min(place * tread, FLIGHT);

  function step(place: number, left: number, y: number) {
    const [x, top] = [left + indent(place), y - lineHeight / 2 - 3];
    const riser = place > 0 ? rect(x - 1, top, 1.5, lineHeight, MUTED) : "";
    const floor = rect(x - 1, top + lineHeight - 1.5, place + 1 < piles.length ? tread : TREAD, 1.5, MUTED);
    return rect(left, top, indent(place), lineHeight, "#eceef1") + riser + floor;
  }

  return {
    width: level.width + indent(piles.length),
    draw: (pile: Pile, place: number, left: number, y: number) =>
      stairs
        ? step(place, left, y) + level.draw(pile, left + indent(place) + 3, y)
        : level.draw(pile, left, y),
  };
}
