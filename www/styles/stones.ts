import { css } from "lit";

// A stone's box is its touch target, which grows to 24px in play; the disc is drawn inside it.
// Whole pixels keep it round.
// Only stones that are pressed or changed are positioned, as hundreds of layers would cost the frame.
// A button's ::after keeps the corners of its box pressable.
export const stoneStyles = css`
  .board { --box: 1.25em; --margin: 0.06em; }
  .lanes { --box: 1.1em; }
  .playing { --box: max(1.6em, 24px); --margin: 0.15em; }
  .shelf { display: flex; min-height: 1.9em; contain: inline-size; }
  .stones { display: flex; flex: 1; flex-wrap: wrap; align-items: center; align-content: center; gap: 0 0.45em; min-width: var(--box); padding-block: 0.25em; }
  .stone, button.stone:hover {
    flex: none;
    width: var(--box);
    height: var(--box);
    min-height: 0;
    padding: var(--margin);
    border: 0;
    border-radius: 50%;
    background: var(--nim-stone) content-box;
    font-size: 1em;
    outline-offset: -1px;
    forced-color-adjust: none;
  }
  @supports (width: round(1em, 1px)) {
    .gone { width: round(var(--box), 1px); height: round(var(--box), 1px); }
    .stone, button.stone:hover { width: round(var(--box), 1px); height: round(var(--box), 1px); padding: round(var(--margin), 1px); }
  }
  .gone { flex: none; width: var(--box); height: var(--box); }
  .playing .stones { gap: 0; }
  .playing .shelf .group:not(.arrivals) { display: contents; }
  .group { display: flex; flex-wrap: wrap; }
  .group.off { border-radius: 0.4em; box-shadow: 0 0 0 2px var(--tint); }
  .lane .group { flex: none; width: calc(var(--across) * var(--box) + 1px); padding-block: 0.15em; }
  @supports (width: round(1em, 1px)) {
    .lane .group { width: calc(var(--across) * round(var(--box), 1px)); }
  }
  .idle .stone:not(.taken, .arriving), .idle .bar { opacity: 0.55; }
  .picking span.stone { padding: 0.28em; }
  .playing .arrivals { flex-wrap: nowrap; width: 0; }
  .playing.stairs .shelf { overflow-x: clip; }
  button.stone::after { content: ""; position: absolute; inset: 0; }
  button.stone, .taken, .arriving, .halved, .cut { position: relative; }
  .board .stone:is(.taken, .arriving, .halved) { background: none; }
  .stone:is(.taken, .arriving, .halved, .cut)::before, .stone.halved::after {
    content: "";
    position: absolute;
    inset: var(--margin);
    border-radius: 50%;
  }
  .board .taken::before { border: 2px dashed var(--nim-mark); }
  .board .arriving::before { border: 0.3em solid var(--nim-mark); }
  .board .stone.cut::before { inset: -1px; border-left: 2px solid var(--nim-mark); border-radius: 0; }
  .board .stone.halved::before, .board .stone.halved::after { inset: 2% 28% 54%; border: 1px dashed var(--edge); }
  .board .stone.halved::after { inset: 54% 28% 2%; }
  .board .stone.upper::before, .board .stone.lower::after { border: 0; background: var(--nim-mark); }
  button.stone[aria-pressed="true"] { box-shadow: inset 0 0 0 1.5px var(--nim-mark); }
  .bar { display: block; width: 100%; height: 1.25em; fill: var(--nim-stone); }
  .bar .taken { fill: none; stroke: var(--nim-mark); stroke-width: 1.5; stroke-dasharray: 4 3; }
  .whole { display: flex; flex-wrap: wrap; align-items: center; width: 100%; min-height: 24px; padding: 0; border: 0; }
  .stairs table { height: 1px; }
  .stairs .pile, .stairs .shelf { height: 100%; }
  .shelf i { flex: none; width: var(--tread); background: var(--wash); }
  .stairs table { --tread: min(3em, 6cqi); --flight: calc(var(--steps) * var(--tread)); }
  .stairs.long table { --tread: 2.4cqi; }
  .stairs .stones > :is(.bar, .whole) { width: calc(100% - var(--flight) + var(--depth) * var(--tread)); }
  .shelf i:last-of-type { border-right: 2px solid var(--edge); }
  .stairs .stones { padding-left: 0.25em; background: linear-gradient(var(--edge) 0 0) 0 100% / var(--tread) 2px no-repeat; }
  .leaving { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .leaving i { position: absolute; border-radius: 50%; background: var(--nim-stone); opacity: 0; }
  @container (max-width: 30em) {
    .board:not(.playing) { --box: 1em; --margin: 0.05em; }
    .group.off { box-shadow: none; background: none; }
    .stones { column-gap: 0.35em; }
    .stairs.long table { --tread: 1.6cqi; }
    .stairs table { --tread: 5cqi; }
  }
  @media (prefers-reduced-motion: no-preference) {
    .stone.arriving::before { animation: step-down 0.3s ease-out; }
    @keyframes step-down { from { translate: -0.8em -1.2em; opacity: 0; } }
  }
`;
