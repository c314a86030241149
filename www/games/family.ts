// All that the shared views ask about a game. The solver's list names each game's family.
import type { Explained } from "../../js/api/explain.js";
import type { About } from "../../js/api/games.js";
import type { Messages } from "../languages/index.js";
import type { Analysis, BigMove, Described } from "../state/analysis.js";
import type { View } from "../view/view.js";

export interface FootLine {
  name: string;
  /** For the line as a move would leave it, if its name changes too. */
  nameAfter?: string;
  cells: (number | string)[];
  part?: "sums" | "residues";
  /** The cell for a column that this table does not reach; 0 by default. */
  blank?: string;
}

export interface Family {
  // The board
  boardName(say: Messages): string;
  pilesHeading(say: Messages): string;
  pileName(say: Messages, about: About, pile: number): string;
  /** Null where each pile is its own value, so that its stones can lie in the columns. */
  valueHeading(say: Messages, about: About): string | null;
  columnHeading(weight: bigint): unknown;
  /** Whether a press on a digit flips it. */
  isFlippable: boolean;
  /** Whether the smallest columns decide, and so should be in view. */
  isReadFromEnd?: boolean;
  /** The lines under the piles. The last is the one that decides, and a preview shows it again. */
  foot(say: Messages, table: Explained): FootLine[];
  /** What the foot says of the position itself, which must be said even where the table is hidden. */
  withoutTable?(say: Messages, board: Described): string;
  /** A second picture of the position. */
  picture?(view: View): unknown;

  // Moves
  prompt(say: Messages, about: About): string;
  /** The name of the stone that stands for the move which leaves these parts of a pile. */
  stoneName(say: Messages, pile: string, size: bigint, parts: bigint[]): string;
  /** A verb phrase: "change pile 3 from 10 to 6". */
  inWords(say: Messages, from: Described, move: BigMove): string;

  // The verdict. The proof behind it is in proofs.ts.
  /** What an exercise's first hint says of the table that it brings out. */
  hint(say: Messages, analysis: Analysis): string;
  /** Why the verdict holds, where the columns decide it and a move is left. */
  reason(say: Messages, analysis: Analysis): string;
  /** What more there is to say of a winning move. */
  remark?(say: Messages, analysis: Analysis, move: BigMove): string | false;
}
