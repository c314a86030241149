import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { GAMES } from "../../js/generated/games.js";
import { shorten } from "../../js/input/arguments.js";
import { GAME_NAMES } from "../../js/input/rules.js";
import { isOn } from "../../js/input/settings.js";
import { isPressed } from "../host/keys.js";
import { depth } from "../pieces/index.js";
import { faultIn, focusListeners, gameIn, notePasted, withLineBreaks } from "./fields.js";
import { type FrameView, send } from "./view.js";
import { checkbox, iconButton, select } from "./widgets.js";

const EXAMPLES = {
  set: ["1..3", "1 3 4", "squares", "primes", "fibonacci", "powers-of-2"],
  code: ["kayles", "dawsons-kayles", "dawsons-chess", "officers", "lasker", "grundy"],
};

type TextField = "piles" | "k" | "set" | "code";

function textInput(view: FrameView, name: TextField) {
  const { scene, dispatch } = view;
  const isWrong = !!faultIn(view, name);
  // An input drops line breaks, which would join two piles into one.
  const text = scene.fields[name].replace(/[\r\n]+/g, " ");
  const { focus, blur, leave } = focusListeners(view);
  return html`<input id=${name} name=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    inputmode=${name === "k" ? "numeric" : nothing}
    list=${name in EXAMPLES ? "examples" : nothing}
    aria-invalid=${isWrong} aria-describedby=${isWrong ? "problem" : nothing}
    .value=${live(text)} @input=${(event: Event) => dispatch({ type: "type", name, text: withLineBreaks(event) })}
    @paste=${notePasted} @drop=${notePasted} @focus=${focus} @blur=${blur}
    @keydown=${(event: KeyboardEvent) => isPressed(event, "Enter") && leave()} />`;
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

function gameMenu(view: FrameView) {
  const { scene, say, dispatch } = view;
  const { typed, scripted, isScripted } = scene.customs;
  const games = GAME_NAMES.map((name): [string, string] => [
    name,
    name === "custom" ? shorten(typed) || say.ownRules : say.games[name].title,
  ]);
  if (scripted !== null) games.push(["scripted", shorten(scripted) || say.games.custom.title]);
  const chosen = isScripted && scripted !== null ? "scripted" : scene.fields.game;
  if (!gameIn(view)) games.push([chosen, "?"]);
  const choose = (game: string) =>
    dispatch(game === "scripted" ? { type: "recallScripted" } : { type: "set", name: "game", text: game });
  return select(say.fields.game, "game", games, chosen, choose);
}

export function controls(view: FrameView) {
  const { scene, say } = view;
  const game = gameIn(view);
  const settings = game && !scene.customs.isScripted ? GAMES[game].settings : [];
  const typed = settings.map(({ name, most }) => {
    if (name === "k") return field(view, name, stepperForK(view, most));
    if (name === "moves") return depth().starters(view);
    return name === "ground" ? nothing : listedField(view, name);
  });
  return html`<div class="controls" part="controls">
    ${gameMenu(view)}
    ${typed}
    ${field(view, "piles", textInput(view, "piles"), game && say.games[game].pilesLabel)}
    ${settings.map(({ name }) => (name === "ground" ? flag(view, name) : nothing))}
    ${game && GAMES[game].isAlwaysMisere ? nothing : flag(view, "misere")}
    ${settings.some(({ name }) => name === "moves") ? depth().ruleField(view) : nothing}
  </div>`;
}
