// Which part of her endless board the queen is shown on. It stays put for as long as it can.
import { LARGEST_PILE } from "../../js/input/arguments.js";
import { largest, type Sizes } from "../state/analysis.js";
import type { Region } from "../state/state.js";
import type { View } from "../view/view.js";

const [FEWEST_SQUARES, USUAL_SQUARES] = [8, 16];
/** To look at, the board grows so as to keep the corner in view. */
const SIZES = [USUAL_SQUARES, 24, 32];
/** In play a square is a button, and needs this many ems. The rest is for the frame and the labels. */
const [EMS_PER_SQUARE, EMS_AROUND] = [1.75, 3.5];
/** In play the board moves on once the queen has fewer squares than this in front of her. */
const LEAST_AHEAD = 3n;

/** Where a side of the board starts, for a queen with so many squares behind her. */
function startFor(stones: bigint, size: number, behind = 0n): bigint {
  const pastTheLimit = largest([stones + behind - LARGEST_PILE]);
  return stones < size ? 0n : stones + behind - pastTheLimit - BigInt(size - 1);
}

function inPlay(positions: readonly Sizes[], ems: number): Region {
  const [start = []] = positions;
  const room = Math.floor((ems - EMS_AROUND) / EMS_PER_SQUARE);
  const size = Math.max(FEWEST_SQUARES, Math.min(Number(largest(start)) + 1, room, USUAL_SQUARES));
  const side = (pile: number) =>
    positions
      .map((piles) => piles[pile] ?? 0n)
      .reduce((from, stones) => (stones - from < LEAST_AHEAD ? startFor(stones, size) : from), LARGEST_PILE);
  return { size, left: side(0), bottom: side(1) };
}

export function regionOf({ scene: { isPlayed, line, board, looking }, page }: View): Region {
  if (isPlayed) return inPlay(line.positions, page.ems);
  const [[x = 0n, y = 0n], { region }] = [board.piles, looking];
  const holds = ({ size, left, bottom }: Region) =>
    [x - left, y - bottom].every((at) => at >= 0n && at < size);
  if (region && holds(region)) return region;
  const size = SIZES.find((size) => largest(line.positions[0] ?? []) < size) ?? USUAL_SQUARES;
  return { size, left: startFor(x, size, 2n), bottom: startFor(y, size, 2n) };
}
