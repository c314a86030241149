// The graph on screen. It keeps its start while the game goes down it, so that no node moves.
import { type Graph, graphOf, placeIn, smallerStart } from "../../js/solver/graph.js";
import { legalMoves } from "../../js/solver/moves.js";
import { positionAfter } from "../../js/solver/positions.js";
import type { BigMove, Words } from "../../js/types/internal.js";
import type { Rules } from "../../js/types/public.js";
import { PAUSE } from "../state/analysis.js";
import { attempt } from "../state/attempt.js";
import { remembered } from "../state/memo.js";
import type { Board, BoardScene } from "../state/scene.js";
import type { Ask } from "./question.js";
import { quick } from "./question.js";

export interface Placed {
  graph: Graph;
  from: Words;
  /** The node of the position on the board. */
  here: number;
  /** The nodes that can still be reached, from the end back. The rest lie behind. */
  ahead: number[];
}

const graphAt = remembered((position: Words, rules: Rules) => attempt(() => graphOf(rules, position, PAUSE)));

export const graphFrom = quick(graphAt);

const placedIn = quick(({ rules, position }: Board, chosen: Words | null, start?: Words): Placed | null => {
  for (const from of [chosen, start, position]) {
    const graph = from && graphAt(from, rules);
    const here = graph ? placeIn(graph, rules, position) : -1;
    if (!graph || here < 0) continue;
    const ahead = new Set([here]);
    for (const node of ahead) for (const option of graph[node]?.options ?? []) ahead.add(option);
    return { graph, from, here, ahead: [...ahead].sort((one, other) => one - other) };
  }
  return null;
});

/** Null if the graph is too large. */
export const graphIn = (ask: Ask, { board, looking, line }: BoardScene) =>
  ask(placedIn, board, looking.graphFrom, line.positions[0]).value;

const nodeAfter = (graph: Graph, board: Board, move: BigMove) =>
  placeIn(graph, board.rules, positionAfter(board, move));

/** The node that a move from the board leads to, or −1. */
export const goalOf = quick((graph: Graph, board: Board, move: BigMove | undefined) =>
  move ? nodeAfter(graph, board, move) : -1,
);

/** A move to each node that one move reaches. */
export const movesToNodes = quick((graph: Graph, board: Board) => {
  const moves = legalMoves(board.rules, board.position, { limit: 10_000, budget: PAUSE });
  return new Map(moves.reverse().map((move) => [nodeAfter(graph, board, move), move]));
});

export const smallerThan = quick(({ rules, position }: Board) => smallerStart(rules, position, PAUSE));
