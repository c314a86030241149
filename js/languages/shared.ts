// What every language provides for the package, and the grammar that they share.
import type { About } from "../api/games.js";
import type { ErrorParams } from "../api/reasons.js";
import type { Table, Working } from "../generated/exports.js";

export type Pairing = Extract<Working, { kind: "partner" }>;
export type Terms = Extract<Working, { kind: "smallest-term" }>;

export interface GameWords {
  title: string;
  /** What a move is. The widget adds who wins. */
  rule(about: About): string;
  /** What a pile is worth, where a formula says so; and why, in normal play. */
  worth?(about: About, table: Table): string;
  why?(about: About, table: Table): string;
  /** What a position is, where that is not any number of piles; and the label of its field. */
  position?: string;
  pilesLabel?: string;
}

/** "a, b and c", given the word before the last item and the mark between the others. */
export function list(items: readonly unknown[], last: string, comma = ", "): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(comma)}${last}${items.at(-1)}`;
}

/** A spreadsheet's 1.5E+09 as a person writes it. */
export const exactly = ({ value }: ErrorParams) => value.replace(/e\+0*/i, "e");

const MOST_RUNS = 8;

/** A finite set's members and ranges, cut short if there are many. */
export function membersOf({ set }: About): string[] {
  const runs = (set ?? "").replaceAll("..", "–").split(" ");
  return runs.length > MOST_RUNS ? [...runs.slice(0, MOST_RUNS - 1), "…", ...runs.slice(-1)] : runs;
}

/** An octal code's clauses: what may be taken so as to leave no pile, one pile and two piles. */
export const clausesOf = ({ takes }: About, phrases: ((amounts: number[]) => string)[]): string[] =>
  phrases.flatMap((phrase, left) => (takes[left]?.length ? [phrase(takes[left])] : []));

/** People count piles and steps from 1, which makes a listed ground step 0. */
export const numberOf = ({ ground }: About, pile: number) => (ground ? pile : pile + 1);
