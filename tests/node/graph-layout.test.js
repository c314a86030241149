import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ALL_RULES, PAIR_RULES } from "./support/oracle.js";
import { widget } from "./widget/internals.js";

const STARTS = [[3, 4, 4], [1, 2, 3], [2, 3, 2], [4, 5], [3, 4], [8], [12], [2, 1, 1, 1]];

/** Points along a path of lines and cubic curves. */
function pointsOn(line) {
  const points = [];
  for (const [command, numbers] of [...line.matchAll(/([MLC])([^MLC]+)/g)].map(([, command, text]) => [
    command,
    text.split(" ").map(Number),
  ])) {
    const [[x0, y0], [x3, y3]] = [points.at(-1) ?? numbers, numbers.slice(-2)];
    const [x1, y1, x2, y2] = command === "C" ? numbers : [x0, y0, x3, y3];
    for (let step = 0; step <= 20; step++) {
      const [t, u] = [step / 20, 1 - step / 20];
      const at = (a, b, c, d) => u ** 3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t ** 3 * d;
      points.push([at(x0, x1, x2, x3), at(y0, y1, y2, y3)]);
    }
  }
  return points;
}

const isWithin = (box, [x, y], margin) =>
  Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(y - box.y) < box.height / 2 + margin;

function assertClear(nodes, { width, height, boxes, arrows }, what) {
  assert.deepEqual(
    arrows.map(({ from, to }) => [from, to]),
    nodes.flatMap(({ options }, from) => options.map((to) => [from, to])),
    what,
  );
  const page = { x: width / 2, y: height / 2, width, height };
  for (const { from, to, line, head } of arrows) {
    const points = pointsOn(line);
    assert.ok(
      isWithin(boxes[from], points[0], 1) && isWithin(boxes[to], head.match(/-?[\d.]+/g).map(Number), 1),
      `${what}: ${from} → ${to} joins its ends`,
    );
    assert.ok(
      points.every((point) => isWithin(page, point, 1)),
      `${what}: ${from} → ${to} is on the page`,
    );
    const passed = boxes.findIndex((box, node) =>
      points.some((point) => isWithin(box, point, node === from || node === to ? -1 : 2)),
    );
    assert.equal(passed, -1, `${what}: ${from} → ${to} passes through a node`);
  }
  boxes.forEach((box, node) => {
    const grown = (other) => ({
      ...other,
      width: other.width + box.width,
      height: other.height + box.height,
    });
    assert.ok(
      !boxes.slice(0, node).some((other) => isWithin(grown(other), [box.x, box.y], 0)),
      `${what}: nodes overlap`,
    );
  });
}

test("no arrow of a game's graph passes through a node, and the graph keeps to its width", () => {
  let graphs = 0;
  for (const rules of [...ALL_RULES, ...PAIR_RULES])
    for (const piles of STARTS.filter((piles) => !PAIR_RULES.includes(rules) || piles.length === 2)) {
      const graph = widget.graphOf(rules, piles, 1);
      for (const room of graph ? [260, 320, 660] : []) {
        const [layout, what] = [
          widget.layOutGame(graph, room),
          `${JSON.stringify(rules)} ${piles} at ${room}`,
        ];
        assertClear(graph, layout, what);
        assert.ok(layout.width <= room + 1, `${what}: ${layout.width}`);
        graphs++;
      }
    }
  assert.ok(graphs > 500);
});

test("nor does one of any graph, with cycles and loops, at any width", () => {
  const graphs = fc.integer({ min: 1, max: 16 }).chain((count) => {
    const node = fc.record({
      width: fc.integer({ min: 30, max: 120 }),
      height: fc.constant(26),
      options: fc.uniqueArray(fc.nat(count - 1), { maxLength: 4 }),
    });
    return fc.array(node, { minLength: count, maxLength: count });
  });
  const isClear = (nodes, room) => assertClear(nodes, widget.layOutGraph(nodes, room), `at ${room}`);
  fc.assert(fc.property(graphs, fc.integer({ min: 200, max: 1200 }), isClear), { seed: 24, numRuns: 300 });
});
