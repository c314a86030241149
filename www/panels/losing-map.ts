// The losing positions over two of the piles, with the others held as they are.
import { html, svg } from "lit";
import { losingMap as lostCells } from "../../js/api/working.js";
import { FRAME } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { remembered } from "../state/memo.js";
import type { Board } from "../state/scene.js";
import { nameOf, type View } from "../view/view.js";
import { iconButton, select } from "../view/widgets.js";

const MOST_PILES_OFFERED = 16;
/** From this width, sixteen cells are each large enough for a finger. */
const EMS_FOR_SIXTEEN = 34;
/** A cell is this many units wide. The margin holds the axes' numbers. */
const [UNIT, MARGIN] = [16, 23];

/** From a larger corner, the cells are numbered by their distance. */
const LARGEST_LABELLED = 9980n;

const label = (corner: bigint, cell: number) =>
  corner > LARGEST_LABELLED ? `+${cell}` : corner + BigInt(cell);

const ARROWS: Record<string, [bigint, bigint]> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, 1n],
  ArrowDown: [0n, -1n],
};

/** The map is the square of an endless grid that holds the position, so no press within it moves it. */
const squareAround = remembered(({ rules, piles }: Board, across: number, up: number, size: number) => {
  const corner = piles.map((stones, pile) =>
    pile === across || pile === up ? stones - (stones % BigInt(size)) : stones,
  );
  const lost = attempt(() => lostCells(rules, corner, { across, up, size, budget: FRAME }));
  return { left: corner[across] ?? 0n, bottom: corner[up] ?? 0n, lost };
});

function drawing(
  size: number,
  { left, bottom, lost }: ReturnType<typeof squareAround>,
  x: bigint,
  y: bigint,
) {
  const side = size * UNIT;
  const square = (column: number, row: number) =>
    `M${column * UNIT} ${side - row * UNIT}h${UNIT}v${-UNIT}h${-UNIT}z`;
  const lines = Array.from(
    { length: size + 1 },
    (_, line) => `M0 ${line * UNIT}H${side}M${line * UNIT} 0V${side}`,
  );
  const filled = [...(lost ?? [])].map((isLost, cell) =>
    isLost ? square(cell % size, Math.floor(cell / size)) : "",
  );
  const tick = (cell: number) => svg`
    <text x=${(cell + 0.5) * UNIT} y=${side + 11} text-anchor="middle">${label(left, cell)}</text>
    <text x="-3" y=${side + 3 - (cell + 0.5) * UNIT} text-anchor="end">${label(bottom, cell)}</text>`;
  return svg`<path class=${lost ? "lost" : "unknown"} d=${lost ? filled.join("") : `M0 0H${side}V${side}H0z`} />
    <path class="grid" d=${lines.join("")} />
    <path class="here" d=${square(Number(x - left), Number(y - bottom))} />
    ${[0, size / 2, size - 1].map(tick)}`;
}

/** What goes `beside` the map comes after its controls, so that no change in it can move them. */
export function losingMap(view: View, beside: unknown) {
  const { scene, say, page, dispatch } = view;
  const { board, looking } = scene;
  const { piles } = board;
  if (piles.length < 2) return html`${beside}<p class="caption">${say.mapNeedsTwo}</p>`;
  const [across, up] = looking.axes.every((pile) => pile < piles.length) ? looking.axes : [0, 1];
  const [x = 0n, y = 0n] = [piles[across], piles[up]];
  const size = page.ems >= EMS_FOR_SIXTEEN ? 16 : 8;
  const square = squareAround(board, across, up, size);
  const name = (pile: number) => nameOf(view, pile);
  const loader = (column: bigint, row: bigint) => {
    const loaded = () => piles.map((stones, pile) => (pile === up ? row : pile === across ? column : stones));
    return column >= 0n && row >= 0n && !scene.isStale
      ? () => dispatch({ type: "resize", piles: loaded() })
      : null;
  };
  const click = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cellAt = (share: number) => BigInt(Math.max(0, Math.min(size - 1, Math.floor(share * size))));
    const [column, row] = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    loader(square.left + cellAt(column), square.bottom + cellAt(row))?.();
  };
  const step = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    loader(x + arrow[0], y + arrow[1])?.();
  };
  const options = piles.slice(0, MOST_PILES_OFFERED).map((_, pile) => [`${pile}`, name(pile)] as const);
  const axis = (label: string, index: 0 | 1) => {
    const [own, other] = index ? [up, across] : [across, up];
    const change = (text: string) => {
      // Choosing the other axis's pile swaps the two.
      const [chosen, kept] = [Number(text), Number(text) === other ? own : other];
      dispatch({ type: "look", change: { axes: index ? [kept, chosen] : [chosen, kept] } });
    };
    const jump = (by: number) => (index ? loader(x, y + BigInt(by)) : loader(x + BigInt(by), y));
    return html`<div class="axis">
      ${select(label, `axis-${index}`, options, `${own}`, change)}
      ${iconButton("‹", say.fewerIn(name(own), size), jump(-size))}
      ${iconButton("›", say.moreIn(name(own), size), jump(size))}
    </div>`;
  };
  const isFar = square.left > LARGEST_LABELLED || square.bottom > LARGEST_LABELLED;
  const corner = isFar ? say.space + say.mapFrom(square.left, square.bottom) : "";
  const whole = size * UNIT + MARGIN + 2;
  return html`<figure class="map" data-pinned>
    <svg class="chart cells-${size}" viewBox="${-MARGIN} -2 ${whole} ${whole - 2}" role="application" tabindex="0"
      aria-label=${say.map(name(across), x, name(up), y)} @keydown=${step}>
      ${drawing(size, square, x, y)}
      <rect width=${size * UNIT} height=${size * UNIT} @click=${click} />
    </svg>
    <div>
      ${axis(say.across, 0)}${axis(say.up, 1)}
      <p class="caption">${square.lost ? say.mapCaption : say.declined}${corner}</p>
      ${beside}
    </div>
  </figure>`;
}
