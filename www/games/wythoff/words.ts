import type { Partner } from "../../../js/generated/exports.js";
import { count, list } from "../../../js/languages/shared.js";

const en = {
  prompt: "Pick a stone in one pile, or as many in both, then make the move. Or move the queen.",
  fromBoth: (take: bigint, left: string) => `remove ${count(take, "stone")} from each pile to leave ${left}`,
  moveQueen: (to: string) => `Move the queen to ${to}`,
  loads: "Choose any square to put her there.",
  columns: (sums: string[]) =>
    `Write each pile as a sum of 1, 2, 3, 5, 8, …, always taking the largest that fits: ${list(sums, " and ")}.`,
  partners:
    "If a number’s row ends in an even number of zeros, its partner is that row one column to the left; if odd, one column to the right. " +
    "Call partners a lost pair: (0,\u00a00), (1,\u00a02), (3,\u00a05), (4,\u00a07), (6,\u00a010), … " +
    "The one with difference d starts at ⌊dφ⌋, where φ is the golden ratio.",
  misere:
    "As the last move loses, (0,\u00a01) and (2,\u00a02) take the place of the first two. They have the same numbers and differences.",
  endClaim: (misere: boolean) => `The end is ${misere ? "not " : ""}a lost pair.`,
  end: (misere: boolean) =>
    `At (0,\u00a00) no move is left, and the player to move has ${misere ? "won" : "lost"}.`,
  breakClaim: "No move leads from one lost pair to another.",
  breaking:
    "Each number is in just one pair, so changing one pile fails. Each difference belongs to just one pair, so taking from both fails too.",
  breakExample: (piles: string, move: string, left: string, { smaller, larger, partner }: Partner) =>
    `From ${piles}, ${move}: in ${left} the partner of ${smaller} is ${partner}, not ${larger}.`,
  mendClaim: "From any other position with stones, some move makes a lost pair.",
  otherMove: "The move shown is another that does.",
  mending:
    "If the larger pile is above the partner of the smaller, lower it to that. " +
    "If it is below, the pair with the same difference is smaller than these piles, so take from both.",
  leaves: (piles: string) => `That leaves ${piles}.`,
  conclusion: "So whoever leaves a lost pair can do so every time, and wins.",
  thisOne: (isPair: boolean) => `This position is ${isPair ? "one" : "not one"}.`,
  hint: "The filled squares are lost. Can the queen reach one?",
};

const zh: typeof en = {
  prompt: "在一堆中选石子，或在两堆中选同样多颗，再点“走这一步”。也可以直接移动皇后。",
  fromBoth: (take, left) => `从两堆中各取走 ${take} 颗，剩 ${left}`,
  moveQueen: (to) => `把皇后移到 ${to}`,
  loads: "选择任意一格，即可把皇后放到那里。",
  columns: (sums) =>
    `把每堆写成 1、2、3、5、8…之和，每次贪心地取最大的一项（Zeckendorf 表示）：${sums.join("，")}。`,
  partners:
    "一个数的这种表示末尾若有偶数个 0，整行左移一列就是它的配对数；若有奇数个，则右移一列。这样配成的数对称为奇异局势：(0,\u00a00)、(1,\u00a02)、(3,\u00a05)、(4,\u00a07)、(6,\u00a010)……差为 " +
    "d 的一对就是 (⌊dφ⌋,\u00a0⌊dφ⌋ + d)，其中 φ = (1 + √5)/2。",
  misere: "最后一步判负时，前两对换成 (0,\u00a01) 和 (2,\u00a02)，用到的数和差都不变。",
  endClaim: (misere) => `终局${misere ? "不" : ""}是奇异局势。`,
  end: (misere) => `在 (0,\u00a00) 无法行动，轮到的一方${misere ? "获胜" : "告负"}。`,
  breakClaim: "从奇异局势出发，走不到奇异局势。",
  breaking: "每个数只属于一对，所以只改一堆不行；每个差也只属于一对，所以两堆同取也不行。",
  breakExample: (piles, move, left, { smaller, larger, partner }) =>
    `例如在 ${piles} 中${move}，得到 ${left}，但 ${smaller} 的配对数是 ${partner}，不是 ${larger}。`,
  otherMove: "图中是另一种同样可行的走法。",
  mendClaim: "从其他还有石子的局面出发，总能一步走到奇异局势。",
  mending:
    "若较大的一堆超过较小一堆的配对数，就把它减到配对数；否则，差相同的奇异局势比当前局面小，两堆同取即可。",
  leaves: (piles) => `这样就留下奇异局势 ${piles}。`,
  conclusion: "因此，留下奇异局势的一方每次都能再留下奇异局势，最终获胜。",
  thisOne: (isPair) => `当前局面${isPair ? "" : "不"}是奇异局势。`,
  hint: "实心格是必败态。皇后能走到其中一个吗？",
};

export const words = { en, zh };
