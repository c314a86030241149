import "nimsum/element";

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "nim-game": { game: string; mine?: 1 };
    }
  }
}

export const own = <nim-game game="chess" mine={1} />;
// @ts-expect-error The project's own props hold, and they need a game.
export const missing = <nim-game />;
