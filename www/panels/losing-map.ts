// The losing positions over two of the piles, with the others held as they are.
import { html } from "lit";
import { prose } from "../../js/figures/figure.js";
import { cellAt, gridShapes, isFar, outline } from "../../js/figures/grid.js";
import { path } from "../../js/figures/picture.js";
import { lostAround, spelledOut } from "../questions/moves.js";
import { loadingGrid } from "../view/grid.js";
import { nameOf, type View } from "../view/view.js";
import { iconButton, select } from "../view/widgets.js";

const MOST_PILES_OFFERED = 16;
/** From this width, sixteen cells are each large enough for a finger. */
const EMS_FOR_SIXTEEN = 34;

/** What goes `beside` the map comes after its controls, so that no change in it can move them. */
export function losingMap(view: View, beside: unknown) {
  const { scene, say, page, dispatch, ask } = view;
  const { board, looking } = scene;
  // A number that was left unsaid is an axis too.
  const piles =
    (board.position.length < (board.about.pileCounts?.[1] ?? 0) && ask(spelledOut, board).value) ||
    board.position;
  if (piles.length < 2) return html`${beside}<p class="caption">${say.mapNeedsTwo}</p>`;
  const [across, up] = looking.axes.every((pile) => pile < piles.length) ? looking.axes : [0, 1];
  const [size, x = 0n, y = 0n] = [page.ems >= EMS_FOR_SIXTEEN ? 16 : 8, piles[across], piles[up]];
  // The map is the block of an endless grid that holds the position, so no press within it moves it.
  const region = { size, left: x - (x % BigInt(size)), bottom: y - (y % BigInt(size)) };
  const { value: lost, mistake } = ask(
    lostAround,
    board.rules,
    piles,
    across,
    up,
    size,
    region.left,
    region.bottom,
  );
  const name = (pile: number) => nameOf(view, pile);
  const load = (column: bigint, row: bigint) => {
    const loaded = piles.map((stones, pile) => (pile === up ? row : pile === across ? column : stones));
    dispatch({ type: "resize", position: loaded });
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
  const grid = gridShapes(region, lost ?? new Uint8Array(), 7.5);
  const here = path(
    "here",
    { stroke: "mark", width: 2 },
    outline(cellAt(region, Number(x - region.left), Number(y - region.bottom))),
  );
  const drawn = {
    ...grid,
    shapes: [...grid.shapes, here],
    scale: size > 8 ? 1.5 : 1.85,
    label: say.map(name(across), x, name(up), y),
    caption: "",
  };
  const caption = lost ? say.mapCaption : mistake ? say.error(mistake) : say.declined;
  return html`<figure class="map" data-pinned>
    ${loadingGrid(drawn, region, [x, y], load)}
    <div>
      ${axis(say.across, 0)}${axis(say.up, 1)}
      <p class="caption">${prose(say, caption, isFar(region) && say.figures.corner(region.left, region.bottom))}</p>
      ${beside}
    </div>
  </figure>`;
}
