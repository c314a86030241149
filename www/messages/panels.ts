import type { Period } from "../../js/api/types.js";
import { count } from "./grammar.js";

export const en = {
  share: "Share and embed",
  declined: "That is too much to compute here.",
  oddsDeclined: "too costly to compute here.",

  values: "Grundy values",
  valueName: "G",
  sizeHasValue: (size: bigint, value: bigint) => `G(${size}) = ${value}`,
  anySize: "Explain size",
  sizeDeclined: "That size is too much to compute here. Try a smaller one.",
  earlierSizes: "Smaller sizes",
  laterSizes: "Larger sizes",
  normalValues: "These are the values of normal play.",
  period: ({ preperiod, period }: Period) =>
    `Period ${period}${preperiod ? ` from size ${preperiod}` : ""}, proved.`,
  plot: "Plot of values",
  plotUpTo: "Sizes up to",
  plotted: (upTo: number, top: number) => `The values of sizes 0 to ${upTo}. The largest is ${top}.`,
  noPeriod: "No period found so far.",
  seekPeriod: "Search further",

  odds: "Odds",
  randomStarts: (piles: number, max: bigint) =>
    `With ${count(piles, "pile")} of 0 to ${max} stones drawn at random, the chance that the first player can force a win is`,
  againstRandom: (chance: string) =>
    `Moving first from here, the best play beats a random opponent with chance ${chance}.`,
  chancePlot: "The first player’s chance as the limit on each pile grows",
  mapCaption: "Filled squares are lost for the player to move. Choose any square to load its position.",
  mapFrom: (x: bigint, y: bigint) => `The corner is (${x}, ${y}).`,
  map: (across: string, x: bigint, up: string, y: bigint) =>
    `Map of losing positions: ${across} is ${x}, ${up} is ${y}`,
  across: "Across",
  up: "Up",
  fewerIn: (pile: string, stones: number) => `${stones} fewer in ${pile}`,
  moreIn: (pile: string, stones: number) => `${stones} more in ${pile}`,
  mapNeedsTwo: "With two piles or more, a map shows the losing positions.",
};

export const zh: typeof en = {
  share: "分享与嵌入",
  declined: "计算量太大，无法在此算出。",
  oddsDeclined: "（计算量太大，无法在此算出）",

  values: "SG 函数",
  valueName: "SG",
  sizeHasValue: (size, value) => `SG(${size}) = ${value}`,
  anySize: "查看 n =",
  sizeDeclined: "n 太大，无法在此计算，请改小一些。",
  earlierSizes: "更小的 n",
  laterSizes: "更大的 n",
  normalValues: "这些是正常规则下的 SG 值。",
  period: ({ preperiod, period }) => `${preperiod ? `从 ${preperiod} 起` : ""}周期为 ${period}（已证明）。`,
  plot: "SG 函数图像",
  plotUpTo: "石子数上限",
  plotted: (upTo, top) => `0 到 ${upTo} 的 SG 值，最大为 ${top}。`,
  noPeriod: "目前还没有找到周期。",
  seekPeriod: "继续寻找",

  odds: "胜率",
  randomStarts: (piles, max) => `${piles} 堆石子各自在 0 到 ${max} 中随机取值，先手必胜的概率为`,
  againstRandom: (chance) => `从当前局面先走，最优策略战胜随机对手的概率为 ${chance}。`,
  chancePlot: "先手胜率随每堆上限的变化",
  mapCaption: "实心格为先手必败。选择任意一格即可载入该局面。",
  mapFrom: (x, y) => `左下角为 (${x}, ${y})。`,
  map: (across, x, up, y) => `必败态分布图：${across}为 ${x}，${up}为 ${y}`,
  across: "横轴",
  up: "纵轴",
  fewerIn: (pile, stones) => `${pile}减少 ${stones} 颗`,
  moreIn: (pile, stones) => `${pile}增加 ${stones} 颗`,
  mapNeedsTwo: "至少有两堆时，这里会画出必败态分布图。",
};
