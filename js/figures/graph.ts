// A game's graph as a picture.
import type { Graph } from "../api/graph.js";
import type { Lang } from "../api/types.js";
import { figureWords } from "../languages/index.js";
import { type Arrow, type Box, FEW_ARROWS, layOutGraph, NODE_HEIGHT, positionName } from "./graph-layout.js";
import { headingOf, type Named } from "./heading.js";
import { MARGIN, PROSE_LINE, prose, svgHeading, svgPage } from "./svg-page.js";
import { BLUE, fill, GREEN, INK, MUTED, RUST, text } from "./svg-shapes.js";

const WIDEST = 680;
const [PLAIN, FAINT] = ["#9aa0a8", "#c6cad0"];

/** What of a graph is shown. */
export interface Marks {
  /** How many nodes are labelled, from the end back. */
  labelled: number;
  /** The node that a move from the start leads to, if one is shown. */
  goal: number;
}

/** How to read a graph. */
export function graphLegend(about: Named, graph: Graph, hasMove: boolean, lang: Lang): string {
  const { graph: words, space } = figureWords[lang];
  const isUnordered = !about.pileCounts && !about.hasSteps && graph.some(({ key }) => key.length > 1);
  const sentences = [
    words.legend,
    hasMove && words.move,
    words.values(about.misere),
    isUnordered && words.unordered,
    about.hasAllowance && words.allowance,
  ];
  return sentences.filter(Boolean).join(space);
}

export function writeGraph(about: Named, graph: Graph, { labelled, goal }: Marks, lang: Lang): string {
  const { width, height, boxes, arrows } = layOutGraph(graph, WIDEST);
  const [heading, words, inner] = [headingOf(about, lang), figureWords[lang], Math.max(width, 400)];
  const [parts, top] = svgHeading(heading, inner);

  const weightOf = ({ from, to }: Arrow) =>
    from === graph.length - 1 && to === goal ? 2 : Number(from < labelled && !!graph[to]?.isLost);
  const arrow = (drawn: Arrow) => {
    const weight = weightOf(drawn);
    const colour = [arrows.length > FEW_ARROWS ? FAINT : PLAIN, GREEN, BLUE][weight] ?? PLAIN;
    const stroke = ` stroke="${colour}" stroke-width="${weight ? 2 : 1}"${weight > 1 ? ' stroke-dasharray="5 3"' : ""}`;
    return `<path d="${drawn.line}" fill="none"${stroke}/><path d="${drawn.head}"${fill(colour)}/>`;
  };
  const node = ({ label, x, y, width, valueWidth }: Box, place: number) => {
    const { isLost, value, key = [] } = graph[place] ?? {};
    const [isLabelled, right, top] = [place < labelled, x + width / 2, y - NODE_HEIGHT / 2];
    const [paper, ink, edge] =
      isLabelled && isLost ? [RUST, "#fff", RUST] : ["#fff", INK, isLabelled ? MUTED : PLAIN];
    const outcome = isLost ? "lose" : "win";
    return [
      `<g data-position="${positionName(key)}"${isLabelled ? ` data-outcome="${outcome}"` : ""}>`,
      `<rect x="${right - width}" y="${top}" width="${width}" height="${NODE_HEIGHT}" rx="7"${fill(paper)} stroke="${edge}"/>`,
      `<path d="M${right - valueWidth} ${top}H${right - 7}a7 7 0 0 1 7 7v${NODE_HEIGHT - 14}a7 7 0 0 1-7 7H${right - valueWidth}z" fill-opacity="${paper === RUST ? 0.22 : 0.08}"/>`,
      text(x - valueWidth / 2, y + 5, label, fill(ink)),
      text(right - valueWidth / 2 - 0.5, y + 4, isLabelled ? `${value}` : "", `${fill(ink)} font-size="11"`),
      "</g>",
    ].join("");
  };

  const drawing = [
    ...arrows.sort((one, other) => weightOf(one) - weightOf(other)).map(arrow),
    ...boxes.map(node),
  ];
  const verdict = labelled >= graph.length && words[graph.at(-1)?.isLost ? "lose" : "win"];
  const legend = [verdict, graphLegend(about, graph, goal >= 0, lang)].filter(Boolean).join(words.space);
  const told = prose(legend, top + height + PROSE_LINE + 8, inner);
  return svgPage(heading, legend, inner + 2 * MARGIN, top + height + 8 + PROSE_LINE * told.length + MARGIN, [
    ...parts,
    `<g transform="translate(${MARGIN + Math.round((inner - width) / 2)} ${top + 4})" text-anchor="middle">`,
    ...drawing,
    "</g>",
    ...told,
  ]);
}
