import { css } from "lit";

// The buttons lie over the drawing, in a grid of their own.
export const queenStyles = css`
  .queen { display: flex; flex-wrap: wrap; align-items: end; gap: 0.3em 1em; }
  .queen figcaption { flex: 1 1 11em; max-width: 22em; padding-bottom: 1em; }
  .chessboard { position: relative; width: min(100%, 24em, var(--squares) * 1.15em + 1em); }
  .played .chessboard { width: min(100%, var(--squares) * max(1.8em, 26px) + 1.6em); }
  .queen .chart { width: 100%; overflow: visible; touch-action: manipulation; }
  .queen .cells text { font-size: 9px; }
  .queen :is(.cells-24, .cells-32) text { font-size: 11px; }
  .queen.played .cells text { font-size: 6.5px; }
  .queen.stale .chart { opacity: 0.5; }
  .reach { fill: var(--nim-mark); fill-opacity: 0.1; }
  .reach.within { fill: none; stroke: var(--nim-mark); stroke-width: 1.5; }
  .way { stroke: var(--nim-mark); stroke-width: 1.6; stroke-linecap: round; }
  .goal { fill: var(--paper); stroke: var(--nim-mark); stroke-width: 2; }
  .crown { fill: var(--nim-mark); stroke: var(--paper); stroke-width: 1.6; stroke-linejoin: round; paint-order: stroke; }
  .squares { position: absolute; display: grid; grid-template: repeat(var(--squares), 1fr) / repeat(var(--squares), 1fr); }
  .squares span { position: relative; }
  button.square { position: absolute; inset: 0; width: 100%; min-height: 0; padding: 0; border: 0; border-radius: 0; background: none; }
`;
