// Wythoff's game as a queen who heads for the corner. In play, each square that she can reach is a move.
import { html, nothing, svg } from "lit";
import { moveBetween } from "../../js/api/working.js";
import { type BigMove, largest, pilesAfter } from "../state/analysis.js";
import { remembered } from "../state/memo.js";
import type { Board } from "../state/scene.js";
import { blockStart, cellPath, extentOf, type Grid, gridChart, gridOf, isFar, UNIT } from "../view/grid.js";
import { moveButton } from "../view/picking.js";
import type { View } from "../view/view.js";
import { classes } from "../view/widgets.js";
import { prose, written } from "./prose.js";

const [FEWEST_SQUARES, SQUARES_TO_LOOK_AT] = [8, 16];
/** In play a square is a button, and needs this many ems. The rest is for the frame and the labels. */
const [EMS_PER_SQUARE, EMS_AROUND] = [1.75, 3.5];
const CROWN = "M-5 4.5h10v-1.8h-10zM-5 1.8-6.2-3.4-2.6-.4 0-5.4 2.6-.4 6.2-3.4 5 1.8z";

interface Square {
  column: number;
  row: number;
  move: BigMove;
}

/** In play a far queen stands at the top right, with all the board in front of her. */
const trailingStart = (stones: bigint, size: number) => (stones < size ? 0n : stones - BigInt(size - 1));

const surroundingsOf = remembered((board: Board, size: number, isPlayed: boolean) => {
  const grid = gridOf(board, 0, 1, size, isPlayed ? trailingStart : blockStart);
  const [x, y] = [Number(grid.x - grid.left), Number(grid.y - grid.bottom)];
  const line = (across: number, down: number) =>
    Array.from({ length: size }, (_, step) => [x - across * (step + 1), y - down * (step + 1)] as const);
  const reached = [line(1, 0), line(1, 1), line(0, 1)].flat().flatMap(([column, row]): Square[] => {
    const to = [grid.left + BigInt(column), grid.bottom + BigInt(row)];
    const move = column >= 0 && row >= 0 && moveBetween(board.rules, board.piles, to);
    return move ? [{ column, row, move }] : [];
  });
  return { grid, reached };
});

/** The middle of a square. One that lies off the board is brought to its edge, along the line from the queen. */
function centreOf({ size, left, bottom, x, y }: Grid, [toX = x, toY = y]: readonly bigint[]) {
  const beyond = largest([left - toX, bottom - toY]);
  const along = (from: bigint, to: bigint, corner: bigint) =>
    Number(to + (to < from ? beyond : 0n) - corner) + (beyond && to < from ? 0 : 0.5);
  return { x: along(x, toX, left) * UNIT, y: (size - along(y, toY, bottom)) * UNIT, isOnBoard: !beyond };
}

function marks({ scene: { board, drawn } }: View, grid: Grid, reached: Square[]) {
  const here = centreOf(grid, board.piles);
  const there = drawn && centreOf(grid, pilesAfter(board, drawn.move));
  return svg`<path class="reach" d=${reached.map(({ column, row }) => cellPath(grid, column, row)).join("")} />
    ${there ? svg`<path class="way" d="M${here.x} ${here.y}L${there.x} ${there.y}" />` : nothing}
    ${there?.isOnBoard ? svg`<circle class="goal" cx=${there.x} cy=${there.y} r="4.5" />` : nothing}
    <path class="crown" transform="translate(${here.x} ${here.y})" d=${CROWN} />`;
}

function squareButtons(view: View, grid: Grid, reached: Square[]) {
  const { side, margin, whole } = extentOf(grid);
  const percent = (units: number) => `${(100 * units) / whole}%`;
  const button = ({ column, row, move }: Square) => {
    const label = view.say.wythoff.moveQueen(written(pilesAfter(view.scene.board, move)));
    const press = () => view.dispatch({ type: "choose", move, isWhole: true });
    const place = `grid-area:${grid.size - row}/${column + 1}`;
    return html`<span .style=${place}>${moveButton(view, { move }, { kind: "square", label }, press)}</span>`;
  };
  const place = `--squares:${grid.size};top:${percent(1)};left:${percent(margin)};width:${percent(side)};height:${percent(side)}`;
  return html`<div class="squares" data-roving .style=${place}>${reached.map(button)}</div>`;
}

/** In play the board keeps the size that suits the start, so that no square moves under a finger. */
function sizeFor({ scene: { match, line }, page }: View): number {
  if (!match) return SQUARES_TO_LOOK_AT;
  const [needed, room] = [
    Number(largest(line.positions[0] ?? [])) + 1,
    Math.floor((page.ems - EMS_AROUND) / EMS_PER_SQUARE),
  ];
  return Math.max(FEWEST_SQUARES, Math.min(needed, room, SQUARES_TO_LOOK_AT));
}

export function queen(view: View) {
  const { scene, say, dispatch } = view;
  const { board, match, answer, parts, isStale } = scene;
  const around = surroundingsOf(board, sizeFor(view), !!match);
  const showsLost = !!answer && parts.has("table");
  const grid = showsLost ? around.grid : { ...around.grid, lost: new Uint8Array() };
  const isEditable = parts.has("controls") && !match;
  const load = isEditable ? (x: bigint, y: bigint) => dispatch({ type: "resize", piles: [x, y] }) : null;
  const words = say.wythoff;
  const corner = isFar(grid) && say.mapFrom(grid.left, grid.bottom);
  return html`<figure class=${classes("queen", match && "played", isStale && "stale")} part="queen" data-steady data-pinned>
    <div class="chessboard" .style=${`--squares:${grid.size}`}>
      ${gridChart(grid, words.queen(written(board.piles)), marks(view, grid, around.reached), load)}
      ${match?.pick ? squareButtons(view, grid, around.reached) : nothing}
    </div>
    <figcaption>${prose(say, words.caption, showsLost && words.lost, isEditable && words.loads, corner)}</figcaption>
  </figure>`;
}
