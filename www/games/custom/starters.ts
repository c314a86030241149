// A few rules as text to start from.
import { isSame } from "../../state/naming.js";

export const STARTERS = {
  halve: "n-1; n/2",
  half: "n-t for t in 1..n/2",
  divisor: "d for d in divisors(n) if d < n",
  digit: "n-d for d in digits(n) if d > 0",
  unequal: "(a, n-a) for a in 1..n-1 if 2*a != n",
};

export type Starter = keyof typeof STARTERS;

export const STARTER_NAMES = Object.keys(STARTERS) as Starter[];

export const starterFor = (text: string) => STARTER_NAMES.find((name) => isSame(STARTERS[name], text));
