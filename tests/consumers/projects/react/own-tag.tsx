import "nimsum/element";
import type { DetailedHTMLProps, HTMLAttributes } from "react";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // Neither this nor the package's props are assignable to the other.
      "nim-game": DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> & { game: string; mine?: 1 };
    }
  }
}

export const own = <nim-game game="chess" mine={1} />;
// @ts-expect-error The project's own props hold, and they need a game.
export const missing = <nim-game />;
