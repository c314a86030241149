// The losing positions over two of the piles, with the others held as they are.
import { html, svg } from "lit";
import { canonical } from "../../js/api/working.js";
import type { Position } from "../state/analysis.js";
import { remembered } from "../state/memo.js";
import type { Board } from "../state/scene.js";
import { cellPath, gridChart, gridOf, isFar } from "../view/grid.js";
import { nameOf, type View } from "../view/view.js";
import { iconButton, select } from "../view/widgets.js";

const MOST_PILES_OFFERED = 16;
/** From this width, sixteen cells are each large enough for a finger. */
const EMS_FOR_SIXTEEN = 34;

/** An allowance that was left unsaid is an axis too. */
const spelledOut = remembered(({ rules, piles, about }: Board) => ({
  rules,
  piles: about.hasAllowance && piles.length < 2 ? canonical(rules, piles) : piles,
}));

/** The map is the block of an endless grid that holds the position, so no press within it moves it. */
const gridAround = remembered((position: Position, across: number, up: number, size: number) => {
  const start = (pile: number, stones = position.piles[pile] ?? 0n) => stones - (stones % BigInt(size));
  return gridOf(position, across, up, { size, left: start(across), bottom: start(up) });
});

/** What goes `beside` the map comes after its controls, so that no change in it can move them. */
export function losingMap(view: View, beside: unknown) {
  const { scene, say, page, dispatch } = view;
  const position = spelledOut(scene.board);
  const { piles } = position;
  if (piles.length < 2) return html`${beside}<p class="caption">${say.mapNeedsTwo}</p>`;
  const [across, up] = scene.looking.axes.every((pile) => pile < piles.length) ? scene.looking.axes : [0, 1];
  const grid = gridAround(position, across, up, page.ems >= EMS_FOR_SIXTEEN ? 16 : 8);
  const { size, left, bottom, x, y } = grid;
  const name = (pile: number) => nameOf(view, pile);
  const load = (column: bigint, row: bigint) => {
    const loaded = piles.map((stones, pile) => (pile === up ? row : pile === across ? column : stones));
    dispatch({ type: "resize", piles: loaded });
  };
  const options = piles.slice(0, MOST_PILES_OFFERED).map((_, pile) => [`${pile}`, name(pile)] as const);
  const axis = (label: string, index: 0 | 1) => {
    const [own, other] = index ? [up, across] : [across, up];
    const change = (text: string) => {
      // Choosing the other axis's pile swaps the two.
      const [chosen, kept] = [Number(text), Number(text) === other ? own : other];
      dispatch({ type: "look", change: { axes: index ? [kept, chosen] : [chosen, kept] } });
    };
    const jump = (by: number) => {
      const [column, row] = index ? [x, y + BigInt(by)] : [x + BigInt(by), y];
      return column >= 0n && row >= 0n && !scene.isStale ? () => load(column, row) : null;
    };
    return html`<div class="axis">
      ${select(label, `axis-${index}`, options, `${own}`, change)}
      ${iconButton("‹", say.fewerIn(name(own), size), jump(-size))}
      ${iconButton("›", say.moreIn(name(own), size), jump(size))}
    </div>`;
  };
  const here = svg`<path class="here" d=${cellPath(grid, Number(x - left), Number(y - bottom))} />`;
  const declined = grid.mistake ? say.error(grid.mistake) : say.declined;
  const corner = isFar(grid) ? say.space + say.mapFrom(left, bottom) : "";
  return html`<figure class="map" data-pinned>
    ${gridChart(grid, say.map(name(across), x, name(up), y), here, load)}
    <div>
      ${axis(say.across, 0)}${axis(say.up, 1)}
      <p class="caption">${grid.lost ? say.mapCaption : declined}${corner}</p>
      ${beside}
    </div>
  </figure>`;
}
