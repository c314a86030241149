// The figure that a snippet carries as its children: for feeds, for readers without scripts, and until the script comes.
import type { Lang } from "../../js/api/types.js";
import { htmlParagraph } from "../../js/figures/html.js";
import { escapeMarkup } from "../../js/figures/svg-shapes.js";
import { attempt } from "../state/attempt.js";
import type { BoardScene } from "../state/scene.js";
import { figureFor, figureOf } from "./figure.js";
import { svgAddress } from "./images.js";

/** In characters. A longer figure would bury the post in its editor. */
const LONGEST = 30_000;

/** The scene is the one that the snippet opens on, so this shows what the widget will, and gives away no more. */
export function stillOf(scene: BoardScene | null, title: string, lang: Lang): string {
  if (!scene) return htmlParagraph(title);
  const subject = scene.quiz ? "quiz" : scene.answer ? "whole" : "stones";
  const isPicture = figureFor(subject, scene) === "graph";
  const drawn = attempt(() => figureOf(subject, scene, scene.upTo ?? 0, isPicture ? "svg" : "html", lang));
  const still =
    drawn && isPicture
      ? `<img src="${svgAddress(drawn)}" alt="${escapeMarkup(title)}" style="max-width:100%">`
      : drawn;
  return still && still.length <= LONGEST ? still : htmlParagraph(title);
}
