import { css } from "lit";

export const shareStyles = css`
  .share { display: grid; gap: 0.5em; grid-template-columns: minmax(0, 1fr); }
  .share-bar { display: flex; flex-wrap: wrap; gap: 0.5em; align-items: center; }
  .share textarea { box-sizing: border-box; width: 100%; font-family: ui-monospace, monospace; resize: vertical; }
  .field.upto { width: 7em; }
  .preview { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2em; }
  .preview nim-game { margin: 0; font-size: 1.12em; }
  .field.label { flex: 1 1 8em; }
  .field.description { flex: 4 1 14em; }
  .share img { max-width: 100%; max-height: 24em; justify-self: start; border: 1px solid var(--nim-line); }
  .share p, .share [role="status"] { margin: 0; font-size: 0.875em; color: var(--nim-muted); }
`;
