import { html, type LitElement, nothing, type ReactiveController } from "lit";
import { normalPlay } from "../../js/api/games.js";
import { paintValues } from "../../js/api/working.js";
import { period } from "../../js/index.js";
import { prose } from "../games/prose.js";
import { type Analysis, rulesKey } from "../state/analysis.js";
import { isMistakeInRule } from "../state/attempt.js";
import { Memo } from "../state/memo.js";
import type { View } from "../view/view.js";
import { button, select } from "../view/widgets.js";
import { SideWork } from "./side-work.js";
import { periodOf, rememberPeriod } from "./strip.js";

const RANGES = ["200", "2000", "20000", "100000"].map((size) => [size, size] as const);
/** Preparing a pile this large tabulates until a period is proved or the pile is reached. */
const PERIOD_HORIZON = 2n ** 21n;

/** Thousands of Grundy values, which the solver paints straight onto a canvas. */
export class PlotPanel implements ReactiveController {
  #upTo = 0;
  /** The largest value plotted; null if the solver declined. */
  #top: number | null = 0;
  #mistake: unknown;
  #wanted: { analysis: Analysis; dark: boolean } | undefined;
  #searchedFor: unknown;
  readonly #painted = new Memo<void>();
  readonly #painting: SideWork;
  readonly #search: SideWork;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    this.#painting = new SideWork(host);
    this.#search = new SideWork(host);
    host.addController(this);
  }

  render({ scene, say, page, dispatch }: View, analysis: Analysis) {
    this.#wanted = { analysis, dark: page.dark };
    const proved = periodOf(analysis);
    // A short period would blur into lines over thousands of sizes.
    this.#upTo = scene.looking.plotUpTo ?? (proved && proved.preperiod + proved.period < 100 ? 200 : 2000);
    const declined = this.#mistake ? say.error(this.#mistake) : say.declined;
    const caption =
      this.#top === null
        ? declined
        : prose(say, say.plotted(this.#upTo, this.#top), analysis.about.misere && say.normalValues);
    const resize = (size: string) => dispatch({ type: "look", change: { plotUpTo: Number(size) } });
    // Only a finite set or an octal code has a theorem that proves a period.
    const { set, name, takes } = analysis.about;
    const unproved = !proved && ((set && !name) || takes.length > 0);
    const periodText = proved ? say.period(proved) : unproved ? say.noPeriod : nothing;
    const seekable = unproved && this.#searchedFor !== rulesKey(analysis);
    return html`<div class="plot">
        <p aria-hidden="true"><span>${this.#top}</span>${say.valueName}<span>0</span></p>
        <canvas role="img" aria-label=${say.plot}></canvas>
        <p aria-hidden="true"><span>0</span>n<span>${this.#upTo}</span></p>
      </div>
      ${this.#painting.status(say)}${this.#search.status(say)}
      <div class="controls">
        ${select(say.plotUpTo, "up-to", RANGES, `${this.#upTo}`, resize)}
        <p class="caption">
          ${this.#painting.idle ? caption : nothing}${say.space}${periodText}
          ${seekable && this.#search.idle ? button(say.seekPeriod, () => this.#seekPeriod(analysis), "link") : nothing}
        </p>
      </div>`;
  }

  hostUpdated(): void {
    const canvas = this.#host.renderRoot.querySelector<HTMLCanvasElement>("[part=plot] canvas");
    if (!canvas || !this.#wanted) {
      this.#painting.drop();
      this.#search.drop();
      return;
    }
    const { analysis, dark } = this.#wanted;
    this.#painted.get([canvas, rulesKey(analysis), this.#upTo, dark], () => this.#paint(canvas, analysis));
  }

  #paint(canvas: HTMLCanvasElement, analysis: Analysis): void {
    canvas.width = (canvas.clientWidth || 600) * devicePixelRatio;
    canvas.height = (canvas.clientHeight || 160) * devicePixelRatio;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.fillStyle = getComputedStyle(canvas).color;
    const rules = normalPlay(analysis.rules);
    const finish = (top: number | null, error?: unknown) => {
      [this.#top, this.#mistake] = [top, isMistakeInRule(error) && error];
      this.#host.requestUpdate();
    };
    // For a custom game, one pile prepares only the sizes that it can reach.
    const length = analysis.about.moves ? this.#upTo : 1;
    const piles = Array.from({ length }, (_, below) => BigInt(this.#upTo - below));
    this.#search.drop();
    this.#painting.run({
      needs: { rules, piles },
      compute: (budget) => paintValues(context, rules, this.#upTo, { budget }),
      done: (top) => finish(top),
      failed: (error) => finish(null, error),
    });
  }

  #seekPeriod(analysis: Analysis): void {
    const rules = normalPlay(analysis.rules);
    const finish = () => {
      this.#searchedFor = rulesKey(analysis);
    };
    this.#search.run({
      isLong: true,
      needs: { rules, piles: [PERIOD_HORIZON] },
      compute: (budget) => period(rules, { budget }),
      done: (found) => {
        rememberPeriod(this.#wanted?.analysis ?? analysis, found);
        finish();
      },
      failed: finish,
    });
  }
}
