import { css } from "lit";

// The host copies each public colour to a private name, so that the frame can give the public name a
// default without hiding a value that the page set on any ancestor.
// The font size has a floor, for pages whose root font is 10px.
// Signs of work wait a moment, so that work which ends at once does not flicker.
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
    box-sizing: border-box;
    margin-block: 1em;
    --given-accent: var(--nim-accent);
    --given-stone: var(--nim-stone);
    --given-mark: var(--nim-mark);
    --given-win: var(--nim-win);
    --given-line: var(--nim-line);
    --given-muted: var(--nim-muted);
  }
  :host([hidden]) { display: none !important; }
  * { box-sizing: border-box; }
  .probe {
    position: absolute;
    background: color-mix(in srgb, currentColor, currentColor);
    transition: color 1ms;
    animation: probe 1ms;
  }
  @keyframes probe { to { opacity: 0; } }
  .frame {
    --nim-accent: var(--given-accent, #3567b0);
    --nim-stone: var(--given-stone, var(--nim-accent));
    --nim-mark: var(--given-mark, #ab3608);
    --nim-win: var(--given-win, #14692f);
    --nim-line: var(--given-line, color-mix(in srgb, var(--ink) 18%, transparent));
    --nim-muted: var(--given-muted, #595c64);
    --ink: #1d1f24;
    --paper: #fff;
    --edge: color-mix(in srgb, var(--ink) 46%, transparent);
    --wash: color-mix(in srgb, var(--ink) 7%, transparent);
    --tint: color-mix(in srgb, var(--nim-mark) 12%, transparent);
    color-scheme: light;
    container-type: inline-size;
    contain-intrinsic-inline-size: 15em;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.85em clamp(0.6em, 2.5%, 1.1em);
    border: 1px solid var(--nim-line);
    border-radius: 0.65em;
    background: var(--nim-background, none);
    font-size: max(0.94em, 14px);
    font-style: normal;
    font-weight: 400;
    line-height: 1.45;
    letter-spacing: normal;
    text-align: left;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    direction: ltr;
    break-inside: avoid;
  }
  .dark {
    --nim-accent: var(--given-accent, #86b0f0);
    --nim-mark: var(--given-mark, #ffab70);
    --nim-win: var(--given-win, #74dd9b);
    --nim-muted: var(--given-muted, #adb1ba);
    --ink: #e6e8ec;
    --paper: #181a21;
    color-scheme: dark;
  }
  .themed { color: var(--ink); background: var(--nim-background, var(--paper)); }
  p, figure { margin: 0; text-wrap: pretty; }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .covered { visibility: hidden; }
  .notice { display: grid; grid-template-columns: minmax(0, 1fr); font-size: 0.9em; align-items: center; min-height: 24px; }
  .notice > * { grid-area: 1 / 1; }
  .rule, .advice, .caption, figcaption { color: var(--nim-muted); }
  [role="alert"], .wrong, .after, .blunder { color: var(--nim-mark); }
  .good { color: var(--nim-win); }
  .bad { color: var(--nim-mark); }
  .stale { filter: grayscale(1); color: var(--nim-muted); }
  .notice .work { animation: wait 0.15s; }
  @keyframes wait { from, to { visibility: hidden; } }
  .rule:has(+ .work), .stale { transition: 0s 0.15s; transition-property: visibility, filter, color; }
  .status { min-height: 2.9em; }
  .advice, .blunder { display: block; font-size: 0.9em; }
  @container (max-width: 30em) {
    .status { min-height: 4.1em; }
    .actions > button { flex: auto; }
    .notice { align-items: start; }
  }
  @media (forced-colors: active) {
    .frame {
      --nim-accent: Highlight;
      --nim-stone: CanvasText;
      --nim-mark: LinkText;
      --nim-muted: CanvasText;
      --nim-line: GrayText;
    }
  }
  @media print {
    .actions, .setup, .folds, .tools, .add { display: none !important; }
  }
`;
