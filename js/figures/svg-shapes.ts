export const [INK, MUTED, BLUE, RUST, GREEN] = ["#1f2328", "#656a72", "#3d6fb6", "#b23c0b", "#17692f"];
/** Behind a marked column or a lost size. */
export const TINT = "#f7e6df";

export const escapeMarkup = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const fill = (colour: string, bold = false) => ` fill="${colour}"${bold ? ' font-weight="bold"' : ""}`;

export const text = (x: number, y: number, content: string, more = "") =>
  content && `<text x="${x}" y="${y}"${more}>${content}</text>`;

export const rect = (x: number, y: number, width: number, height: number, colour: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${fill(colour)}/>`;
