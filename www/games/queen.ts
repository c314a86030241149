// Wythoff's game as a queen who heads for the corner. In play, each square that she can reach is a move.
import { html, nothing, svg } from "lit";
import { moveBetween } from "../../js/api/working.js";
import { type BigMove, largest, pilesAfter, type Sizes } from "../state/analysis.js";
import { remembered } from "../state/memo.js";
import type { Board } from "../state/scene.js";
import { ARROWS, cellPath, extentOf, type Grid, gridChart, gridOf, isFar, UNIT } from "../view/grid.js";
import { moveButton } from "../view/picking.js";
import type { View } from "../view/view.js";
import { classes } from "../view/widgets.js";
import { prose, written } from "./prose.js";
import { regionOf } from "./queen-region.js";

const CROWN = "M-5 4.5h10v-1.8h-10zM-5 1.8-6.2-3.4-2.6-.4 0-5.4 2.6-.4 6.2-3.4 5 1.8z";

interface Square {
  column: number;
  row: number;
  to: Sizes;
  move: BigMove;
}

const surroundingsOf = remembered((board: Board, size: number, left: bigint, bottom: bigint) => {
  const grid = gridOf(board, 0, 1, { size, left, bottom });
  const [x, y] = [Number(grid.x - grid.left), Number(grid.y - grid.bottom)];
  const line = (across: number, down: number) =>
    Array.from({ length: size }, (_, step) => [x - across * (step + 1), y - down * (step + 1)] as const);
  const reached = [line(1, 0), line(1, 1), line(0, 1)].flat().flatMap(([column, row]): Square[] => {
    const to = [grid.left + BigInt(column), grid.bottom + BigInt(row)];
    const move = column >= 0 && row >= 0 && moveBetween(board.rules, board.piles, to);
    return move ? [{ column, row, to, move }] : [];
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

function marks({ scene: { board, drawn, answer } }: View, grid: Grid, reached: Square[]) {
  const here = centreOf(grid, board.piles);
  const there = drawn && centreOf(grid, pilesAfter(board, drawn.move));
  const outline = (squares: Square[]) =>
    squares.map(({ column, row }) => cellPath(grid, column, row)).join("");
  // As a hint, the filled squares leave it to the reader to see which are in reach.
  const lost = reached.filter(({ column, row }) => answer && grid.lost?.[row * grid.size + column]);
  return svg`<path class="reach" d=${outline(reached)} /><path class="reach within" d=${outline(lost)} />
    ${there ? svg`<path class="way" d="M${here.x} ${here.y}L${there.x} ${there.y}" />` : nothing}
    ${there?.isOnBoard ? svg`<circle class="goal" cx=${there.x} cy=${there.y} r="4.5" />` : nothing}
    <path class="crown" transform="translate(${here.x} ${here.y})" d=${CROWN} />`;
}

/** An arrow key goes to the nearest square that way, and straight on if it can. */
function stepByArrow(event: KeyboardEvent, from: Square, reached: Square[]): void {
  const [across, up] = ARROWS[event.key]?.map(Number) ?? [];
  if (across === undefined || up === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const distances = reached.map(({ column, row }) => {
    const [x, y] = [column - from.column, row - from.row];
    return x * across + y * up > 0 ? x * across + y * up + 100 * Math.abs(x * up + y * across) : Infinity;
  });
  const buttons = (event.currentTarget as Element).parentElement?.querySelectorAll("button");
  const least = Math.min(...distances);
  if (least < Infinity) buttons?.[distances.indexOf(least)]?.focus();
}

function squareButtons(view: View, grid: Grid, reached: Square[]) {
  const { margin, whole } = extentOf(grid);
  const percent = (units: number) => `${(100 * units) / whole}%`;
  const button = (square: Square) => {
    const { column, row, to, move } = square;
    const label = view.say.wythoff.moveQueen(written(to));
    const press = () => view.dispatch({ type: "choose", move, isWhole: true });
    const place = `grid-area:${grid.size - row}/${column + 1}`;
    return html`<span .style=${place} @keydown=${(event: KeyboardEvent) => stepByArrow(event, square, reached)}>
      ${moveButton(view, { move }, { kind: "square", label }, press)}
    </span>`;
  };
  const place = `--squares:${grid.size};inset:${[1, 1, margin, margin].map(percent).join(" ")}`;
  return html`<div class="squares" data-roving .style=${place}>${reached.map(button)}</div>`;
}

export function queen(view: View) {
  const { scene, say, dispatch } = view;
  const { board, isPlayed, pick, table, parts, isStale } = scene;
  const region = regionOf(view);
  const around = surroundingsOf(board, region.size, region.left, region.bottom);
  const showsLost = !!table;
  const grid = showsLost ? around.grid : { ...around.grid, lost: new Uint8Array() };
  const isEditable = parts.has("controls") && !isPlayed;
  const load = (x: bigint, y: bigint) => {
    dispatch({ type: "look", change: { region } });
    dispatch({ type: "resize", piles: [x, y] });
  };
  const look = classes("queen", isPlayed && "played", isStale && "stale");
  const words = say.wythoff;
  const corner = isFar(grid) && say.mapFrom(grid.left, grid.bottom);
  return html`<figure class=${look} part="queen" data-steady data-pinned>
    <div class="chessboard" .style=${`--squares:${grid.size}`}>
      ${gridChart(grid, words.queen(written(board.piles)), marks(view, grid, around.reached), isEditable ? load : null)}
      ${pick ? squareButtons(view, grid, around.reached) : nothing}
    </div>
    <figcaption>${prose(say, words.caption, showsLost && words.lost, isEditable && words.loads, corner)}</figcaption>
  </figure>`;
}
