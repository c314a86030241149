// The game's graph. The arrows are one drawing, and the nodes are buttons that lie over it.
import { html, nothing, svg } from "lit";
import type { Graph } from "../../js/api/graph.js";
import { graphLegend } from "../../js/figures/graph.js";
import {
  type Arrow,
  type Box,
  FEW_ARROWS,
  type GraphLayout,
  layOutGraph,
  positionName,
} from "../../js/figures/graph-layout.js";
import { legalMoves } from "../../js/index.js";
import { prose, written } from "../games/prose.js";
import { cleared, PAUSE } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { goalOf, graphIn, type Placed, smallerThan } from "../state/graph.js";
import { remembered } from "../state/memo.js";
import { send, type View } from "../view/view.js";
import { button, classes } from "../view/widgets.js";
import { stepper } from "./stepper.js";

/** The layout's pixels to an em; then in ems, the widest that fits a printed page, and the frame's padding. */
const [FONT, WIDEST, PADDING] = [14, 48, 1.6];

const layoutOf = remembered(layOutGraph);

const named = ({ key }: Graph[number]) => written(key);

/** Why a node has its labels. */
function reasonFor({ say, scene }: View, graph: Graph, node: Graph[number]): string {
  const [words, options] = [say.graph, node.options.flatMap((place) => graph[place] ?? [])];
  const lost = options.find((option) => option.isLost);
  const outcome =
    options.length === 0
      ? words.end(named(node), node.isLost)
      : lost
        ? words.won(named(node), named(lost))
        : words.lost(named(node));
  const values = [...new Set(options.map(({ value }) => value))].sort((one, other) => one - other);
  return prose(
    say,
    outcome,
    words.value(`mex{${values.join(", ")}} = ${node.value}`, scene.board.about.misere),
  );
}

/** In play, a node that one move reaches is that move. */
function pressFor({ scene, dispatch }: View, { graph, here, from }: Placed, place: number) {
  const { board, isStale, isPlayed, pick } = scene;
  if (isStale || (isPlayed && !(pick && graph[here]?.options.includes(place)))) return null;
  return () => {
    if (place === here) return;
    if (!isPlayed)
      return dispatch({ type: "visit", piles: cleared(board.rules, graph[place]?.piles ?? []), from });
    const moves = attempt(() => legalMoves(board.rules, board.piles, { limit: 10_000, budget: PAUSE }));
    const move = moves?.find((move) => goalOf(graph, board, move) === place);
    if (move) dispatch({ type: "choose", move, isWhole: true });
  };
}

function drawing(view: View, placed: Placed, layout: GraphLayout, labelled: number[], inHand: number) {
  const [{ scene, say }, { graph, here, ahead }, { width, height, boxes, arrows }] = [view, placed, layout];
  const goal = goalOf(graph, scene.board, scene.shown?.move);
  const kindOf = ({ from, to }: Arrow) => {
    if (!ahead.includes(from)) return "behind";
    if (from === here && to === goal) return "drawn";
    return labelled.includes(from) && graph[to]?.isLost ? "winning" : from === inHand ? "near" : "plain";
  };
  const layer = (kind: string) => {
    const drawn = arrows.filter((arrow) => kindOf(arrow) === kind);
    const lines = drawn.map(({ from, to, line }) => svg`<path data-from=${from} data-to=${to} d=${line} />`);
    return svg`<g class=${kind}>${lines}<path class="heads" d=${drawn.map(({ head }) => head).join("")} /></g>`;
  };
  const node = (box: Box, place: number) => {
    const found = graph[place];
    if (!found) return nothing;
    const outcome = labelled.includes(place) && (found.isLost ? "lose" : "win");
    const reached = found.options.flatMap((option) => graph[option] ?? []).map(named);
    const [press, isAhead] = [pressFor(view, placed, place), ahead.includes(place)];
    const name = isAhead
      ? say.graph.node(named(found), outcome, found.value, reached)
      : say.graph.behind(named(found));
    const spot = `left:${(100 * box.x) / width}%;top:${(100 * box.y) / height}%;width:${box.width / FONT}em;--value:${box.valueWidth / FONT}em`;
    return html`<button type="button" class=${classes(!isAhead && "behind", place === inHand && "in-hand")} .style=${spot}
      data-node=${place} data-position=${positionName(found.key)} data-outcome=${outcome || nothing}
      aria-current=${place === here ? "true" : nothing} aria-disabled=${press ? nothing : "true"} @click=${press}>
      <span aria-hidden="true">${box.label}</span> <small aria-hidden="true">${outcome ? found.value : nothing}</small>
      <span class="unseen">${name}</span>
    </button>`;
  };
  return html`<div class=${classes("nodes", arrows.length > FEW_ARROWS && "dense")} data-roving="plane" data-pinned .style=${`width:${width / FONT}em;height:${height / FONT}em`}>
    <svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">
      ${["behind", "plain", "near", "winning", "drawn"].map(layer)}
    </svg>
    ${boxes.map(node).reverse()}
  </div>`;
}

function tooLarge(view: View) {
  const { scene, say } = view;
  const piles = !scene.isPlayed && smallerThan(scene.board);
  const offer =
    piles &&
    button(
      say.graph.smaller(written(piles)),
      send(view, { type: "resize", piles }, !scene.isStale),
      "",
      "anew",
    );
  return html`<p class="row"><span class="caption">${say.graph.tooLarge(written(scene.board.piles))}</span>${offer || nothing}</p>`;
}

function figure(view: View, placed: Placed) {
  const { scene, say, page } = view;
  const [{ graph, here, ahead }, { labelled: count }] = [placed, scene.looking];
  const layout = layoutOf(graph, (Math.min(page.ems || WIDEST, WIDEST) - PADDING) * FONT);
  const labelled = ahead.slice(0, count ?? undefined);
  const inHand = count === null ? here : (labelled.at(-1) ?? -1);
  const node = graph[inHand];
  const invitation = !scene.isPlayed && html`<span class="invitation">${say.space}${say.graph.choose}</span>`;
  return html`${drawing(view, placed, layout, labelled, inHand)}
    ${stepper(view, "labelled", ahead.length, node ? reasonFor(view, graph, node) : say.graph.start, !!scene.looking.graphFrom)}
    <p class="caption">${graphLegend(scene.board.about, graph, !!scene.shown, page.lang)}${invitation || nothing}</p>`;
}

export function graph(view: View) {
  const { scene, say } = view;
  const placed = graphIn(scene);
  return html`<div class=${classes("graph", scene.isStale && "stale")} part="graph" role="group" aria-label=${say.graph.title} data-steady>
    ${placed ? figure(view, placed) : tooLarge(view)}
  </div>`;
}
