import { css } from "lit";

// A stone's box is its touch target, which grows to 24px in play; the disc is drawn inside it.
// Whole pixels keep it round.
// Only stones that are pressed or changed are positioned, as hundreds of layers would cost the frame.
// A button's ::after keeps the corners of its box pressable.
export const stoneStyles = css`
  .shelf { position: relative; display: flex; min-height: 1.9em; contain: inline-size; --box: 1.25em; --margin: 0.06em; --faded-stone: color-mix(in srgb, var(--nim-stone) 55%, transparent); }
  .playing .shelf { --box: max(1.6em, 24px); --margin: 0.15em; }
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
    .stone, button.stone:hover { width: round(var(--box), 1px); height: round(var(--box), 1px); padding: round(var(--margin), 1px); }
  }
  .group { display: flex; flex-wrap: wrap; }
  .idle .stones { --nim-stone: var(--faded-stone); }
  .playing .group:has(.pick) span.stone { padding: 0.28em; }
  button.stone::after { content: ""; position: absolute; inset: 0; }
  button.stone, .taken, .arriving, .halved, .cut { position: relative; }
  .shelf .stone:is(.taken, .arriving, .halved) { background: none; }
  .stone:is(.taken, .arriving, .halved, .cut)::before, .stone.halved::after {
    content: "";
    position: absolute;
    inset: var(--margin);
    border-radius: 50%;
  }
  .shelf .taken::before { border: 2px dashed var(--nim-mark); }
  .shelf .arriving::before { border: 0.3em solid var(--nim-mark); }
  .shelf .stone.cut::before { inset: -1px; border-left: 2px solid var(--nim-mark); border-radius: 0; }
  .shelf .stone.halved::before, .shelf .stone.halved::after { inset: 2% 28% 54%; border: 1px dashed var(--edge); }
  .shelf .stone.halved::after { inset: 54% 28% 2%; }
  .shelf .stone.upper::before, .shelf .stone.lower::after { border: 0; background: var(--nim-mark); }
  button.stone[aria-pressed="true"] { box-shadow: inset 0 0 0 1.5px var(--nim-mark); }
  .bar { display: block; width: 100%; height: 1.25em; fill: var(--nim-stone); }
  .bar .taken { fill: none; stroke: var(--nim-mark); stroke-width: 1.5; stroke-dasharray: 4 3; }
  .whole { width: 100%; min-height: 24px; padding: 0; border: 0; }
  .stairs table { height: 1px; }
  .stairs .pile, .stairs .shelf { height: 100%; }
  .shelf i { flex: none; width: var(--tread); background: var(--wash); }
  .stairs .shelf { --tread: min(4.2em, 8cqi); }
  .stairs.long .shelf { --tread: 2.4cqi; }
  .shelf i:last-of-type { border-right: 2px solid var(--edge); }
  .stairs .stones { padding-left: 0.25em; background: linear-gradient(var(--edge) 0 0) 0 100% / var(--tread) 2px no-repeat; }
  @container (max-width: 30em) {
    .shelf { --box: 1em; --margin: 0.05em; }
    .stones { column-gap: 0.35em; }
    .playing .stones { gap: 0; }
    .playing .group { display: contents; }
    .stairs .shelf { --tread: 5cqi; }
  }
  @media (prefers-reduced-motion: no-preference) {
    .stone.arriving::before { animation: step-down 0.3s ease-out; }
    @keyframes step-down { from { translate: -0.8em -1.2em; opacity: 0; } }
  }
`;
