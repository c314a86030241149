import type { SolverReason } from "../generated/exports.js";
import type { Game } from "./types.js";

export type ErrorCode = "invalid-input" | "illegal-move" | "too-large" | "unsupported";

/** The facts behind a message. Those that a reason has no use for are empty. */
export interface ErrorParams {
  /** The argument at fault, without its index: "piles", "k", "set". */
  name: string;
  /** Which of its items, from 1; 0 for the whole. */
  item: number;
  /** The bad value, shortened if long. */
  value: string;
  limit: string;
  /** Past a table or a search: the position was tried with no pile above this size, and answered. */
  reach?: string;
  /** The game, where the wording depends on it. */
  game?: Game;
  /** What would be accepted, in English. */
  expected: string;
  /** In a judge's input, from 1; otherwise 0. */
  line: number;
}

/** The solver's reasons, and those that only JavaScript can meet. */
export type Reason =
  | Exclude<SolverReason, "callback">
  | "wrong-type"
  | "wrong-result"
  | "unknown-choice"
  | "unknown-option"
  | "always-misere"
  | "unreadable"
  | "illegal-move"
  | "illegal-step"
  | "not-winning"
  | "line-too-long"
  | "unsafe-number"
  | "text-too-long"
  | "no-wasm"
  | "cannot-start"
  | "wasm-blocked"
  | "not-ready"
  | "crashed";

export type ErrorMessages = Record<Reason, (params: ErrorParams) => string>;

/** Any other reason is invalid input. */
const REASONS: [ErrorCode, Reason[]][] = [
  ["illegal-move", ["illegal-move", "illegal-step", "not-winning"]],
  [
    "too-large",
    [
      "line-too-long",
      "number-too-large",
      "unsafe-number",
      "too-many-piles",
      "too-many-stones",
      "text-too-long",
      "set-too-large",
      "member-too-large",
      "code-too-long",
      "budget",
      "table-limit",
      "search-limit",
      "too-many-moves",
      "memory",
    ],
  ],
  ["unsupported", ["no-values", "no-wasm", "cannot-start", "wasm-blocked", "not-ready", "crashed"]],
];

export const codeOf = (reason: Reason): ErrorCode =>
  REASONS.find(([, reasons]) => reasons.includes(reason))?.[0] ?? "invalid-input";
