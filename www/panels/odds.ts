import { html, type LitElement, nothing, svg } from "lit";
import type { Chance, Odds, Rules } from "../../js/api/types.js";
import { chanceAgainstRandom, odds } from "../../js/index.js";
import { type Analysis, FRAME, largest, PAUSE, pilesDrawn, rulesKey } from "../state/analysis.js";
import { attempt, attemptWithMistake } from "../state/attempt.js";
import { Memo } from "../state/memo.js";
import type { View } from "../view/view.js";
import { losingMap } from "./losing-map.js";

const PLOTTED = 32;
const SLICE_MS = 6;
/** Typing settles before the counting starts. */
const SETTLE_MS = 30;

const percent = (chance: number) => `${Number((100 * chance).toPrecision(4))}%`;

/** A chance that is nearly 1 would round to certainty, so it is told by how far it falls short. */
function chanceText({ win, lose }: Chance): string {
  return lose > 0 && lose < 1e-4 ? `1 − ${lose.toExponential(2)}` : percent(win);
}

function fraction({ winning, losing, total, winProbability }: Odds) {
  const share = losing > 0n && winProbability > 0.9999 ? "> 99.99%" : percent(winProbability);
  return html`<span class="fraction" tabindex=${total > 10n ** 20n ? 0 : nothing}>${winning} / ${total}</span>
    <strong>(${share})</strong>`;
}

interface Counts {
  /** Undefined while being counted, and null if the solver declined. */
  exact?: Odds | null;
  mistake?: unknown;
  chances: number[];
}

/** The first player's chances from random starts, and against a random opponent. */
export class OddsPanel {
  #counts: Counts = { chances: [] };
  readonly #counting = new Memo<void>();
  readonly #againstRandom = new Memo<Chance | null>();
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(view: View, analysis: Analysis) {
    const { say } = view;
    const { rules, piles, about } = analysis;
    const pileCount = pilesDrawn(analysis);
    const max = largest(piles.slice(0, pileCount));
    this.#counting.get(
      [rulesKey(analysis), about.misere, pileCount, max],
      () => void this.#count(rules, pileCount, max),
    );
    const chance = this.#againstRandom.get([analysis], () =>
      attempt(() => chanceAgainstRandom(rules, piles, { budget: FRAME })),
    );
    const { exact, mistake, chances } = this.#counts;
    const counted = exact ? fraction(exact) : exact === null ? say.oddsDeclined : "…";
    const starts = mistake ? say.error(mistake) : html`${say.randomStarts(pileCount, max)} ${counted}`;
    const told = html`<p>${starts}</p>
      ${chance ? html`<p>${say.againstRandom(chanceText(chance))}</p>` : nothing}
      ${exact === null && chances.length === 0 ? nothing : chancePlot(chances, max, say.chancePlot)}`;
    // A family's own picture is already such a map.
    return view.family.picture && view.scene.showsStones ? told : losingMap(view, told);
  }

  /** Counts in slices, and gives up as soon as a newer position has replaced these counts. */
  async #count(rules: Rules, pileCount: number, max: bigint): Promise<void> {
    const counts: Counts = { chances: [] };
    this.#counts = counts;
    const pause = async (ms: number) => {
      this.#host.requestUpdate();
      await new Promise((resolve) => setTimeout(resolve, ms));
      return this.#counts === counts;
    };
    const oddsUpTo = (max: bigint, budget: number) =>
      attemptWithMistake(() => odds(rules, { pileCount, max, budget }));
    if (!(await pause(SETTLE_MS))) return;
    [counts.exact, counts.mistake] = oddsUpTo(max, PAUSE);
    let sliceStart = -Infinity;
    for (let size = 1n; size <= PLOTTED; size++) {
      if (performance.now() - sliceStart > SLICE_MS) {
        if (!(await pause(0))) return;
        sliceStart = performance.now();
      }
      const [found] = oddsUpTo(size, FRAME);
      if (!found) break;
      counts.chances.push(found.winProbability);
    }
    this.#host.requestUpdate();
  }
}

function chancePlot(chances: number[], current: bigint, caption: string) {
  const x = (max: number) => 34 + (max * 220) / PLOTTED;
  const y = (chance: number) => 168 - 160 * chance;
  const points = chances.map((chance, index) => `${x(index + 1)},${y(chance).toFixed(1)}`);
  const here = chances[Number(current) - 1];
  const told = [1, 2, 4, 8, 16, 32].filter((max) => max <= chances.length);
  const label = `${caption}: ${told.map((max) => `${max}: ${percent(chances[max - 1] ?? 0)}`).join(", ")}`;
  const level = (chance: number) => svg`<path class="grid" d="M34 ${y(chance)}H254" />
    <text x="31" y=${y(chance) + 3} text-anchor="end">${percent(chance)}</text>`;
  const tick = (max: number) => svg`<text x=${x(max)} y="182" text-anchor="middle">${max}</text>`;
  return html`<figure>
    <svg class="chart" viewBox="0 0 264 186" role="img" aria-label=${label}>
      ${[0, 0.5, 1].map(level)}${[1, 8, 16, 24, 32].map(tick)}
      <polyline points=${points.join(" ")} />
      ${here === undefined ? nothing : svg`<circle class="here" cx=${x(Number(current))} cy=${y(here)} r="3.5" />`}
    </svg>
    <figcaption>${caption}</figcaption>
  </figure>`;
}
