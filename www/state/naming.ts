// A custom game's label and description. They belong to one rule, and say nothing of any other.

import type { Naming } from "../../js/figures/heading.js";
import type { CustomOptions } from "../../js/types/public.js";
import { movesOf } from "./analysis.js";
import type { State } from "./state.js";

export type Moves = CustomOptions["moves"];

const withoutLayout = (moves: Moves) =>
  typeof moves === "string"
    ? moves
        .replace(/[^\S\r\n]/g, "")
        .match(/[^;；\r\n]+/g)
        ?.join(";")
    : moves;

/** Whether two rules differ at most in their spaces, and in how their clauses are parted. */
export const isSame = (one: Moves, other: Moves) => withoutLayout(one) === withoutLayout(other);

/** As it was typed: by the reader, or else by the page. */
export function namingOf({ given, pageMoves, renamed }: State, moves: Moves | undefined): Naming {
  const naming = (from: Partial<Naming>) => ({
    label: from.label ?? "",
    description: from.description ?? "",
  });
  if (moves === undefined) return naming({});
  return naming(
    renamed.find((named) => isSame(named.moves, moves)) ?? (isSame(pageMoves, moves) ? given : {}),
  );
}

/** An edit may make a rule's description untrue, so the reader is asked whether it stays. */
export function formerNaming(state: State): Naming | null {
  const moves = movesOf(state.snapshot.game?.rules);
  const isNamed = ({ label, description }: Naming) => !!(label || description);
  if (typeof moves !== "string" || isNamed(namingOf(state, moves))) return null;
  if (state.renamed.some((named) => isSame(named.moves, moves))) return null;
  for (const { game } of [...state.past].reverse()) {
    const earlier = movesOf(game?.rules);
    if (typeof earlier !== "string") break;
    if (isNamed(namingOf(state, earlier))) return namingOf(state, earlier);
  }
  return null;
}

export function rename(state: State, change: Partial<Naming>): State {
  const moves = movesOf(state.snapshot.game?.rules);
  if (moves === undefined) return state;
  const others = state.renamed.filter((named) => !isSame(named.moves, moves));
  return { ...state, renamed: [{ ...namingOf(state, moves), ...change, moves }, ...others] };
}
