import { nimK, type Solution } from "nimsum";
import type { NimGame } from "nimsum/element";

const solution: Solution<number> = nimK([3, 5, 10, 15], { k: 2 });
console.log(JSON.stringify(solution));

export const rulesOf = (widget: NimGame) => widget.rules;
