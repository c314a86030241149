import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { GAMES } from "../../js/generated/games.js";
import { NimError } from "../../js/index.js";
import { GAME_NAMES } from "../../js/input/rules.js";
import { isOn, NAMED_GAMES, textSettingsOf } from "../../js/input/settings.js";
import type { Notice } from "../state/scene.js";
import { type FrameView, send } from "./view.js";
import { checkbox, iconButton, select, textOf, workStatus } from "./widgets.js";

const EXAMPLES = {
  set: ["1..3", "1 3 4", "squares", "primes", "fibonacci", "powers-of-2"],
  code: ["kayles", "dawsons-kayles", "dawsons-chess", "officers", "lasker", "grundy"],
};

type TextField = "piles" | "k" | "set" | "code";

function textInput({ scene, dispatch }: FrameView, name: TextField) {
  const error = scene.notice?.kind === "refused" ? scene.notice.error : null;
  const isWrong = error instanceof NimError && error.field.split("[")[0] === name;
  // An input drops line breaks, which would join two piles into one.
  const text = scene.fields[name].replace(/[\r\n]+/g, " ");
  const leave = () => dispatch({ type: "focus", inField: false });
  // Turning to another window blurs the field too, but the reader will be back.
  const blur = ({ target }: Event) =>
    ((target as Node).getRootNode() as ShadowRoot).activeElement === target || leave();
  return html`<input id=${name} name=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    inputmode=${name === "k" ? "numeric" : nothing}
    list=${name in EXAMPLES ? "examples" : nothing}
    aria-invalid=${isWrong} aria-describedby=${isWrong ? "problem" : nothing}
    .value=${live(text)} @input=${(event: Event) => dispatch({ type: "type", name, text: textOf(event) })}
    @focus=${() => dispatch({ type: "focus", inField: true })} @blur=${blur}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && leave()} />`;
}

function field({ say }: FrameView, name: TextField, content: unknown, label = say.fields[name]) {
  return html`<div class="field ${name}"><label for=${name}>${label}</label>${content}</div>`;
}

function stepperForK(view: FrameView, most: bigint) {
  const { scene, say } = view;
  const k = Number(scene.fields.k);
  const stepTo = (next: number) =>
    send(
      view,
      { type: "set", name: "k", text: `${next}` },
      Number.isSafeInteger(next),
      next >= 1,
      next <= most,
    );
  const fewer = iconButton("−", say.fewerPerMove, stepTo(k - 1));
  const more = iconButton("+", say.morePerMove, stepTo(k + 1));
  return html`<div class="stepper" .style=${`--length:${scene.fields.k.length}`}>${fewer}${textInput(view, "k")}${more}</div>`;
}

function listedField(view: FrameView, name: "set" | "code") {
  const options = EXAMPLES[name].map((text) => html`<option value=${view.say.names[text] ?? text}></option>`);
  return html`${field(view, name, textInput(view, name))}<datalist id="examples">${options}</datalist>`;
}

function flag({ scene, say, dispatch }: FrameView, name: "misere" | "ground") {
  const change = (on: boolean) => dispatch({ type: "set", name, text: on ? "" : undefined });
  return checkbox(say.fields[name], name, isOn(scene.fields[name]), change);
}

/** The game that the fields name, if they name one. */
const gameIn = ({ scene }: FrameView) => GAME_NAMES.find((name) => name === scene.fields.game);

export function controls(view: FrameView) {
  const { scene, say, dispatch } = view;
  const [game, chosen] = [gameIn(view), scene.fields.game];
  const games: [string, string][] = NAMED_GAMES.map((name) => [name, say.games[name].title]);
  if (!games.some(([name]) => name === chosen)) games.push([chosen, game ? say.games[game].title : "?"]);
  const settings = game ? textSettingsOf(game) : [];
  const typed = settings.map(({ name, most }) => {
    if (name === "k") return field(view, name, stepperForK(view, most));
    return name === "ground" ? nothing : listedField(view, name);
  });
  return html`<div class="controls" part="controls">
    ${select(say.fields.game, "game", games, chosen, (text) => dispatch({ type: "set", name: "game", text }))}
    ${typed}
    ${field(view, "piles", textInput(view, "piles"), game && say.games[game].pilesLabel)}
    ${settings.map(({ name }) => (name === "ground" ? flag(view, name) : nothing))}
    ${game && GAMES[game].isAlwaysMisere ? nothing : flag(view, "misere")}
  </div>`;
}

function noticeInWords(view: FrameView, notice: Notice) {
  const { say } = view;
  switch (notice.kind) {
    case "refused":
      return html`<p id="problem" role="alert">${say.error(notice.error)}</p>`;
    case "blank":
      return html`<p role="status">${say.askForPiles(GAMES[gameIn(view) ?? "nim"].example)}</p>`;
    default: {
      const progress = notice.kind === "working" ? notice.progress : null;
      return workStatus(say, progress, send(view, { type: progress ? "cancel" : "resume" }));
    }
  }
}

/** The rule, an error and the progress bar share one place, so that the table stays put during typing. */
export function notice(view: FrameView, withRule: boolean) {
  const { board, notice } = view.scene;
  const rule = withRule && board && view.say.rule(board.about);
  if (!rule && !notice) return nothing;
  const look = !notice ? "rule" : notice.kind === "working" ? "rule covered late" : "rule covered";
  return html`<div class="notice">
    ${rule ? html`<p class=${look}>${rule}</p>` : nothing}${notice ? noticeInWords(view, notice) : nothing}
  </div>`;
}
