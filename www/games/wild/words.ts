import type { Classes } from "../../../js/generated/exports.js";

const en = {
  nimRuleFails: (isWon: boolean) =>
    `The misère Nim rule, used on the Grundy values, would wrongly call this position ${isWon ? "lost" : "won"}.`,
  searched:
    "When the last move loses, Grundy values need not decide a game of this kind, so the solver searches it. " +
    "A position is won if it has no move, or a move to a lost position; otherwise it is lost.",
  searchedHere: (move: string | null) =>
    move ? `To leave a lost position here, ${move}.` : "Here, no move leaves a lost position.",
  inClasses: (order: number, last: string, lost: string[]) =>
    `When the last move loses, Grundy values need not decide a game of this kind. ${
      order > 1
        ? `Instead the piles, alone or together, fall into ${order} classes, A to ${last}. ` +
          `The lost ${lost.length > 1 ? "classes are" : "class is"} ${lost.join(", ")}.`
        : "These piles have no move, so they all fall into one class, A."
    }`,
  classesProved: ({ reached, repeat: [preperiod, period] }: Classes) =>
    period
      ? `This is proved for all sizes: from size ${preperiod} on, the classes repeat with period ${period}.`
      : `This is proved for any number of piles, each of at most ${reached} stones.`,
  classesEnd: (reached: bigint) => `Piles of up to ${reached} stones fall into classes that need no search.`,
  classesCombine: (isShown: boolean) =>
    "Two classes multiply into one, as values combine by XOR in normal play. " +
    `${isShown ? "The table below has every product." : "Only the products that are needed are given here."}`,
  classOfPile: (size: bigint, like: bigint, period: bigint, name: string) =>
    like === size
      ? `A pile of ${size} is in class ${name}.`
      : `A pile of ${size} is ${like} + ${(size - like) / period} × ${period}, so it is in the class of ${like}, ${name}.`,
  classProducts: (products: string[]) => `Together: ${products.join(", then ")}.`,
  classHere: (name: string, isLost: boolean) =>
    `This position’s class is ${name}, which is ${isLost ? "lost" : "won"}.`,
  classAfter: (name: string, isLost: boolean) =>
    `The class after the move is ${name}, which is ${isLost ? "lost" : "won"}.`,
  inSameClass: (piles: string | null) => `It shares that class with ${piles ?? "the empty position"}.`,
  classTable: "How the classes combine. The lost ones are bold.",
};

const zh: typeof en = {
  nimRuleFails: (isWon) =>
    `若对 SG 值套用反 Nim 的判定法，会把这个局面误判为${isWon ? "必败态" : "必胜态"}。`,
  searched:
    "最后一步判负时，SG 值不一定能决定这类游戏的胜负，因此改用搜索：无法行动或能走到必败态的局面是必胜态，其余是必败态。",
  searchedHere: (move) => (move ? `当前${move}，即可留下必败态。` : "当前没有走法能留下必败态。"),
  inClasses: (order, last, lost) =>
    `最后一步判负时，SG 值不一定能决定这类游戏的胜负。${
      order > 1
        ? `这时，单独一堆或若干堆组成的局面可分为 ${order} 个等价类，记作 A 到 ${last}。必败类是 ${lost.join("、")}。`
        : "这些堆都无法行动，因此同属一类，记作 A。"
    }`,
  classesProved: ({ reached, repeat: [preperiod, period] }) =>
    period
      ? `已证明上述结论对任意大小的堆都成立：从 ${preperiod} 颗起，各堆所属的类以 ${period} 为周期重复。`
      : `已证明：只要每堆不超过 ${reached} 颗，无论多少堆，上述结论都成立。`,
  classesEnd: (reached) => `不超过 ${reached} 颗的堆可按等价类求解，无需搜索。`,
  classesCombine: (isShown) =>
    `两个类相乘得到一个类，就像正常规则下 SG 值按异或合并。${isShown ? "完整的乘法表见下。" : "这里只列出用到的乘积。"}`,
  classOfPile: (size, like, period, name) =>
    like === size
      ? `${size} 颗的堆属于 ${name} 类。`
      : `${size} = ${like} + ${(size - like) / period} × ${period}，所以这一堆与 ${like} 颗的堆同属 ${name} 类。`,
  classProducts: (products) => `相乘得 ${products.join("，")}。`,
  classHere: (name, isLost) => `当前局面属于 ${name} 类，是${isLost ? "必败" : "必胜"}类。`,
  classAfter: (name, isLost) => `走完之后属于 ${name} 类，是${isLost ? "必败" : "必胜"}类。`,
  inSameClass: (piles) => `它与${piles ? ` ${piles} ` : "空局面"}同类。`,
  classTable: "各类的乘法表，粗体是必败类。",
};

export const words = { en, zh };
