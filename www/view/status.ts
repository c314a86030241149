// The last move, whose turn it is, and what to do.
import { html, nothing } from "lit";
import type { BigMove } from "../state/analysis.js";
import type { Match, ToldMove } from "../state/scene.js";
import type { View } from "./view.js";
import { button } from "./widgets.js";

export const inWords = ({ scene: { board }, say, family }: View, move: BigMove, piles = board.piles) =>
  family.inWords(say, { ...board, piles }, move);

function advice(view: View, match: Match): string {
  const { scene, say } = view;
  const { shown, next, isSuggesting, board } = scene;
  if (match.isWaiting) return say.computerWaits;
  if (board.isOver) return scene.line.at === 0 ? say.nothingToPlay(scene.parts.has("controls")) : "";
  if (!scene.pick) return "";
  if (shown?.as === "winning") return say.winBy(inWords(view, shown.move));
  if (isSuggesting) return say.noWinningMove;
  if (shown?.as === "picked") return say.staged(inWords(view, shown.move));
  if (next && match.missed)
    return (
      say.threwHere(next.number, inWords(view, next.move)) +
      say.space +
      say.winBy(inWords(view, match.missed))
    );
  return view.family.prompt(say, board.about);
}

export function thrownNote(view: View) {
  const { scene, say, dispatch, focus } = view;
  const thrown = scene.match?.thrown;
  if (!thrown) return nothing;
  const revisit = () => {
    dispatch({ type: "revisit" });
    focus.moveTo();
    focus.show(".stage");
  };
  const told = say.blunder(thrown.number, inWords(view, thrown.move, thrown.from));
  return html`<p class="blunder">${told} ${button(say.revisit, revisit, "link", "once")}</p>`;
}

function inPlay(view: View, match: Match) {
  const { scene, say } = view;
  const { isOver } = scene.board;
  const turn = isOver && match.favourite ? say.wins(match.favourite) : say.turn(match.player);
  const isInVerdict = isOver && scene.parts.has("verdict") && scene.answer;
  if (scene.isStale) return nothing;
  return html`<strong class=${isInVerdict ? "unseen" : ""}>${turn}</strong>${say.space}
    <span class="advice">${advice(view, match)}</span>`;
}

function judged({ say }: View, { judgement }: ToldMove) {
  const look = judgement === "keeps" ? "good" : judgement === "throws" ? "bad" : "";
  return judgement ? html`${say.space}<span class=${look}>${say.judgements[judgement]}</span>` : nothing;
}

/** Outside play: the move on the board, unless the verdict tells it. */
function onTheBoard(view: View) {
  const { scene, say } = view;
  const { next, shown, parts } = scene;
  if (next) {
    const told = say.willMove(next.number, next.player, inWords(view, next.move));
    return html`<span class="next">${told}${judged(view, next)}</span>`;
  }
  return shown && !parts.has("verdict")
    ? html`<span class="next">${say.winBy(inWords(view, shown.move))}</span>`
    : nothing;
}

/** It is always there, as a live region must be before it can speak. */
export function status(view: View) {
  const { scene, say } = view;
  const { last, match, line, shown, parts } = scene;
  const told = last && [
    say.moved(last.number, last.player, inWords(view, last.move, last.from)),
    judged(view, last),
  ];
  const look = match ? "status" : line.isReplay || (shown && !parts.has("verdict")) ? "" : "unseen";
  const before = told && html`<span class=${match ? "" : "advice"}>${told}</span>`;
  const now = match ? inPlay(view, match) : onTheBoard(view);
  return html`<p role="status" part="status" class=${look}>${before}${say.space}${now}</p>`;
}
