// Where a directed graph's nodes and arrows go. It may have cycles and loops.
//
// The nodes lie in rows. An arrow crosses a row only along a lane of its own, and bends only between rows, so it
// can never pass through a node. Arrows to the same node share their lanes, which keeps a dense graph narrow.

import { greatest } from "./measure.js";
import type { Box } from "./picture.js";

const [LANE, BESIDE_NODE, WIDEST_GAP, LOOP, MARGIN] = [7, 12, 56, 18, 6];
const [HEAD, HALF_HEAD] = [7, 3.2];
const NARROWEST_LANE = 4;
const SWEEPS = 8;

export interface LaidNode {
  width: number;
  height: number;
  /** The nodes that its arrows lead to. */
  options: readonly number[];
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

/** A node or a lane in its row. `at` is its middle, measured along the row. */
interface Slot {
  node: number | null;
  row: number;
  span: number;
  /** For a lane, the room between it and the next lane. */
  lane?: number;
  at: number;
  linked: Slot[];
}

/** The longest way from each node to an end, leaving out the arrows that close a cycle. */
function heightsOf(nodes: readonly LaidNode[]): number[] {
  const heights: number[] = [];
  function visit(node: number): number {
    if (heights[node] !== undefined) return heights[node];
    heights[node] = -1;
    const height = greatest((nodes[node]?.options ?? []).map((option) => visit(option) + 1));
    heights[node] = height;
    return height;
  }
  for (let node = nodes.length; node-- > 0; ) visit(node);
  return heights;
}

const gapBetween = (one: Slot, other: Slot) => (other.lane && one.lane) || BESIDE_NODE;

/** Where each slot's middle would be, with the row packed tight. */
function packed(row: Slot[], slack = 0): number[] {
  let end = 0;
  return row.map((slot, place) => {
    const before = row[place - 1];
    end +=
      (before ? gapBetween(before, slot) + (slot.node === null && before.node === null ? 0 : slack) : 0) +
      slot.span;
    return end - slot.span / 2;
  });
}

const lengthOf = (row: Slot[]) => (packed(row).at(-1) ?? 0) + (row.at(-1)?.span ?? 0) / 2;

/** The rows, with at most so many nodes in each, and for each arrow the slots that it passes. */
function rowsOf(nodes: readonly LaidNode[], spans: number[], most: number, laneWidth: number) {
  const heights = heightsOf(nodes);
  const slots = spans.map((span, node): Slot => ({ node, row: 0, span, at: 0, linked: [] }));
  const rows: Slot[][] = [];
  for (let height = greatest(heights); height >= 0; height--) {
    const layer = slots.filter((_, node) => heights[node] === height);
    const count = Math.ceil(layer.length / most);
    for (let part = 0; part < count; part++) {
      const row = layer.filter((_, place) => place % count === part);
      for (const slot of row) slot.row = rows.length;
      rows.push(row);
    }
  }
  const lanes = new Map<string, Slot>();
  const ways = slots.flatMap((start, from) =>
    (nodes[from]?.options ?? []).map((to) => {
      const [end, way] = [slots[to] as Slot, [start]];
      const step = Math.sign(end.row - start.row);
      for (let row = start.row + step; row !== end.row; row += step) {
        const lane = lanes.get(`${to} ${row}`) ?? {
          node: null,
          row,
          span: 0,
          lane: laneWidth,
          at: 0,
          linked: [],
        };
        if (!lanes.has(`${to} ${row}`)) rows[row]?.push(lane);
        lanes.set(`${to} ${row}`, lane);
        way.push(lane);
      }
      way.push(end);
      way.reduce((one, other) => {
        one.linked.push(other);
        other.linked.push(one);
        return other;
      });
      return { from, to, way };
    }),
  );
  return { slots, rows, ways };
}

/** Draws each slot towards those that it is linked to, as far as its neighbours and the room allow. */
function arrange(rows: Slot[][], room: number): void {
  for (let sweep = 0; sweep <= SWEEPS; sweep++)
    for (const row of sweep % 2 ? [...rows].reverse() : rows) {
      for (const slot of row)
        slot.at = slot.linked.reduce((sum, { at }) => sum + at, 0) / (slot.linked.length || 1);
      const order = [...row];
      row.sort((one, other) => one.at - other.at);
      if (lengthOf(row) > Math.max(room, lengthOf(order))) row.splice(0, row.length, ...order);
      const slack = Math.max(0, Math.min(WIDEST_GAP / 2, (room - lengthOf(row)) / (row.length + 1) / 1.5));
      const tight = packed(row, slack);
      const length = (tight.at(-1) ?? 0) + (row.at(-1)?.span ?? 0) / 2;
      // A slot keeps clear of its neighbours as long as these shifts never fall from left to right.
      const wanted = row.map((slot, place) => slot.at - (tight[place] ?? 0));
      row.forEach((slot, place) => {
        const shift = (Math.max(...wanted.slice(0, place + 1)) + Math.min(...wanted.slice(place))) / 2;
        slot.at = (tight[place] ?? 0) + Math.max(-room / 2, Math.min(room / 2 - length, shift));
      });
    }
}

/** The start is on the left if the rows fit side by side in this width, and otherwise at the top. */
export function layOutGraph(nodes: readonly LaidNode[], width: number): GraphLayout {
  const loopOf = (node: number) => (nodes[node]?.options.includes(node) ? 2 * LOOP : 0);
  const [room, widest, tallest] = [
    width - 2 * MARGIN,
    ...(["width", "height"] as const).map((side) => greatest(nodes.map((node) => node[side]))),
  ] as [number, number, number];
  const depth = greatest(heightsOf(nodes)) + 1;
  const isChain = depth === nodes.length;
  const spare = (room - depth * widest) / Math.max(1, depth - 1);
  const isAcross = spare >= (isChain ? 20 : 36);
  const spans = nodes.map((node, place) => node[isAcross ? "height" : "width"] + loopOf(place));
  let [most, lane] = [nodes.length, LANE];
  let { slots, rows, ways } = rowsOf(nodes, spans, most, lane);
  const longest = () => greatest(rows.map(lengthOf));
  // Rows that are too long hold fewer nodes; when they are down to one, the lanes close up.
  while (!isAcross && longest() > room && lane > NARROWEST_LANE) {
    if (most > 1) most--;
    else lane--;
    ({ slots, rows, ways } = rowsOf(nodes, spans, most, lane));
  }
  arrange(rows, isAcross ? 1.6 * longest() : Math.max(room, longest()));

  const [thickness, gap] = isAcross ? [widest, Math.min(spare, WIDEST_GAP)] : [tallest, isChain ? 24 : 36];
  const least = Math.min(...rows.flat().map(({ at, span }) => at - span / 2)) - MARGIN;
  const middleOf = ({ row }: Slot) => MARGIN + thickness / 2 + row * (thickness + gap);
  const pair = (down: number, along: number) =>
    (isAcross ? [down, along] : [along, down]) as [number, number];
  const point = (down: number, along: number) =>
    pair(down, along - least)
      .map((length) => +length.toFixed(1))
      .join(" ");
  const halfOf = ({ node }: Slot) => (nodes[node ?? -1]?.[isAcross ? "width" : "height"] ?? thickness) / 2;

  /** Arrows that meet a node on one side are spread along it, in the order of their other ends. */
  function portOf(slot: Slot, other: Slot, isEnd: boolean): number {
    if (slot.node === null) return slot.at;
    const meeting = ways.flatMap(({ way }) => [
      way[0] === slot && [way[1], false],
      way.at(-1) === slot && [way.at(-2), true],
    ]);
    const keys = meeting.flatMap((met) => {
      const [next, ends] = (met || []) as [Slot?, boolean?];
      return next?.row === other.row ? next.at + (ends ? 0.01 : 0) : [];
    });
    const ports = [...new Set(keys)].sort((one, another) => one - another);
    const apart = Math.min(9, (slot.span - loopOf(slot.node) - 12) / ports.length);
    return slot.at + (ports.indexOf(other.at + (isEnd ? 0.01 : 0)) - (ports.length - 1) / 2) * apart;
  }

  function drawn(way: Slot[]): Pick<Arrow, "line" | "head"> {
    const [start, second, last, end] = [way[0], way[1], way.at(-2), way.at(-1)] as [Slot, Slot, Slot, Slot];
    if (start === end) {
      const [down, side] = [middleOf(end), end.at + end.span / 2 - LOOP];
      return {
        line: `M${point(down - 6, side)}C${point(down - 14, side + 22)} ${point(down + 10, side + 22)} ${point(down + 6, side + HEAD)}`,
        head: `M${point(down + 5, side)}L${point(down + 6 - HALF_HEAD, side + HEAD)}L${point(down + 6 + HALF_HEAD, side + HEAD)}z`,
      };
    }
    const step = Math.sign(end.row - start.row);
    const [tip, port] = [middleOf(end) - step * halfOf(end), portOf(end, last, true)];
    let along = portOf(start, second, false);
    let line = `M${point(middleOf(start) + step * halfOf(start), along)}`;
    for (const next of way.slice(1)) {
      const [entered, to] = [middleOf(next) - (step * thickness) / 2, next === end ? port : next.at];
      const [left, reached] = [entered - step * gap, next === end ? entered - step * HEAD : entered];
      const between = (left + reached) / 2;
      line += `L${point(left, along)}C${point(between, along)} ${point(between, to)} ${point(reached, to)}`;
      along = to;
    }
    const neck = tip - step * HEAD;
    return {
      line: `${line}L${point(neck, port)}`,
      head: `M${point(tip, port)}L${point(neck, port - HALF_HEAD)}L${point(neck, port + HALF_HEAD)}z`,
    };
  }

  const boxes = slots.map((slot, node) => {
    const [x, y] = pair(middleOf(slot), +(slot.at - least).toFixed(1));
    return { x, y, width: nodes[node]?.width ?? 0, height: nodes[node]?.height ?? 0 };
  });
  const far = greatest(rows.flat().map(({ at, span }) => at + span / 2 - least)) + MARGIN;
  const [across, down] = pair(rows.length * (thickness + gap) - gap + 2 * MARGIN, far);
  return {
    width: Math.ceil(across),
    height: Math.ceil(down),
    boxes,
    arrows: ways.map(({ from, to, way }) => ({ from, to, ...drawn(way) })),
  };
}
