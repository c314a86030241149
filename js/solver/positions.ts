// Positions and their text, which each game reads and writes for itself.

import { readText } from "../input/arguments.js";
import { ask, askAbout } from "../input/ask.js";
import { readSizes } from "../input/piles.js";
import { readRules } from "../input/rules.js";
import type { BigMove, Setup, Words } from "../types/internal.js";
import type { Piles, Rules } from "../types/public.js";
import { plainSizes, WireReader } from "../wasm/wire.js";
import { play } from "./moves.js";

/** The words of a position's text: numbers, or bigints if any is too large for a number. */
export function readPosition(rules: Rules, text: string): number[] | bigint[] {
  const bytes = readText(text, "piles");
  return plainSizes(ask(readRules(rules), (game) => game.read(bytes), bytes.length));
}

export const writePosition = (rules: Rules, position: Piles): string =>
  askAbout(readRules(rules), position, (game, words) => game.write(words))[0];

/** Words or text, within the limits of these rules. */
export function checkPosition(rules: Rules, position: unknown): bigint[] {
  const words = readSizes(typeof position === "string" ? readPosition(rules, position) : position, "piles");
  ask(readRules(rules), (game) => game.check(words));
  return [...words];
}

/** The one spelling of a position, which leaves nothing unsaid. */
export const canonical = (rules: Rules, position: Piles): bigint[] => [
  ...askAbout(readRules(rules), position, (game, words) => game.canonical(words))[0],
];

/** As a board shows it: where piles come and go, without the empty ones. */
export const positionAfter = ({ rules, position }: Setup, move: BigMove): bigint[] => [
  ...askAbout(readRules(rules), play(rules, position, move), (game, words) => game.tidy(words))[0],
];

/** The legal move from one position to the other, with the position that it leaves; or null. */
export function stepTo(rules: Rules, before: Piles, after: Piles, budget = 1) {
  const reached = readSizes(after, "piles");
  const [step] = askAbout(readRules(rules), before, (game, words) => game.stepTo(words, reached, budget));
  const reader = step && new WireReader(step, true);
  return reader ? { move: reader.move() as BigMove, position: reader.sizes() as Words } : null;
}
