import { css } from "lit";

// A stone's box is its touch target, which grows to 24px in play; the disc is drawn inside it.
export const stoneStyles = css`
  .shelf { position: relative; display: flex; height: 100%; min-height: 1.9em; --box: 1.25em; --disc: 1.13em; }
  .playing .shelf { --box: max(1.6em, 24px); --disc: 1.3em; }
  .stones { display: flex; flex: 1; flex-wrap: wrap; align-items: center; align-content: center; gap: 0 0.45em; min-width: var(--box); padding-block: 0.25em; }
  .stone, button.stone:hover {
    position: relative;
    flex: none;
    width: var(--box);
    height: var(--box);
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1em;
    outline-offset: -1px;
  }
  .stone::before, .halved::after {
    content: "";
    position: absolute;
    inset: calc((var(--box) - var(--disc)) / 2);
    border-radius: 50%;
    background: var(--nim-stone);
    forced-color-adjust: none;
  }
  .group { display: flex; flex-wrap: wrap; }
  .idle .stone::before, .idle .bar { opacity: 0.55; }
  .playing .stones:has(.pick) span.stone:not(.taken, .halved)::before { scale: 0.8; }
  .stone.taken::before { border: 2px dashed var(--nim-mark); background: none; opacity: 1; }
  .stone.arriving::before { border: 0.3em solid var(--nim-mark); background: none; opacity: 1; }
  .stone.cut::after { content: ""; position: absolute; inset: -1px auto -1px -1px; border-left: 2px solid var(--nim-mark); }
  .stone.halved::before, .halved::after { inset: 2% 28% 54%; border: 1px dashed var(--edge); background: none; }
  .halved::after { inset: 54% 28% 2%; }
  .stone.upper::before, .stone.lower::after { border: 0; background: var(--nim-mark); }
  button.stone[aria-pressed="true"] { box-shadow: 0 2px 0 var(--nim-mark); }
  .bar { display: block; width: 100%; height: 1.25em; fill: var(--nim-stone); }
  .bar .taken { fill: none; stroke: var(--nim-mark); stroke-width: 1.5; stroke-dasharray: 4 3; }
  .whole { width: 100%; min-height: 24px; padding: 0; border: 0; }
  .stairs table { height: 1px; }
  .stairs .pile { height: 100%; }
  .shelf i { flex: none; width: var(--tread); background: var(--wash); }
  .stairs .shelf { --tread: min(4.2em, 8cqi); }
  .stairs.long .shelf { --tread: 2.4cqi; }
  .shelf i:last-of-type { border-right: 2px solid var(--edge); }
  .stairs .stones { padding-left: 0.25em; background: linear-gradient(var(--edge) 0 0) 0 100% / var(--tread) 2px no-repeat; }
  @container (max-width: 30em) {
    .shelf { --box: 1em; --disc: 0.9em; }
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
