import { css } from "lit";

export const queenStyles = css`
  .queen { display: flex; flex-wrap: wrap; align-items: end; gap: 0.3em 1em; }
  .queen figcaption { flex: 1 1 11em; max-width: 22em; padding-bottom: 1em; }
  .queen.stale svg { opacity: 0.5; }
`;
