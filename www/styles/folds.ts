import { css } from "lit";

// Showing the folds shows the start of the panel under them.
export const foldStyles = css`
  .folds { display: flex; flex-wrap: wrap; gap: 0 0.9em; margin-bottom: -0.3em; padding-top: 0.35em; border-top: 1px solid var(--nim-line); }
  .folds { scroll-margin-bottom: 10em; }
  .folds button { padding: 0 0.2em; border: 0; color: var(--nim-muted); font-size: 0.9em; }
  .folds button::before {
    content: "";
    display: inline-block;
    margin-right: 0.45em;
    padding: 0.25em 0.2em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    vertical-align: 0.1em;
    forced-color-adjust: none;
  }
  .folds [aria-expanded="true"] { color: inherit; }
  .folds [aria-expanded="true"]::before { rotate: 90deg; }
  .panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; font-size: 0.95em; }
  .panel + .panel { padding-top: 0.8em; border-top: 1px solid var(--nim-line); }
  .caption, figcaption { font-size: 0.9em; }
  .waiting { display: flex; align-items: center; gap: 0.6em; min-height: 24px; font-size: 0.9em; }
  .waiting [role="status"] { color: var(--nim-muted); }
  .waiting p { flex: 1; }
  .waiting button { flex: none; min-height: 24px; padding-block: 0; }
  @container (max-width: 30em) {
    .folds { column-gap: 0.5em; }
  }
`;
