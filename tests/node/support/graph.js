// A game's graph from the rules alone.
import { after, movesOf } from "./oracle.js";

/** One name for all the positions that are the same game. */
export function nameOf({ game }, piles) {
  if (game === "fibonacci-nim")
    return `${piles[0]} ${Math.min(piles[1] ?? Math.max(piles[0] - 1, 0), piles[0])}`;
  const isOrdered = game === "staircase" || game === "wythoff";
  return (isOrdered ? piles : piles.filter(Boolean).sort((a, b) => a - b)).join(" ") || "0";
}

/** Each position's name, with its options' names, its outcome and its normal-play value. Null past 40 positions. */
export function graphByRules(rules, start) {
  const [nodes, misere] = [new Map(), rules.misere || rules.game === "anti-nim"];
  function visit(piles) {
    const name = nameOf(rules, piles);
    if (nodes.has(name) || nodes.size > 40) return nodes.get(name);
    const node = { name };
    nodes.set(name, node);
    const reached = movesOf(rules, piles).flatMap((move) => visit(after(piles, move)) ?? []);
    node.options = [...new Set(reached.map((option) => option.name))].sort();
    node.outcome = (reached.length ? reached.some(({ outcome }) => outcome === "lose") : misere)
      ? "win"
      : "lose";
    node.value = 0;
    while (reached.some(({ value }) => value === node.value)) node.value++;
    return node;
  }
  visit(start);
  return nodes.size > 40 ? null : nodes;
}
