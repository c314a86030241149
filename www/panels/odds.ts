import { html, nothing, svg } from "lit";
import type { Chance, Odds } from "../../js/types/public.js";
import { largest } from "../../js/types/reading.js";
import { chanceFromHere, chancesBySize, exactOdds, PLOTTED } from "../questions/odds.js";
import type { View } from "../view/view.js";
import { pilesOf } from "../view/view.js";
import { losingMap } from "./losing-map.js";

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

/** The first player's chances from random starts, and against a random opponent. */
export function oddsPanel(view: View) {
  const { scene, say, ask } = view;
  const [{ board }, piles] = [scene, pilesOf(view)];
  const max = largest(piles);
  const [exact, chances] = [
    ask(exactOdds, board, piles.length, max),
    ask(chancesBySize, board, piles.length),
  ];
  const chance = ask(chanceFromHere, board).value;
  const counted = exact.value ? fraction(exact.value) : exact.work ? "…" : say.oddsDeclined;
  const starts = exact.mistake
    ? say.error(exact.mistake)
    : html`${say.randomStarts(piles.length, max)} ${counted}`;
  const told = html`<p>${starts}</p>
    ${chance ? html`<p>${say.againstRandom(chanceText(chance))}</p>` : nothing}
    ${chances.work || chances.value?.length ? chancePlot(chances.value ?? [], max, say.chancePlot) : nothing}`;
  // A family's own picture is already such a map.
  return view.family.picture && scene.showsStones ? told : losingMap(view, told);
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
