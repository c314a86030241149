import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { NimError } from "../../js/index.js";
import { isOn, NAMED_GAMES } from "../../js/settings.js";
import type { Messages } from "../messages/index.js";
import type { Explorer } from "../model/explorer.js";
import { checkbox, iconButton, select, textOf, workStatus } from "./widgets.js";

const EXAMPLES = {
  set: ["1..3", "1 3 4", "squares", "primes", "fibonacci", "powers-of-2"],
  code: ["kayles", "dawsons-kayles", "dawsons-chess", "officers", "lasker", "grundy"],
};

type TextField = "piles" | "k" | "set" | "code";

function textInput(explorer: Explorer, name: TextField) {
  const error = explorer.problem?.error;
  const wrong = error instanceof NimError && error.field?.split("[")[0] === name;
  // An input drops line breaks, which would join two piles into one.
  const text = explorer.fields[name].replace(/[\r\n]+/g, " ");
  return html`<input id=${name} name=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    inputmode=${name === "k" ? "numeric" : nothing}
    list=${name in EXAMPLES ? "examples" : nothing}
    aria-invalid=${wrong} aria-describedby=${wrong ? "problem" : nothing}
    .value=${live(text)} @input=${(event: Event) => explorer.setField(name, textOf(event))} />`;
}

function field(name: TextField, say: Messages, content: unknown) {
  return html`<div class="field ${name}"><label for=${name}>${say.fields[name]}</label>${content}</div>`;
}

function stepperForK(explorer: Explorer, say: Messages) {
  const k = Number(explorer.fields.k);
  const stepTo = (next: number) =>
    Number.isSafeInteger(next) && next >= 1 ? () => explorer.setField("k", `${next}`) : null;
  return html`<div class="stepper">
    ${iconButton("−", say.fewerPerMove, stepTo(k - 1))}${textInput(explorer, "k")}${iconButton("+", say.morePerMove, stepTo(k + 1))}
  </div>`;
}

export function controls(explorer: Explorer, say: Messages) {
  const { game } = explorer.fields;
  const games: [string, string][] = NAMED_GAMES.map((name) => [name, say.games[name]]);
  if (!games.some(([name]) => name === game)) games.push([game, game === "custom" ? say.games.custom : "?"]);
  const listed = game === "subtraction" ? "set" : game === "take-and-break" ? "code" : null;
  const flag = (name: "misere" | "ground") =>
    checkbox(say.fields[name], name, isOn(explorer.fields[name]), (on) =>
      explorer.setField(name, on ? "" : undefined),
    );
  return html`<div class="controls" part="controls">
    ${select(say.fields.game, "game", games, game, (name) => explorer.setField("game", name))}
    ${game === "nim-k" ? field("k", say, stepperForK(explorer, say)) : nothing}
    ${
      listed
        ? html`${field(listed, say, textInput(explorer, listed))}
          <datalist id="examples">${EXAMPLES[listed].map((text) => html`<option value=${text}></option>`)}</datalist>`
        : nothing
    }
    ${field("piles", say, textInput(explorer, "piles"))}
    ${game === "staircase" ? flag("ground") : nothing}
    ${game === "anti-nim" ? nothing : flag("misere")}
  </div>`;
}

/** The rule, an error and the progress bar share one place, so that the table stays put during typing. */
export function notice(explorer: Explorer, say: Messages, withRule: boolean) {
  const { analysis, problem, work, settled } = explorer;
  const rule = withRule && analysis;
  if (!rule && settled) return nothing;
  return html`<div class="notice">
    ${rule ? html`<p class=${settled ? "rule" : "rule covered"}>${say.rule(analysis.about)}</p>` : nothing}
    ${problem ? html`<p id="problem" role="alert">${say.error(problem.error)}</p>` : workStatus(work, say)}
  </div>`;
}
