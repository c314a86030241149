import { css } from "lit";

// The strip's drawing has 48 cells of 10 units, and is as wide as 48 buttons.
export const panelStyles = css`
  ol { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.45em; margin: 0; padding-left: 1.5em; }
  .builder { display: flex; flex-wrap: wrap; gap: 0.5em 1.4em; margin-top: 0.5em; }
  .builder table { white-space: normal; }
  .builder th, .builder td { height: 1.6em; }
  .builder tbody .size { min-width: 8.5em; }
  .builder > div { flex-basis: 100%; }
  .products { justify-self: start; font-size: 0.88em; text-align: center; }
  .products :is(th, td) { width: 1.5em; height: 1.5em; }
  .products :is(th, caption) { color: var(--nim-muted); }
  .products tr:first-child > * { border-bottom: 1px solid var(--nim-line); }
  .products tr > :first-child { border-right: 1px solid var(--nim-line); }
  .products caption { caption-side: bottom; min-width: 14em; padding-top: 0.3em; text-align: left; white-space: normal; }
  .products strong { color: var(--nim-accent); }
  .builder p { flex: 1 1 12em; }

  .values { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.3em 0.5em; --cell: max(1.75em, 25px); }
  .strip { position: relative; overflow-x: auto; padding-inline: 1px; scrollbar-width: thin; }
  .strip svg { display: block; width: calc(48 * var(--cell)); height: calc(1.2 * var(--cell)); fill: var(--nim-mark); }
  .strip path { fill: none; stroke: var(--nim-mark); stroke-width: 0.5; }
  .strip text { font-size: 4.2px; text-anchor: end; }
  .strip div { display: flex; }
  .strip button { flex: none; width: var(--cell); padding: 0; border: 0; font-size: 1em; outline-offset: -2px; white-space: nowrap; }
  .values :is(b, small) { display: block; font-size: 0.88em; font-weight: 400; line-height: 1.9; text-align: center; }
  .values b { height: 1.75em; border: 2px solid transparent; line-height: calc(1.75em - 4px); }
  .values small { color: var(--nim-muted); font-size: 0.72em; }
  .values i { display: block; font-size: 0.72em; font-style: normal; line-height: 1.7; text-align: center; }
  .strip .lost-class i { color: var(--nim-accent); font-weight: 700; }
  .arcs .legend { padding-top: calc(1.2 * var(--cell)); }
  .legend { color: var(--nim-muted); }
  [data-size]::after { content: attr(data-size); }
  [data-class]::after { content: attr(data-class); }
  .strip .lost b { font-weight: 700; }
  .cycle b { background: var(--glow); }
  .strip .reached b { border-bottom-color: var(--nim-mark); }
  .strip [aria-pressed="true"] b { border-color: var(--nim-mark); border-radius: 0.4em; }
  .mex { grid-column: 1 / -1; display: flex; flex-wrap: wrap; align-items: center; gap: 0.1em 1.2em; font-size: 0.88em; }
  .mex .caption { font-size: 1em; }
  .sizes { display: flex; align-items: center; max-width: 100%; color: var(--nim-muted); }
  .sizes .icon { flex: none; }
  .sizes label { min-width: 0; margin-left: 0.4em; }
  .strip .long { font-size: 0.66em; line-height: 2.05em; height: 2.33em; }
  .strip small.long { font-size: 0.62em; }
  .mex input { min-height: 24px; padding-block: 0; }

  .plot { display: grid; grid-template-columns: 3em minmax(0, 1fr); gap: 0.2em 0.4em; }
  .plot p { display: flex; justify-content: space-between; color: var(--nim-muted); font-size: 0.75em; line-height: 1; white-space: nowrap; }
  .plot p:first-child { flex-direction: column; align-items: end; }
  .plot p:last-child { grid-column: 2; }
  canvas { width: 100%; height: 11em; border: solid var(--edge); border-width: 0 0 1px 1px; color: var(--nim-accent); }
  .controls .caption { flex: 1 1 12em; padding-bottom: 0.3em; }
  .fraction { display: inline-block; max-height: 4.4em; overflow-y: auto; vertical-align: top; }
  .chart { display: block; width: min(100%, 22em); }
  .chart text { fill: var(--nim-muted); font-size: 10px; }
  .chart polyline { fill: none; stroke: var(--nim-accent); stroke-width: 1.8; stroke-linejoin: round; }
  .chart .grid { fill: none; stroke: var(--nim-line); stroke-width: 0.7; }
  .chart .here { fill: none; stroke: var(--nim-mark); stroke-width: 2; }
  .picture { position: relative; flex: none; max-width: 100%; touch-action: manipulation; }
  .picture svg { display: block; width: 100%; overflow: visible; stroke-linecap: round; stroke-linejoin: round; font-variant-numeric: tabular-nums; }
  .picture :is(button, .cells), .picture button:is(:hover, [aria-disabled]) { position: absolute; min-height: 0; padding: 0; border: 0; background: none; }
  .picture .cells { cursor: pointer; }
  .map { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5em 1em; }
  .map > div:not(.picture) { display: flex; flex: 1 1 12em; flex-wrap: wrap; min-width: 0; align-content: start; gap: 0.4em 0.8em; }
  .map :is(p, figure) { flex-basis: 100%; }
  .axis { display: flex; align-items: end; }
  @container (max-width: 30em) {
    .builder tbody .size { min-width: 4em; }
  }
  @media (forced-colors: active) {
    .values b { border-color: Canvas; }
    .strip [aria-pressed="true"] b { border-color: Highlight; }
  }
`;
