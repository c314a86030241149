// Draws each row's stones with the figure's move on them.
import type { Figure } from "./figure.js";
import { greatest } from "./measure.js";
import type { Run } from "./stones.js";
import { MOST_STONES, stonesIn } from "./stones.js";
import { BLUE, fill, MUTED, RUST, rect } from "./svg-shapes.js";

const [STONE, GAP, BAR, TREAD] = [15, 6, 160, 22];
/** All the treads of a long staircase share this width. */
const FLIGHT = 220;
const TAKEN = "#e9b9a2";

type Pile = Figure["stones"][number];

const colourOf = ({ fate }: Run, { counted }: Pile) =>
  ({ kept: counted ? BLUE : "#9db5d9", taken: TAKEN, arriving: RUST })[fate];

/** A pile that is its own value has a gap after each column's group. */
function stonesOf(pile: Pile) {
  const stones: { x: number; colour: string }[] = [];
  let x = 0;
  for (const run of pile.runs) {
    for (let stone = 0; stone < run.stones; stone++, x += STONE) {
      if (stones.length > 0 && (pile.groupStarts.includes(stones.length) || (run.isApart && stone === 0)))
        x += GAP;
      stones.push({ x, colour: colourOf(run, pile) });
    }
  }
  return stones;
}

/** Stones while they can be counted by eye, and otherwise bars to scale. */
function levelDrawing(piles: Pile[]) {
  const largest = greatest(piles.map(({ runs }) => stonesIn(runs)));

  function drawBars(pile: Pile, left: number, y: number) {
    let x = left;
    const bar = (run: Run) => {
      const length = Math.ceil((BAR * run.stones) / largest);
      x += length + (run.isApart ? 2 : 0);
      return rect(x - length, y - 5, length, 10, colourOf(run, pile));
    };
    return pile.runs.map(bar).join("");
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
export function pileDrawing({ stones: piles, stairs }: Figure, lineHeight: number) {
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
