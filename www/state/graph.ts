// The graph on screen. It keeps its start while the game goes down it, so that no node moves.
import { type Graph, graphOf, placeIn, smallerStart } from "../../js/api/graph.js";
import type { Rules } from "../../js/api/types.js";
import { type BigMove, PAUSE, pilesAfter, type Sizes } from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";
import type { Board, BoardScene } from "./scene.js";

export interface Placed {
  graph: Graph;
  from: Sizes;
  /** The node of the position on the board. */
  here: number;
  /** The nodes that can still be reached, from the end back. The rest lie behind. */
  ahead: number[];
}

const graphFrom = remembered((piles: Sizes, rules: Rules) => attempt(() => graphOf(rules, piles, PAUSE)));

const placedIn = remembered(({ rules, piles }: Board, chosen: Sizes | null, start?: Sizes): Placed | null => {
  for (const from of [chosen, start, piles]) {
    const graph = from && graphFrom(from, rules);
    const here = graph ? placeIn(graph, rules, piles) : -1;
    if (!graph || here < 0) continue;
    const ahead = new Set([here]);
    for (const node of ahead) for (const option of graph[node]?.options ?? []) ahead.add(option);
    return { graph, from, here, ahead: [...ahead].sort((one, other) => one - other) };
  }
  return null;
});

/** Null if the graph is too large. */
export const graphIn = ({ board, looking, line }: BoardScene) =>
  placedIn(board, looking.graphFrom, line.positions[0]);

/** The node that a move from the board leads to, or −1. */
export const goalOf = (graph: Graph, board: Board, move: BigMove | undefined) =>
  move ? (attempt(() => placeIn(graph, board.rules, pilesAfter(board, move))) ?? -1) : -1;

export const smallerThan = remembered(({ rules, piles }: Board) =>
  attempt(() => smallerStart(rules, piles, PAUSE)),
);
