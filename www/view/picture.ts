// A picture's shapes on screen, with whatever can be pressed laid over them.

import { html, nothing, svg } from "lit";
import type { Box, Colour, Picture, Shape } from "../../js/figures/picture.js";
import { paintOf } from "../../js/figures/picture.js";

const COLOURS: Record<Colour, string> = {
  ink: "currentColor",
  muted: "var(--nim-muted)",
  line: "var(--nim-line)",
  paper: "var(--paper)",
  accent: "var(--nim-accent)",
  mark: "var(--nim-mark)",
  win: "var(--nim-win)",
};
/** A picture's pixels to an em. */
export const PICTURE_FONT = 14;

function drawn(shape: Shape) {
  const paint = paintOf(shape.look, COLOURS)
    .map((pair) => pair.join(":"))
    .join(";");
  if ("d" in shape) return svg`<path class=${shape.name} d=${shape.d} .style=${paint} />`;
  const { name, x, y, size, anchor = "middle", text } = shape;
  return svg`<text class=${name} x=${x} y=${y} font-size=${size} text-anchor=${anchor} .style=${paint}>${text}</text>`;
}

/** The style that lays an element over this part of the picture. */
export function over(picture: Picture, { x, y, width, height }: Box): string {
  const [across, down] = [100 / picture.width, 100 / picture.height];
  return `left:${(x - width / 2) * across}%;top:${(y - height / 2) * down}%;width:${width * across}%;height:${height * down}%`;
}

export function picture({ width, height, scale, shapes, label }: Picture, controls: unknown) {
  return html`<div class="picture" .style=${`width:${(width * scale) / PICTURE_FONT}em`}>
    <svg viewBox="0 0 ${width} ${height}" role=${label ? "img" : nothing} aria-label=${label || nothing}
      aria-hidden=${label ? nothing : "true"}>${shapes.map(drawn)}</svg>
    ${controls}
  </div>`;
}
