// Where a graph's nodes and arrows go. The screen and the picture both draw this. Lengths are pixels at a font of 14.
import type { Graph } from "../api/graph.js";
import { greatest } from "./measure.js";

export const NODE_HEIGHT = 26;
/** Past this many arrows, the plain ones are drawn faintly. */
export const FEW_ARROWS = 60;
const [DIGIT, COMMA, PADDING, MARGIN] = [8.6, 4.8, 16, 4];
const LONGEST_LABEL = 21;
/** An arrow keeps this far from the nodes that it passes. */
const CLEARANCE = 4;
/** Left free on each side, for arrows to pass a full row. */
const GUTTER = 20;
const SAMPLES = 48;

type Point = [x: number, y: number];

export interface Box {
  label: string;
  isLost: boolean;
  /** Its middle. */
  x: number;
  y: number;
  width: number;
  /** The part on the right that holds the value. */
  valueWidth: number;
}

export interface Arrow {
  from: number;
  to: number;
  line: string;
  head: string;
}

export interface GraphLayout {
  width: number;
  height: number;
  boxes: Box[];
  arrows: Arrow[];
}

export const positionName = (key: readonly bigint[]) => key.join(" ") || "0";

function boxFor({ key, isLost }: Graph[number], valueWidth: number): Box {
  const name = positionName(key).replaceAll(" ", ",");
  const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL).replace(/,\d*$/, "")},…` : name;
  const width = [...label].reduce((sum, sign) => sum + (sign === "," ? COMMA : DIGIT), PADDING + valueWidth);
  return { label, isLost, x: 0, y: 0, width: Math.round(width), valueWidth };
}

/** No move stays within a layer, so one that is too wide may be parted into even rows. */
function rowsWithin(layer: Box[], room: number, gap: number): Box[][] {
  for (let length = layer.length; ; length--) {
    const count = Math.ceil(layer.length / length);
    const rows = Array.from({ length: count }, (_, row) =>
      layer.slice(Math.floor((row * layer.length) / count), Math.floor(((row + 1) * layer.length) / count)),
    );
    if (length === 1 || rows.every((row) => span(row, gap) <= room)) return rows;
  }
}

const span = (row: Box[], gap: number) => row.reduce((sum, box) => sum + box.width + gap, -gap);

function placeDown(layers: Box[][], room: number): void {
  const isChain = layers.every((layer) => layer.length === 1);
  layers
    .flatMap((layer) => rowsWithin(layer, room, 24))
    .forEach((row, place) => {
      const gap = Math.min(72, (room - span(row, 0)) / row.length);
      let left = -span(row, gap) / 2;
      for (const box of row) {
        [box.x, box.y] = [left + box.width / 2, place * (isChain ? 44 : 58)];
        left += box.width + gap;
      }
    });
}

/** Gives false, and places nothing, if the layers do not fit side by side. */
function placeAcross(layers: Box[][], room: number): boolean {
  const widths = layers.map((layer) => greatest(layer.map((box) => box.width)));
  const isChain = layers.every((layer) => layer.length === 1);
  const gap = Math.min(
    52,
    (room - widths.reduce((sum, width) => sum + width)) / Math.max(1, layers.length - 1),
  );
  if (gap < (isChain ? 17 : 32)) return false;
  let left = 0;
  layers.forEach((layer, place) => {
    const width = widths[place] ?? 0;
    for (const [row, box] of layer.entries())
      [box.x, box.y] = [left + width / 2, (row - (layer.length - 1) / 2) * 58];
    left += width + gap;
  });
  return true;
}

const isIn = (box: Box, [x, y]: Point, margin: number) =>
  Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(y - box.y) < NODE_HEIGHT / 2 + margin;

type Curve = (time: number) => Point;

/** How far a curve bows sideways near its start, and near its end. */
type Bow = readonly [number, number];

/** A cubic from middle to middle. One that bows turns out at once, to clear its neighbours. */
function curveBetween(from: Box, to: Box, [first, second]: Bow, isAcross: boolean): Curve {
  const early = first || second ? 0.08 : 1 / 3;
  return (time) => {
    const rest = 1 - time;
    const along = 3 * rest * time * (rest * early + time * (1 - early)) + time ** 3;
    const out = 4 * rest * time * (rest * first + time * second);
    return [
      from.x + (to.x - from.x) * along + (isAcross ? 0 : out),
      from.y + (to.y - from.y) * along + (isAcross ? out : 0),
    ];
  };
}

const SWINGS = Array.from({ length: 21 }, (_, step) => 20 * (step - 10));
const effort = ([first, second]: Bow) => Math.abs(first) + Math.abs(second) + Math.abs(first - second);
/** Lopsided and S-shaped curves, the gentlest first. */
const WINDING = SWINGS.flatMap((first) => SWINGS.map((second): Bow => [first, second])).sort(
  (one, other) => effort(one) - effort(other),
);

/** `side` is the way to bow first. A longer arrow starts further out, so that those from one node nest. */
function evenBows(side: number, nodesPassed: number): Bow[] {
  const least = Math.min(nodesPassed * 5, 60);
  const sizes = [...[12, 20, 28, 36, 46, 58, 72, 90].map((bow) => bow + least), 16, 32, 48];
  return [0, ...sizes.flatMap((bow) => [side * bow, -side * bow])].map((bow) => [bow, bow]);
}

const TIMES = Array.from({ length: SAMPLES }, (_, sample) => (sample + 0.5) / SAMPLES);

/**
 * The flattest curve that passes behind the fewest other nodes. A winning arrow tries harder, since one that came
 * out from behind a lost node would say that it has a winning move.
 */
function route(boxes: Box[], [from, to]: [Box, Box], side: number, isAcross: boolean, room: number): Curve {
  const between = boxes.filter((box) => {
    const [here, start, end] = isAcross ? [box.x, from.x, to.x] : [box.y, from.y, to.y];
    return box !== from && box !== to && here >= start && here <= end;
  });
  let [best, least] = [curveBetween(from, to, [0, 0], isAcross), Infinity];
  for (const bow of [...evenBows(side, between.length), ...(to.isLost ? WINDING : [])]) {
    const curve = curveBetween(from, to, bow, isAcross);
    const points = TIMES.map(curve);
    if (!isAcross && points.some(([x]) => Math.abs(x) > room / 2)) continue;
    let cost = 0;
    for (const box of between) {
      if (points.some((point) => isIn(box, point, CLEARANCE)))
        cost += box.isLost && to.isLost ? boxes.length : 1;
      if (cost >= least) break;
    }
    if (cost < least) [best, least] = [curve, cost];
    if (least === 0) break;
  }
  return best;
}

/** The time at which a curve crosses a box's edge, between a time inside it and one outside. */
function edgeOf(curve: Curve, box: Box, margin: number, inside: number, outside: number): number {
  for (let step = 0; step < 12; step++) {
    const middle = (inside + outside) / 2;
    if (isIn(box, curve(middle), margin)) inside = middle;
    else outside = middle;
  }
  return outside;
}

const written = (points: Point[]) =>
  points.map((point) => point.map((length) => +length.toFixed(1)).join(" "));

/** The part of the curve that lies between its nodes, and a head at its end. */
function drawn(curve: Curve, from: Box, to: Box): Pick<Arrow, "line" | "head"> {
  const [start, end] = [edgeOf(curve, from, 0, 0, 0.5), edgeOf(curve, to, 1, 1, 0.5)];
  const neck = edgeOf(curve, to, 6, 1, 0.5);
  const [[tipX, tipY], [neckX, neckY]] = [curve(end), curve(neck)];
  const length = Math.hypot(tipX - neckX, tipY - neckY) || 1;
  const [x, y] = [(tipX - neckX) / length, (tipY - neckY) / length];
  const corner = (side: number): Point => [tipX - 7.5 * x + 3.2 * side * y, tipY - 7.5 * y - 3.2 * side * x];
  // Any piece of a cubic is the cubic through four of its points.
  const [a, b, c, d] = [0, 1, 2, 3].map((third) => curve(start + ((neck - start) * third) / 3)) as [
    Point,
    Point,
    Point,
    Point,
  ];
  const control = (...[near, next, far, last]: [Point, Point, Point, Point]) =>
    ([0, 1] as const).map(
      (axis) => (18 * next[axis] - 5 * near[axis] - 9 * far[axis] + 2 * last[axis]) / 6,
    ) as Point;
  const [first, ...rest] = written([a, control(a, b, c, d), control(d, c, b, a), d]);
  return {
    line: `M${first}C${rest.join(" ")}`,
    head: `M${written([[tipX, tipY], corner(1), corner(-1)]).join("L")}z`,
  };
}

/** The start is on the left if the layers fit side by side in this width, and otherwise at the top. */
export function layOutGraph(graph: Graph, width: number): GraphLayout {
  const room = width - 2 * MARGIN;
  const valueWidth = graph.some(({ value }) => value > 9) ? 24 : 18;
  const boxes = graph.map((node) => boxFor(node, valueWidth));
  const depth = (graph.at(-1)?.layer ?? 0) + 1;
  const layers = Array.from({ length: depth }, (_, place) =>
    boxes.filter((_, node) => graph[node]?.layer === depth - 1 - place),
  );
  const isAcross = placeAcross(layers, room);
  if (!isAcross) placeDown(layers, room - 2 * GUTTER);
  const curves = graph.flatMap(({ options, layer }, from) =>
    options.map((to) => {
      const ends = [boxes[from], boxes[to]] as [Box, Box];
      const outward = Math.sign(isAcross ? ends[0].y + ends[1].y : ends[0].x + ends[1].x);
      return {
        from,
        to,
        ends,
        curve: route(boxes, ends, outward || (layer % 2 ? 1 : -1), isAcross, room),
      };
    }),
  );
  const points = [
    ...boxes.flatMap(({ x, y, width }) =>
      [-1, 1].map((side): Point => [x + (side * width) / 2, y + (side * NODE_HEIGHT) / 2]),
    ),
    ...curves.flatMap(({ curve }) => TIMES.filter((_, sample) => sample % 4 === 2).map(curve)),
  ];
  const [[left, right], [top, bottom]] = ([0, 1] as const).map((axis) => {
    const lengths = points.map((point) => point[axis]);
    return [Math.min(...lengths) - MARGIN, Math.max(...lengths) + MARGIN];
  }) as [Point, Point];
  // The curves follow their boxes.
  for (const box of boxes) [box.x, box.y] = [Math.round(box.x - left), Math.round(box.y - top)];
  const arrows = curves.map(({ from, to, ends, curve }) => ({ from, to, ...drawn(curve, ...ends) }));
  return { width: Math.ceil(right - left), height: Math.ceil(bottom - top), boxes, arrows };
}
