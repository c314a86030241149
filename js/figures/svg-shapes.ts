import type { Picture } from "./picture.js";
import { paintOf } from "./picture.js";

export const [INK, MUTED, BLUE, RUST, GREEN] = ["#1f2328", "#656a72", "#3d6fb6", "#b23c0b", "#17692f"];
/** Behind a marked column or a lost size. */
export const TINT = "#f7e6df";

export const escapeMarkup = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const fill = (colour: string, bold = false) => ` fill="${colour}"${bold ? ' font-weight="bold"' : ""}`;

export const text = (x: number, y: number, content: string, more = "") =>
  content && `<text x="${x}" y="${y}"${more}>${content}</text>`;

export const rect = (x: number, y: number, width: number, height: number, colour: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${fill(colour)}/>`;

const COLOURS = {
  ink: INK,
  muted: MUTED,
  line: "#d6d7d8",
  paper: "#fff",
  accent: BLUE,
  mark: RUST,
  win: GREEN,
};

/** A picture with its top left corner at a point. */
export function svgPicture({ shapes, scale }: Picture, x: number, y: number): string {
  const written = shapes.map((shape) => {
    const paint = paintOf(shape.look, COLOURS)
      .map(([name, value]) => ` ${name}="${value}"`)
      .join("");
    if ("d" in shape) return shape.d && `<path d="${shape.d}"${paint}/>`;
    return text(
      shape.x,
      shape.y,
      escapeMarkup(shape.text),
      `${paint} font-size="${shape.size}" text-anchor="${shape.anchor ?? "middle"}"`,
    );
  });
  return `<g transform="translate(${x} ${y}) scale(${scale})">\n${written.filter(Boolean).join("\n")}\n</g>`;
}
