import { breaksPiles, normalPlay } from "../../js/api/games.js";
import type { Explanation, Move, Row, Rules } from "../../js/api/types.js";
import type { RulesDescription } from "../../js/api/working-types.js";
import { explain, legalMoves, NimError, play } from "../../js/index.js";
import { describeRules } from "../../js/input/settings.js";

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

export const partsOf = (move: BigMove, pile: number) => move.find((change) => change.pile === pile)?.to;

export const sameSizes = (one: Sizes, other: Sizes) =>
  one.length === other.length && one.every((size, pile) => size === other[pile]);

export const firstMove = ({ rules, piles }: Position) =>
  legalMoves(rules, piles, { limit: 1, budget: PAUSE })[0];

/** Whether the player to move is known to have no move. */
export const isOver = (position: Position) => attempt(() => firstMove(position)) === undefined;

/** A position, with all that the views need to draw it. */
export interface Analysis extends Position, Explanation<bigint> {
  about: RulesDescription;
  /** The budget that was enough to solve it, for further questions about it. */
  budget: number;
}

export function analyse({ rules, piles }: Position, budget: number): Analysis {
  return { ...explain(rules, piles, { budget }), rules, piles, about: describeRules(rules), budget };
}

/** Equal for equal rules, so that editing the piles does not redo work that depends on the rules alone. */
export const rulesKey = ({ rules, about }: Pick<Analysis, "rules" | "about">): unknown =>
  rules.game === "custom" ? rules.moves : [about.game, about.k, about.set, about.code, about.ground].join();

/** The XOR of the counted values, where the modulus is 2. */
export const nimSum = ({ residues }: Explanation<bigint>) => BigInt(`0b${residues.join("")}`);

// biome-ignore lint/complexity/useMathMinMax: Math.max refuses bigints.
export const largest = (sizes: readonly bigint[]) => sizes.reduce((a, b) => (b > a ? b : a), 0n);

/** Mirrors the API for the page's scripts: numbers, unless a size is too large for one. */
export function publicSizes(sizes: readonly bigint[]): number[] | bigint[] {
  return largest(sizes) > Number.MAX_SAFE_INTEGER ? [...sizes] : sizes.map(Number);
}

/** For extras that the widget can do without, when the solver declines or a custom rule throws. */
export function attempt<T>(question: () => T): T | null {
  try {
    return question();
  } catch {
    return null;
  }
}

/** A refusal of text that was read as piles, under the name of what that text really is. */
export const blamedOn = (name: string, error: unknown, item = 0): unknown =>
  error instanceof NimError ? new NimError(error.reason, { ...error.params, name, item }) : error;

/** Any pile's row, though an explanation lists only the first thousand and those in its own move. */
export function rowOf(analysis: Analysis, pile: number): Row<bigint> | null {
  const { rows, piles, residues, budget } = analysis;
  const listed = rows.find((row) => row.pile === pile);
  if (listed) return listed;
  // Two piles from an even index keep their places as odd and even steps.
  const pair = piles.slice(pile - (pile % 2), pile + 1);
  const row = attempt(() => explain(normalPlay(analysis.rules), pair, { budget }).rows.at(-1));
  if (!row) return null;
  const padding = Array<number>(row.counted ? residues.length - row.bits.length : 0).fill(0);
  return { ...row, pile, bits: [...padding, ...row.bits] };
}

/** Where piles come and go, the empty ones are cleared away. Elsewhere a pile keeps its place. */
export const cleared = (rules: Rules, piles: Sizes): Sizes =>
  breaksPiles(rules.game) ? piles.filter((size) => size > 0n) : piles;

export const pilesAfter = ({ rules, piles }: Position, move: BigMove) =>
  cleared(rules, play(rules, piles, move));

export const after = (analysis: Analysis, move: BigMove): Analysis =>
  analyse({ rules: analysis.rules, piles: pilesAfter(analysis, move) }, analysis.budget);

export const wins = (analysis: Analysis, move: BigMove) =>
  after({ ...analysis, budget: PAUSE }, move).outcome === "lose";

/** The same table under at least this many columns. */
export function widened(analysis: Analysis, columns: number): Analysis {
  const zeros = Array<number>(Math.max(0, columns - analysis.sums.length)).fill(0);
  if (zeros.length === 0) return analysis;
  const rows = analysis.rows.map((row) => (row.counted ? { ...row, bits: [...zeros, ...row.bits] } : row));
  return {
    ...analysis,
    rows,
    sums: [...zeros, ...analysis.sums],
    residues: [...zeros, ...analysis.residues],
  };
}
