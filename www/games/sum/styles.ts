// A part's own heading stays for screen readers, and keeps the room of a preview, but has no height.
import { css } from "lit";

export const sumStyles = css`
  .summands { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2em; }
  .part { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1em; padding: 0.35em 0; border-top: 1px solid var(--nim-line); }
  .summands > :last-child { border-bottom: 1px solid var(--nim-line); }
  .summands > :not(.part):last-child { padding: 0.35em 0; border-top: 1px solid var(--nim-line); }
  .about { flex: 1 1 15em; min-width: 0; }
  .about .row { flex-wrap: nowrap; gap: 0.45em; }
  .about select { min-width: 0; width: 15em; height: 1.9em; min-height: 24px; border-color: var(--nim-line); text-overflow: ellipsis; }
  .about strong { font-weight: 600; }
  .about code { display: block; font-family: ui-monospace, monospace; white-space: pre-wrap; }
  .numeral { flex: none; min-width: 1.6em; border-radius: 0.8em; background: var(--wash); font-size: 0.85em; line-height: 1.6em; text-align: center; }
  .drawn { display: grid; flex: 1.6 1 22em; grid-template-columns: minmax(0, 1fr); gap: 0.4em; min-width: 0; }
  .drawn thead th { height: 0; line-height: 0; color: transparent; }
  .drawn tbody:not(:has([data-pile="1"])) [data-index] { display: none; }
  .part.hinted, [data-part].pointed { background: var(--glow); }
  .part-table .value { min-width: 4.5em; }
  .part-table .size .row { flex-wrap: nowrap; justify-content: space-between; gap: 0.8em; }
  .part-table.board[data-scrolled] tr > .value.value { left: var(--left-1); }
`;
