// A game's graph, and positions that are like another. Not a public entry.
import type { GraphNode } from "../generated/exports.js";
import { askAbout } from "../input/ask.js";
import { readSizes } from "../input/piles.js";
import { readRules } from "../input/rules.js";
import type { Piles, Rules } from "../types/public.js";
import { canonical } from "./positions.js";

/** From the end positions back, so the start is last and every move leads to an earlier node. */
export type Graph = readonly GraphNode[];

/** Fewer piles first, and then in dictionary order. */
function byKey({ key: one }: GraphNode, { key: other }: GraphNode): number {
  const differs = one.findIndex((size, pile) => size !== other[pile]);
  return one.length - other.length || Number((one[differs] ?? 0n) - (other[differs] ?? 0n));
}

/** Null if there are too many positions to draw. */
export function graphOf(rules: Rules, piles: Piles, budget: number): Graph | null {
  const [found] = askAbout(readRules(rules), piles, (game, sizes) => game.graph(sizes, budget));
  const nodes = [...found].sort((one, other) => one.layer - other.layer || byKey(one, other));
  const placeNow = (place: number) => nodes.indexOf(found[place] as GraphNode);
  return nodes.length > 0 ? nodes.map((node) => ({ ...node, options: node.options.map(placeNow) })) : null;
}

/** The place of a position's node, or −1. */
export function placeIn(graph: Graph, rules: Rules, piles: Piles): number {
  const key = `${canonical(rules, piles)}`;
  return graph.findIndex((node) => `${node.key}` === key);
}

/** These piles, cut down until their graph is easy to read. */
export const smallerStart = (rules: Rules, piles: Piles, budget: number): bigint[] => [
  ...askAbout(readRules(rules), piles, (game, sizes) => game.smallerStart(sizes, budget))[0],
];

/** An exercise like `model` that is not `asked` again, or null. */
export function similarPosition(rules: Rules, model: Piles, asked: Piles, seed: bigint, budget: number) {
  const last = readSizes(asked, "piles");
  const [found] = askAbout(readRules(rules), model, (game, words) =>
    game.similarPosition(words, last, seed, budget),
  );
  return found ? [...found] : null;
}
