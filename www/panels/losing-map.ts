import { html, nothing, svg } from "lit";
import { losingMap } from "../../js/study.js";
import { attempt, FRAME, largest } from "../model/analysis.js";
import { Memo } from "../model/memo.js";
import type { Scene } from "../view/scene.js";
import { select } from "../view/widgets.js";

const MOST_PILES_OFFERED = 16;
/** The square of cells is this many units wide, with a margin for the axes' numbers. */
const SIDE = 160;
const MARGIN = 18;

const ARROWS: Record<string, [bigint, bigint]> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, 1n],
  ArrowDown: [0n, -1n],
};

/** The losing positions over two of the piles, with the others held as they are. */
export class LosingMap {
  #axes: [across: number, up: number] = [0, 1];
  readonly #cells = new Memo<{ size: number; lost: Uint8Array } | null>();

  render({ analysis, explorer, say, act }: Scene) {
    const { rules, piles, about } = analysis;
    if (piles.length < 2) return html`<p class="caption">${say.mapNeedsTwo}</p>`;
    if (this.#axes.some((pile) => pile >= piles.length)) this.#axes = [0, 1];
    const [across, up] = this.#axes;
    const [x = 0n, y = 0n] = [piles[across], piles[up]];
    const cells = this.#cells.get([analysis, across, up], () => {
      const mapOf = (size: number) =>
        attempt(() => ({ size, lost: losingMap(rules, piles, { across, up, size, budget: FRAME }) }));
      return mapOf(largest([x, y]) < 16n ? 16 : 32) ?? mapOf(8);
    });
    if (!cells) return nothing;
    const { size, lost } = cells;
    const unit = SIDE / size;
    const square = (column: number, row: number) =>
      `M${column * unit} ${SIDE - row * unit}h${unit}v${-unit}h${-unit}z`;
    const load = (column: bigint, row: bigint) => {
      if (column >= 0n && row >= 0n)
        explorer.setPiles(piles.map((size, pile) => (pile === up ? row : pile === across ? column : size)));
    };
    const click = (event: MouseEvent) => {
      const box = (event.currentTarget as Element).getBoundingClientRect();
      const cellAt = (share: number) => BigInt(Math.max(0, Math.min(size - 1, Math.floor(share * size))));
      load(cellAt((event.clientX - box.left) / box.width), cellAt((box.bottom - event.clientY) / box.height));
    };
    const step = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      load(x + arrow[0], y + arrow[1]);
    };
    const name = (pile: number) => say.pileName(about, pile);
    const options = piles.slice(0, MOST_PILES_OFFERED).map((_, pile) => [`${pile}`, name(pile)] as const);
    const axis = (label: string, index: 0 | 1) => {
      const change = act((text: string) => {
        // Choosing the other axis's pile swaps the two.
        if (this.#axes[1 - index] === Number(text)) this.#axes.reverse();
        this.#axes[index] = Number(text);
      });
      return select(label, `axis-${index}`, options, `${this.#axes[index]}`, change);
    };
    const lines = Array.from(
      { length: size + 1 },
      (_, line) => `M0 ${line * unit}H${SIDE}M${line * unit} 0V${SIDE}`,
    );
    const filled = [...lost].map((isLost, cell) =>
      isLost ? square(cell % size, Math.floor(cell / size)) : "",
    );
    return html`<figure>
      <div class="map">
        <svg class="chart" viewBox="${-MARGIN} -4 ${SIDE + MARGIN + 4} ${SIDE + MARGIN + 4}" role="application" tabindex="0"
          aria-label=${say.map(name(across), x, name(up), y)} @keydown=${step}>
          <path class="lost" d=${filled.join("")} />
          <path class="grid" d=${lines.join("")} />
          ${x < size && y < size ? svg`<path class="here" d=${square(Number(x), Number(y))} />` : nothing}
          ${[0, size / 2, size - 1].map(
            (tick) => svg`<text x=${(tick + 0.5) * unit} y=${SIDE + 13} text-anchor="middle">${tick}</text>
              <text x="-4" y=${SIDE + 3 - (tick + 0.5) * unit} text-anchor="end">${tick}</text>`,
          )}
          <rect width=${SIDE} height=${SIDE} @click=${click} />
        </svg>
        <div>${axis(say.across, 0)}${axis(say.up, 1)}</div>
      </div>
      <figcaption>${say.mapCaption}</figcaption>
    </figure>`;
  }
}
