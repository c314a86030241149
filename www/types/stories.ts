/** One column of a Nim-k move, with its piles named. */
export interface ColumnStory {
  weight: bigint;
  fixedOnes: number;
  raised: string[];
  lowered: string[];
  onesAfter: number;
}

/** The pile that a winning move changes, and what the move makes of its value. */
export interface Rebalance {
  pile: string;
  value: bigint;
  sum: bigint;
  target: bigint;
}
