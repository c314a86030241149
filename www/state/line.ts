// A game's moves: starting a line, reading one from text, and judging its moves.

import { describeRules } from "../../js/api/games.js";
import { checkPiles, moveBetween } from "../../js/api/working.js";
import { GAMES } from "../../js/generated/games.js";
import { NimError } from "../../js/index.js";
import { shorten } from "../../js/input/arguments.js";
import { blamedOn, cleared, type Position, pilesAfter, rulesKey, type Sizes, sameSizes } from "./analysis.js";
import { type Source, withField } from "./fields.js";
import { remembered } from "./memo.js";
import type { Line, Turn } from "./state.js";

const MOST_STEPS = 10_000;
/** A line is read in one go, and a custom rule may be slow to list its moves. */
const LINE_BUDGET = 0.2;

/** What a move did to the mover's prospects. */
export type Judgement = "keeps" | "throws" | "lost";

export function lineFrom(source: Source, { rules, piles }: Position): Line {
  return { source, rules, about: describeRules(rules), turns: [{ piles }], at: 0, isReplay: false };
}

export const pilesAt = ({ turns, at }: Line, turn = at): Sizes => turns[turn]?.piles ?? [];

/** The fields that spell the line's place. The start is spelled as it was typed. */
export const sourceAt = (line: Line): Source =>
  line.at === 0 ? line.source : withField(line.source, "piles", pilesAt(line).join(" "));

/** The line's place as a new start, with no moves before or after it. */
export function fromHere<Kind extends Line>(line: Kind): Kind {
  const turns = [{ piles: pilesAt(line), outcome: line.turns[line.at]?.outcome }];
  return { ...line, source: sourceAt(line), turns, at: 0, isReplay: false };
}

export const sameRules = (one: Line, other: Line) =>
  rulesKey(one) === rulesKey(other) && one.about.misere === other.about.misere;

export const samePosition = (one: Line, other: Line) =>
  sameRules(one, other) && sameSizes(pilesAt(one), pilesAt(other));

/** Of the move that is made at this turn. */
export function judge({ turns }: Line, turn: number): Judgement {
  if (turns[turn]?.outcome === "lose") return "lost";
  return turns[turn + 1]?.outcome === "lose" ? "keeps" : "throws";
}

/** No piles at all are written as one empty pile, so that a step is never blank. */
export const writePosition = remembered((piles: Sizes) => piles.join(" ") || "0");

/** The turn that leads to the position in `text`, or null if no move does. */
export function readTurn({ rules, piles }: Position, text: string, budget = 1): Turn | null {
  const reached = checkPiles(rules, text);
  const move = moveBetween(rules, piles, reached, budget);
  // The stones alone would read as a new opening.
  const mayBeShort = GAMES[rules.game].hasAllowance;
  return move && { move, piles: mayBeShort ? pilesAfter({ rules, piles }, move) : cleared(rules, reached) };
}

/** The line as far as it is legal, and why it stops there if it stops short. */
export function withSteps(line: Line, text: string): [Line, fault: unknown] {
  const steps = text.split(/[/／]/, MOST_STEPS + 2).map((step) => step.trim());
  if (steps.at(-1) === "") steps.pop();
  if (steps.length > MOST_STEPS)
    return [line, new NimError("line-too-long", { name: "line", limit: `${MOST_STEPS}` })];
  const turns = [...line.turns];
  try {
    for (const step of steps) {
      const turn = readTurn(
        { rules: line.rules, piles: turns.at(-1)?.piles ?? [] },
        step,
        LINE_BUDGET / steps.length,
      );
      if (!turn) throw new NimError("illegal-step", { value: shorten(step) });
      turns.push(turn);
    }
  } catch (error) {
    return [{ ...line, turns }, blamedOn("line", error, turns.length)];
  }
  return [{ ...line, turns }, null];
}
