import { html, nothing } from "lit";
import { breaksPiles } from "../../js/traits.js";
import { OPPONENTS } from "../model/match.js";
import type { Scene } from "./scene.js";
import { moveInWords } from "./verdict.js";
import { button, checkbox, iconButton, select } from "./widgets.js";

const suggest = ({ suggestions, act }: Scene, shown: boolean) =>
  act(() => {
    suggestions.shown = shown;
  });

function travel({ match }: Scene, label: string, turn: number | null) {
  return button(label, turn === null ? null : () => match.goTo(turn));
}

function otherWinningMoves({ analysis, suggestions, say, act }: Scene) {
  const { moves, count } = suggestions.list(analysis);
  if (moves.length < 2) return nothing;
  const step = (by: number) => act(() => suggestions.step(analysis, by));
  return html`<span class="pager">
    ${iconButton("‹", say.previousMove, step(-1))}${say.moveOf(suggestions.index + 1, count ?? `${moves.length}+`)}${iconButton("›", say.nextMove, step(1))}
  </span>`;
}

function exploring(scene: Scene) {
  const { analysis, explorer, match, suggestions, say, show } = scene;
  const move = suggestions.current(analysis);
  const proceed = move ? () => match.play(move) : suggest(scene, true);
  const start = () => {
    suggestions.shown = false;
    match.begin("perfect");
  };
  return html`<div class="row actions">
    ${button(move ? say.makeMove : say.showMove, analysis.move && explorer.settled ? proceed : null, "primary")}
    ${move ? html`${otherWinningMoves(scene)}${button(say.hideMove, suggest(scene, false))}` : nothing}
    ${show.has("play") ? button(say.playComputer, explorer.settled && !match.over ? start : null) : nothing}
    ${match.undoTurn !== null || match.redoTurn !== null ? [travel(scene, say.undo, match.undoTurn), travel(scene, say.redo, match.redoTurn)] : nothing}
  </div>`;
}

function playing(scene: Scene) {
  const { analysis, match, draft, suggestions, focus, say, show, act } = scene;
  const ready = draft.staged.length > 0 ? draft.staged : suggestions.current(analysis);
  const make =
    ready && match.awaitsMove
      ? () => {
          match.play(ready);
          focus.moveTo();
        }
      : null;
  const hint = act(() => {
    draft.stage([]);
    suggestions.shown = !suggestions.shown;
  });
  const [one, other] =
    match.opponent === "human" ? (["first", "second"] as const) : (["you", "computer"] as const);
  const starters = [one, other].map((player) => [player, say.players[player]] as const);
  const opponents = OPPONENTS.map((opponent) => [opponent, say.opponents[opponent]] as const);
  const hide = act((hidden: boolean) => {
    match.tableHidden = hidden;
  });
  return html`<div class="row actions">
      ${draft.takesSeveral || make ? button(say.makeMove, make, "primary") : nothing}
      ${button(say.hint, match.awaitsMove ? hint : null)}
      ${travel(scene, say.undo, match.undoTurn)}${travel(scene, say.redo, match.redoTurn)}
      ${button(say.restart, () => match.restart(), match.over ? "primary" : "")}
      ${show.has("play") ? button(say.stopPlaying, () => match.leave()) : nothing}
    </div>
    <div class="controls setup">
      ${select(say.opponent, "opponent", opponents, match.opponent ?? "", (opponent) => match.face(opponent))}
      ${select(say.starter, "starter", starters, match.playerAt(0), (player) => match.restart(player === other))}
      ${show.has("table") ? checkbox(say.hideTable, "fair", match.tableHidden, hide) : nothing}
    </div>`;
}

export function actions(scene: Scene) {
  const { match, show } = scene;
  if (match.opponent) return playing(scene);
  return show.has("play") || (show.has("controls") && show.has("verdict")) ? exploring(scene) : nothing;
}

function advice({ analysis, draft, suggestions, say }: Scene): string {
  const { about, piles } = analysis;
  const hint = suggestions.current(analysis);
  if (draft.staged.length > 0) return say.staged(moveInWords(say, about, piles, draft.staged));
  if (suggestions.shown) return hint ? say.winBy(moveInWords(say, about, piles, hint)) : say.noWinningMove;
  if (draft.takesSeveral) return say.pickSeveral(about.k ?? 1);
  if (breaksPiles(about.game)) return say.pickParts;
  return say.pickStone(about.game === "staircase");
}

function blunderNote({ match, suggestions, say, fair }: Scene) {
  const turn = match.blunder;
  // In a fair game it would give the answer away, so it waits for the end.
  if (turn === null || !match.opponent || (fair && !match.over)) return nothing;
  const revisit = () =>
    match.goTo(turn, () => {
      suggestions.shown = true;
    });
  return html`<p class="blunder">${say.blunder(turn + 1)} ${button(say.revisit, revisit, "link")}</p>`;
}

/** The last move and whose turn it is. It is always there, as a live region must be before it can speak. */
export function status(scene: Scene) {
  const { analysis, match, say, show, fair } = scene;
  const { lastMove: last, over, favourite, opponent, player } = match;
  const told = last && say.moved(last.player, moveInWords(say, analysis.about, last.piles, last.move));
  const turn = over ? say.wins(favourite) : say.turn(player);
  const inVerdict = over && show.has("verdict") && !fair;
  return html`<p role="status" part="status" class=${opponent ? "status" : "unseen"}>
      ${told}${say.space}${opponent ? html`<strong class=${inVerdict ? "unseen" : ""}>${turn}</strong>${say.space}<span class="advice">${match.awaitsMove ? advice(scene) : nothing}</span>` : nothing}
    </p>
    ${blunderNote(scene)}`;
}
