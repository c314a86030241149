import { css } from "lit";

// While it is in use the working keeps room for a long sentence, so that the page seldom scrolls to keep its buttons put.
// An exercise is redrawn for paper without its hints. Until it is, its board is left out.
export const lessonStyles = css`
  .quiz, .feedback, .graph, .tabulated { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
  .question { font-weight: 600; }
  .hint { padding-left: 0.6em; border-left: 2px solid var(--nim-accent); font-size: 0.94em; }
  .hinted > :is(.size, .pile) { background: var(--glow); }
  .feedback { scroll-margin-bottom: 0.8em; }
  .working { font-size: 0.94em; }
  .afloat .working { min-height: 2.9em; }
  .stepping { display: grid; gap: 0.4em; }
  .steps { font-size: 0.9em; }
  .in-hand, .tabulated button { scroll-margin-block: 1em 9em; }

  .moves { font-size: 0.9em; }
  .moves > [data-roving] { display: grid; grid-template-columns: minmax(0, 1fr); max-width: 34em; }
  .moves > [data-roving] button {
    display: grid;
    grid-template-columns: minmax(1.4em, auto) auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.6em;
    min-height: 24px;
    padding: 0.25em 0.5em;
    border: 0;
    border-left: 3px solid transparent;
    border-radius: 0.2em;
    font-size: 1em;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }
  .moves > [data-roving] [aria-current] { border-color: var(--nim-accent); background: var(--wash); }
  .moves :is(small, .mover), .judged:not(.good, .bad) { color: var(--nim-muted); }
  .judged { white-space: nowrap; }
  .judged i { margin-right: 0.35em; font-style: normal; }

  .tabulated .cells { display: grid; grid-template-columns: 2.3em repeat(var(--band), minmax(0, var(--widest))); row-gap: 0.55em; }
  .tabulated .cells > * { position: relative; padding: 0; border: 0; border-top: 3px solid transparent; border-radius: 0; font-size: 1em; outline-offset: -2px; white-space: nowrap; }
  .tabulated :is(small, b, i) { display: block; font-style: normal; font-weight: 400; text-align: center; }
  .tabulated :is(small, i) { height: 1.75em; color: var(--nim-muted); font-size: 0.8em; line-height: 1.75em; }
  .tabulated b { height: 1.6em; line-height: 1.6em; }
  .tabulated small { border-bottom: 1px solid var(--edge); }
  .tabulated .legend > * { text-align: left; }
  .tabulated [data-outcome="lose"] :is(b, i) { background: var(--tint); color: var(--nim-mark); font-weight: 700; }
  .tabulated .cells > .repeats { border-top-color: var(--nim-accent); }
  .tabulated .reached b { text-decoration: underline 2px var(--nim-accent); text-underline-offset: 0.25em; }
  .tabulated .reached small { color: var(--nim-accent); font-weight: 700; }
  .tabulated [aria-pressed="true"]::after { content: ""; position: absolute; inset: 0; border: 2px solid var(--nim-accent); border-radius: 0.35em; }

  .nodes { position: relative; max-width: 100%; margin-inline: auto; }
  .nodes svg { display: block; width: 100%; height: 100%; overflow: visible; }
  .nodes path { fill: none; stroke: currentColor; }
  .nodes .heads { fill: currentColor; stroke: none; }
  .nodes g { color: var(--nim-muted); }
  .nodes .plain { opacity: 0.6; }
  .dense .plain { opacity: 0.3; stroke-width: 0.8; }
  .nodes g.behind { opacity: 0.14; }
  .nodes .near { color: var(--ink); stroke-width: 1.2; }
  .nodes .winning { color: var(--nim-win); stroke-width: 2; }
  .dense .winning { stroke-width: 1.6; }
  .nodes .drawn { color: var(--nim-accent); stroke-width: 2.5; stroke-dasharray: 5 3; }
  .nodes button, .nodes button:is(:hover, [aria-disabled]) {
    position: absolute;
    display: flex;
    align-items: center;
    height: 1.86em;
    min-height: 24px;
    padding: 0;
    border: 1px solid var(--nim-muted);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font-size: 1em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    overflow: hidden;
    opacity: 1;
    translate: -50% -50%;
    outline-offset: 4px;
    white-space: nowrap;
  }
  .nodes button span { flex: 1; }
  .nodes small { display: grid; place-items: center; align-self: stretch; width: calc(var(--value) / 0.8); background: var(--wash); font-size: 0.8em; }
  .nodes [data-outcome="lose"] small { background: rgb(var(--inks) / 22%); }
  .nodes button[data-outcome="lose"][data-node] { border-color: var(--nim-mark); background: var(--nim-mark); color: var(--paper); }
  .nodes button.behind[data-node] { border: 1px dashed var(--edge); color: var(--nim-muted); }
  .nodes .in-hand { box-shadow: 0 0 0 1.5px var(--paper), 0 0 0 3.5px var(--nim-accent); }
  @container (max-width: 30em) {
    .steps.actions > button { flex: none; }
    .afloat .working { min-height: 4.35em; }
    .moves > [data-roving] button { gap: 0.4em; padding-inline: 0.3em; }
  }
  @media (forced-colors: active) {
    .nodes button[data-node] { forced-color-adjust: none; --paper: Canvas; --ink: CanvasText; }
    .tabulated .cells > :not(.repeats), .moves > [data-roving] button:not([aria-current]) { border-color: Canvas; }
  }
  @media print {
    .invitation, .hint, [data-hinted] .stack, .quiz:not([data-result]) .feedback, .moves .row { display: none !important; }
    .stepping { position: static; }
  }
`;
