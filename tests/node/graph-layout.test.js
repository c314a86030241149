import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_RULES, PAIR_RULES } from "./support/oracle.js";
import { widget } from "./widget/internals.js";

const STARTS = [[3, 4, 4], [1, 2, 3], [2, 3, 2], [4, 5], [3, 4], [8], [12], [2, 1, 1, 1]];

function pointsOn(line) {
  const [x0, y0, x1, y1, x2, y2, x3, y3] = line.match(/-?[\d.]+/g).map(Number);
  return Array.from({ length: 201 }, (_, step) => {
    const [t, u] = [step / 200, 1 - step / 200];
    const at = (a, b, c, d) => u ** 3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t ** 3 * d;
    return [at(x0, x1, x2, x3), at(y0, y1, y2, y3)];
  });
}

test("a graph keeps to its width, and its winning arrows seldom pass behind a node, least of all a lost one", (context) => {
  const seen = { graphs: 0, winning: 0, behindWon: 0, behindLost: 0 };
  for (const rules of [...ALL_RULES, ...PAIR_RULES])
    for (const piles of STARTS.filter((piles) => !PAIR_RULES.includes(rules) || piles.length === 2)) {
      const graph = widget.graphOf(rules, piles, 1);
      for (const room of graph ? [260, 660] : []) {
        const { width, boxes, arrows } = widget.layOutGraph(graph, room);
        assert.ok(width <= room + 1, `${JSON.stringify(rules)} ${piles}: ${width}`);
        seen.graphs++;
        for (const { from, to, line } of arrows.filter(({ to }) => graph[to].isLost)) {
          const points = pointsOn(line);
          const hides = (box, node) =>
            node !== from &&
            node !== to &&
            points.some(([x, y]) => Math.abs(x - box.x) < box.width / 2 - 1 && Math.abs(y - box.y) < 12);
          const passed = boxes.filter(hides);
          seen.winning++;
          seen.behindWon += passed.some((box) => !box.isLost);
          seen.behindLost += passed.some((box) => box.isLost);
        }
      }
    }
  context.diagnostic(JSON.stringify(seen));
  assert.ok(seen.graphs > 300 && seen.behindWon < seen.winning / 12);
  assert.ok(seen.behindLost < seen.winning / 1000);
});
