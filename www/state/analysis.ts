import { type Explained, explained } from "../../js/api/explain.js";
import { type About, describeRules } from "../../js/api/games.js";
import type { Move, Rules } from "../../js/api/types.js";
import type { Row, Working } from "../../js/generated/exports.js";
import { GAMES } from "../../js/generated/games.js";
import { legalMoves, NimError, play } from "../../js/index.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";

/** The work that one keystroke may cost: about a frame. */
export const FRAME = 0.003;
/** The work allowed once `prepare` has done the long part, or for something that the reader asked for. */
export const PAUSE = 0.03;

export type BigMove = Move<bigint>;

export type Sizes = readonly bigint[];

export interface Position {
  rules: Rules;
  piles: Sizes;
}

export interface Described extends Position {
  about: About;
}

/** An allowance is no pile. */
export const pilesDrawn = ({ about, piles }: Described) => (about.hasAllowance ? 1 : piles.length);

export const partsOf = (move: BigMove, pile: number) => move.find((change) => change.pile === pile)?.to;

export const sameSizes = (one: Sizes, other: Sizes) =>
  one.length === other.length && one.every((size, pile) => size === other[pile]);

export const firstMove = ({ rules, piles }: Position) =>
  legalMoves(rules, piles, { limit: 1, budget: PAUSE })[0];

/** Whether the player to move is known to have no move. */
export const isOver = (position: Position) => attempt(() => firstMove(position)) === undefined;

/** A position, with all that the views need to draw it. */
export interface Analysis extends Described, Explained {
  /** The budget that was enough to solve it, for further questions about it. */
  budget: number;
}

export function analyse({ rules, piles }: Position, budget: number): Analysis {
  return { ...explained(rules, piles, budget), rules, piles, about: describeRules(rules), budget };
}

export const movesOf = (rules: Rules | null | undefined) =>
  rules?.game === "custom" ? rules.moves : undefined;

/** The function, in rules that a page's script gave as one. */
export function programOf(rules: Rules | null) {
  const moves = movesOf(rules);
  return typeof moves === "function" ? moves : undefined;
}

/** Equal for equal rules, so that editing the piles does not redo work that depends on the rules alone. */
export const rulesKey = ({ rules, about }: Omit<Described, "piles">): unknown =>
  programOf(rules) ?? [about.game, about.k, about.set, about.code, about.ground, about.moves].join();

/** The working, for code that can tell only this kind of it. */
export function workingOf<Kind extends Working["kind"]>({ working }: Explained, kind: Kind) {
  if (working.kind !== kind) throw new TypeError(`Expected ${kind}, not ${working.kind}`);
  return working as Extract<Working, { kind: Kind }>;
}

// biome-ignore lint/complexity/useMathMinMax: Math.max refuses bigints.
export const largest = (sizes: readonly bigint[]) => sizes.reduce((a, b) => (b > a ? b : a), 0n);

/** Mirrors the API for the page's scripts: numbers, unless a size is too large for one. */
export function publicSizes(sizes: readonly bigint[]): number[] | bigint[] {
  return largest(sizes) > Number.MAX_SAFE_INTEGER ? [...sizes] : sizes.map(Number);
}

/** A refusal of text that was read as piles, under the name of what that text really is. */
export const blamedOn = (name: string, error: unknown, item = 0): unknown =>
  error instanceof NimError ? new NimError(error.reason, { ...error.params, name, item }) : error;

export const rowOf = ({ rows }: Explained, pile: number): Row | undefined =>
  rows[pile]?.pile === pile ? rows[pile] : rows.find((row) => row.pile === pile);

/** An analysis has rows only for the first thousand piles and for its own move. This adds another move's. */
export const withRowsFor = remembered((analysis: Analysis, move: BigMove | null | undefined): Analysis => {
  const { rules, piles, budget, rows, pileCount } = analysis;
  if (!move || rows.length === pileCount) return analysis;
  const listed = new Set(rows.map((row) => row.pile));
  const missing = move.map(({ pile }) => pile).filter((pile) => !listed.has(pile));
  const fuller = missing.length > 0 && attempt(() => explained(rules, piles, budget, missing));
  return fuller ? { ...analysis, rows: fuller.rows } : analysis;
});

/** Where piles come and go, the empty ones are cleared away. Elsewhere a pile keeps its place. */
export const cleared = (rules: Rules, piles: Sizes): Sizes =>
  GAMES[rules.game].breaksPiles && describeRules(rules).breaksPiles
    ? piles.filter((size) => size > 0n)
    : piles;

export const pilesAfter = ({ rules, piles }: Position, move: BigMove) =>
  cleared(rules, play(rules, piles, move));

export const after = (analysis: Analysis, move: BigMove): Analysis =>
  analyse({ rules: analysis.rules, piles: pilesAfter(analysis, move) }, analysis.budget);

export const wins = (analysis: Analysis, move: BigMove) =>
  after({ ...analysis, budget: PAUSE }, move).outcome === "lose";

/** The same sums under columns that a flipped bit has emptied. */
export function widened(analysis: Analysis, weights: readonly bigint[]): Analysis {
  const zeros = weights.slice(analysis.weights.length).map(() => 0);
  if (zeros.length === 0) return analysis;
  const working = workingOf(analysis, "sums");
  const [sums, residues] = [
    [...zeros, ...working.sums],
    [...zeros, ...working.residues],
  ];
  return { ...analysis, weights: [...weights], working: { ...working, sums, residues } };
}
