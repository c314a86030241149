import type { RulesDescription as About } from "../../js/api/working-types.js";
import { counted } from "./games.js";
import { count, list } from "./grammar.js";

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

export const en = {
  why: "Why it works",
  normalFirst: "First suppose that the last move wins.",
  balancedMeans: (modulus: number) =>
    `Call a position balanced when every column sums to ${modulus === 2 ? "an even number, so that the XOR is 0" : `a multiple of ${modulus}`}.`,
  whyBinary: (k: number) =>
    `The piles are in binary so that each adds at most 1 to a column. The sums are mod ${k + 1} because a move touches at most ${count(k, "pile")}, and so shifts a sum by at most ${k}.`,
  whyValues:
    "A pile’s Grundy value is the mex: the least value that no move from it reaches. It can move to every smaller value and never to its own, just like a Nim pile of that size.",
  whyParts: "A move that leaves several piles reaches the XOR of their values.",
  whyOddSteps:
    "Only odd steps count. Stones that leave an odd step are as good as taken, and stones that arrive on one can be pushed on down.",

  endClaim: "The end is balanced.",
  end: "With no move left, every column sums to 0.",
  breakClaim: "Every move from a balanced position unbalances it.",
  breakOne: (about: About) => `It changes just one ${counted(about).en}, so some column gains or loses a 1.`,
  breakSeveral: (k: number) =>
    `In the highest column that it changes, ones only become zeros: at least 1 and at most ${k}, so never ${k + 1}.`,
  breakExample: (piles: string, move: string, residues: string) =>
    `From ${piles}, ${move}: the bottom row becomes ${residues}.`,
  mendClaim: "From an unbalanced position, some move balances it.",
  mendOne:
    "Find a number with a 1 in the highest unbalanced column, and flip its bit in every unbalanced column. That makes it smaller.",
  mendSeveral:
    "Work from the highest column down. A pile that is already lowered may set its later bits freely; lower others only when those are not enough. One of the two always works, with at most k piles lowered in all.",
  mendExample: ({ pile, value, sum, target }: Rebalance) =>
    target < value
      ? `Here the XOR is ${sum}, and ${pile} has a 1 in the XOR’s top column: ${value} ⊕ ${sum} = ${target}.`
      : `Raising a number can balance too. Here the XOR is ${sum}, and ${pile} can be given ${value} ⊕ ${sum} = ${target}.`,
  valuesOfMove: (before: string, after: string) => `That is the step from ${before} to ${after}.`,
  winningLeaves: (move: string, piles: string) =>
    `Here the winning move, to ${move}, leaves ${piles}, which is balanced.`,
  supposing: (piles: string) => `Suppose that the player to move leaves ${piles}.`,
  conclusion: "So whoever leaves a balanced position can do so every time, and moves last.",
  thisOne: (balanced: boolean) => `This one is ${balanced ? "balanced" : "unbalanced"}.`,

  mirrorClaim: "The mirror reply.",
  mirror: (piles: string, move: string, reply: string) =>
    `From ${piles}, should the opponent ${move}, ${reply}. The odd steps are as they were.`,
  mirrorInGeneral: "Whatever the opponent pushes from an even step onto an odd one, push it on down.",

  misereClaim: "When the last move loses,",
  misere: (about: About, modulus: number) =>
    `play the same way until your move would leave no ${counted(about).en} above 1. Then the endgame rule takes over: make the number of ${counted(about).en}s that equal 1 ${modulus === 2 ? "odd" : `come to 1 mod ${modulus}`}.`,
  endgame: {
    now: "It has taken over here.",
    next: "It takes over with the winning move.",
    later: "It has not taken over yet.",
    reply: "It then takes over with the reply.",
  },
  leavesOnes: (about: About, piles: string, ones: number) =>
    `That leaves ${piles}, with ${count(ones, counted(about).en)} equal to 1.`,
  hasOnes: (about: About, ones: number) => `This position has ${count(ones, counted(about).en)} equal to 1.`,
  searched:
    "When the last move loses, Grundy values need not decide a game of this kind, so the solver searches it. A position is won if it has no move, or a move to a lost position; otherwise it is lost.",
  searchedHere: (move: string | null) =>
    move ? `To leave a lost position here, ${move}.` : "Here, no move leaves a lost position.",

  previousColumn: "Previous column",
  nextColumn: "Next column",
  building: "The move, column by column",
  ones: "ones",
  otherPiles: "the other piles",
  column({ weight, fixedOnes, raised, lowered, onesAfter }: ColumnStory): string {
    const deeds = [
      ...(lowered.length ? [`lower ${list(lowered, " and ")} by clearing this bit`] : []),
      ...(raised.length ? [`give a 1 to ${list(raised, " and ")}, lowered before`] : []),
    ];
    return `Column ${weight}: the untouched piles have ${count(fixedOnes, "one")}. So ${deeds.join(", and ") || "add none"}, which makes ${onesAfter}.`;
  },
};

