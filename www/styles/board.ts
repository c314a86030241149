import { css } from "lit";

// Padding is cancelled by a margin, so that the scrolling box does not clip focus rings.
// A marked column also has a bold residue that is not 0, so the mark never relies on colour.
// Phones hide scroll bars, so a box with more to the right fades out at that edge.
export const boardStyles = css`
  .board { position: relative; overflow-x: auto; margin: -2px; padding: 2px; scrollbar-width: thin; }
  table {
    border-spacing: 0;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    --column: 2.15em;
  }
  .board table { width: 100%; }
  th, td { height: 1.9em; padding: 0; font-weight: inherit; }
  thead th, tfoot th, .more, .name { color: var(--nim-muted); font-size: 0.85em; }
  [data-room]::after {
    content: attr(data-room);
    display: block;
    height: 0;
    overflow: hidden;
    visibility: hidden;
    font-size: 1.18em;
    font-weight: 700;
  }
  .board:has([data-index]) thead .size { padding-left: 1.7em; }
  sup { line-height: 0; }
  .size, tfoot th { padding-right: 0.7em; text-align: right; }
  .board tbody .size { min-width: 4.5em; }
  .indexed { position: relative; padding-left: 1.4em; }
  [data-index] { position: absolute; inset: 0 auto 0 0; display: flex; align-items: center; }
  [data-index]::before { content: "#" attr(data-index); color: var(--nim-muted); font-size: 0.7em; font-style: normal; }
  .pile { width: 100%; min-width: 4.6em; }
  .stacked .after { display: block; }
  .digits + .digits { margin-left: 0.2em; }
  .wide .pile { min-width: 8em; }
  .value { padding-inline: 0.6em; text-align: center; }
  .bit { text-align: center; }
  th.bit { padding-inline: 2px; }
  td.bit { min-width: max(var(--column), 24px); }
  .wide table { --column: 1.8em; }
  tfoot td { padding-inline: 0.2em; }
  .wide tfoot td { font-size: 0.85em; }
  .bit button { width: 100%; min-height: max(1.8em, 24px); padding: 0; border: 0; font-size: 1em; }
  .zero, .idle { color: var(--nim-muted); }
  .flip { margin-inline: -1em; font-size: 0.85em; letter-spacing: -0.04em; color: var(--nim-muted); }
  .flip small { font-size: 0.7em; font-weight: 400; vertical-align: 0.15em; }
  .off { background: var(--tint); }
  .off, .stone { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  .residues .off { color: var(--nim-mark); font-weight: 700; }
  tfoot tr:first-child > * { border-top: 1px solid var(--edge); }
  .outlook td { font-weight: 700; }
  .outlook td:not(.after) { color: var(--nim-win); }
  .add { float: left; margin-block: -0.25em; }
  .more { padding-block: 0.2em; }
  .tools {
    position: absolute;
    inset: 0 0.3em auto auto;
    display: flex;
    border-radius: 0.45em;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--nim-line);
    color: var(--ink);
    opacity: 0;
  }
  .tools button { min-height: max(1.9em, 24px); }
  tr:hover .tools, .tools:focus-within { opacity: 1; }
  @media (hover: none) {
    tr:not(:hover) .tools:not(:focus-within) { pointer-events: none; }
  }
  @container (max-width: 30em) {
    table { --column: 1.6em; }
    .size, tfoot th { padding-right: 0.45em; }
    .value { padding-inline: 0.3em; }
    .flip { font-size: 0.72em; }
    .digits { font-size: 0.8em; }
    .wide .pile { min-width: 4em; }
    :is(.size, .value) .after { display: block; font-size: 0.85em; line-height: 1; }
    .board tbody :is(.size, .value):has(.after) { line-height: 1; }
    .board tbody .size { min-width: 2.2em; }
    [data-room]::after { content: none; }
    .playing tbody .size { min-width: 4.05em; height: 2.1em; }
    .indexed .after { margin-left: -1.6em; }
    .size:has(.after) [data-index] { bottom: 0.9em; }
    .playing .value .after { display: none; }
    .playing td.bit { min-width: 1.45em; }
    .playing:not(.stairs) tbody tr + tr > * { border-top: 1px solid var(--nim-line); }
    .playing tbody .size:has(.name) { min-width: 4.9em; }
  }
  @supports (animation-timeline: scroll()) {
    .board:not(:focus-visible), .strip { animation: more-to-the-right linear; animation-timeline: scroll(self x); }
    @keyframes more-to-the-right { 0%, 99% { mask: linear-gradient(to left, #0003, #000 1.5em); } }
  }
  @media (forced-colors: active) {
    thead .off, .residues .off { text-decoration: underline; }
  }
`;