export const zh: typeof en = {
  why: "原理",
  normalFirst: "先考虑正常规则。",
  balancedMeans: (modulus) =>
    `若每一列 1 的个数都是${modulus === 2 ? "偶数，即异或和为 0" : ` ${modulus} 的倍数`}，就称局面是平衡的。`,
  whyBinary: (k) =>
    `各堆写成二进制，是为了让每堆对一列至多贡献 1。列和对 ${k + 1} 取模，是因为一步至多动 ${k} 堆，列和至多改变 ${k}。`,
  whyValues:
    "一堆的 SG 函数值是其后继 SG 值的 mex，即一步到不了的最小值。它能走到任何更小的值，却走不到自身的值，正如同样大小的一堆 Nim。",
  whyParts: "若一步留下多堆，后继的 SG 值就是各堆 SG 值的异或和。",
  whyOddSteps: "只看奇数级台阶：离开奇数级的石子相当于被取走，落到奇数级的石子可以接着往下推。",

  endClaim: "终局是平衡的。",
  end: "无法行动时，每一列的和都是 0。",
  breakClaim: "从平衡局面出发，怎么走都不平衡。",
  breakOne: (about) => `${counted(about).zh}中，一步只改变一个，所以总有一列的奇偶性改变。`,
  breakSeveral: (k) => `在被改动的最高一列，只会有 1 变成 0：至少 1 个，至多 ${k} 个，凑不够 ${k + 1} 个。`,
  breakExample: (piles, move, residues) => `例如在 ${piles} 中${move}，最后一行就变为 ${residues}。`,
  mendClaim: "从不平衡局面出发，总能一步走到平衡。",
  mendOne: "找一个在最高的不平衡列上为 1 的数，翻转它在所有不平衡列上的位，这个数一定变小。",
  mendSeveral:
    "从最高位往下逐列构造。已经变小的堆，低位可以随意填；不够用时才动别的堆。两种办法总有一种可行，且总共至多动 k 堆。",
  mendExample: ({ pile, value, sum, target }) =>
    target < value
      ? `此时异或和为 ${sum}，${pile}在它的最高位上是 1：${value} ⊕ ${sum} = ${target}。`
      : `把值变大同样可以使异或和为 0。此时异或和为 ${sum}，可把${pile}的值变为 ${value} ⊕ ${sum} = ${target}。`,
  valuesOfMove: (before, after) => `也就是从 ${before} 走到 ${after}。`,
  winningLeaves: (move, piles) => `当前的必胜走法是${move}，得到平衡局面 ${piles}。`,
  supposing: (piles) => `假设先手走到 ${piles}。`,
  conclusion: "因此，留下平衡局面的一方每次都能再留下平衡局面，并走到最后一步。",
  thisOne: (balanced) => `当前局面${balanced ? "是平衡的" : "不平衡"}。`,

  mirrorClaim: "模仿策略。",
  mirror: (piles, move, reply) => `在 ${piles} 中，若对手${move}，就${reply}，奇数级便恢复原样。`,
  mirrorInGeneral: "对手从偶数级推多少颗到奇数级，就把这些石子再往下推一级。",

  misereClaim: "最后一步判负时，",
  misere: (about, modulus) =>
    `先照常走，直到这一步会让${counted(about).zh}都不超过 1。此时改用残局规则：${modulus === 2 ? "留下奇数个 1" : `使 1 的个数模 ${modulus} 余 1`}。`,
  endgame: {
    now: "当前已进入残局。",
    next: "必胜的这一步正好进入残局。",
    later: "当前尚未进入残局。",
    reply: "后手的应对正好进入残局。",
  },
  leavesOnes: (about, piles, ones) => `走完得到 ${piles}，${counted(about).zh}中有 ${ones} 个 1。`,
  hasOnes: (about, ones) => `${counted(about).zh}中有 ${ones} 个 1。`,
  searched:
    "最后一步判负时，SG 值不一定能决定这类游戏的胜负，因此改用搜索：无法行动或能走到必败态的局面是必胜态，其余是必败态。",
  searchedHere: (move) => (move ? `当前${move}，即可留下必败态。` : "当前没有走法能留下必败态。"),

  previousColumn: "上一列",
  nextColumn: "下一列",
  building: "逐列构造走法",
  ones: "1 的个数",
  otherPiles: "其余各堆",
  column({ weight, fixedOnes, raised, lowered, onesAfter }) {
    const deeds = [
      ...(lowered.length ? [`把${lowered.join("、")}的这一位清零，使其变小`] : []),
      ...(raised.length ? [`给已变小的${raised.join("、")}填 1`] : []),
    ];
    return `权值 ${weight} 的列：未动过的堆共有 ${fixedOnes} 个 1。${deeds.join("，再") || "无需再添"}，得到 ${onesAfter} 个。`;
  },
};
