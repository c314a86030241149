import type { Game, Lang, Whole } from "../api/types.js";

/** "a, b and c", given the word before the last item and the mark between the others. */
export function list(items: readonly unknown[], last: string, comma = ", "): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(comma)}${last}${items.at(-1)}`;
}

// Several piles are counted out, since "from 3 to 2 + 1" would read as no change.
export const partsEn = (parts: readonly Whole[]) =>
  parts.length > 1
    ? `into ${parts.length === 2 ? "two" : parts.length} piles, ${list(parts, " and ")}`
    : `to ${parts[0]}`;
export const partsZh = (parts: readonly Whole[]) =>
  parts.length > 1
    ? `${parts.length === 2 ? "两" : ` ${parts.length} `}堆（${list(parts, " 和 ", "、")}）`
    : ` ${parts[0]}`;

const en = {
  games: {
    nim: "Nim",
    "anti-nim": "Anti-Nim",
    "nim-k": "Nim-k",
    staircase: "Staircase Nim",
    subtraction: "Subtraction game",
    split: "Split Nim",
    "take-and-break": "Take and break",
    custom: "Custom game",
  } satisfies Record<Game, string>,
  /** The named sets and codes. The solver reads each of these back. */
  names: {
    squares: "squares",
    primes: "primes",
    fibonacci: "Fibonacci",
    "powers-of-2": "powers of 2",
    kayles: "Kayles",
    "dawsons-kayles": "Dawson's Kayles",
    "dawsons-chess": "Dawson's Chess",
    officers: "Officers",
    lasker: "Lasker's Nim",
    grundy: "Grundy's game",
  } as Record<string, string>,
  coded: (name: string, code: string) => `${name} (${code})`,
  comma: ", ",
  space: " ",
  misere: "last move loses",
  pile: "Pile",
  step: "Step",
  ground: "ground",
  stones: "Stones",
  value: "Grundy",
  ones: "ones",
  win: "The player to move wins.",
  lose: "The player to move loses.",
  balanced: "The bottom row is all zeros.",
  unbalanced: "The bottom row is not all zeros.",
  endgame: "No counted value is above 1, so the position is lost exactly when the bottom row is 1.",
  search: "The columns need not decide this game; the verdict comes from an exact search.",
  oddSteps: "Only odd steps count.",
  noMove: "No move is left.",
  bitHeads: "Columns are headed by bit number.",
  more: (count: number) =>
    `${count} more ${count > 1 ? "piles are" : "pile is"} not shown; the totals are for the whole position.`,
  move: (changes: string) => `A winning move: ${changes}.`,
  otherMove: (changes: string) => `The move shown is not a winning one: ${changes}.`,
  change: (pile: number, from: Whole, to: readonly Whole[]) => `pile ${pile} from ${from} ${partsEn(to)}`,
  push: (step: number, count: bigint) => `push ${count} down from step ${step}`,
};

export type FigureWords = typeof en;

const zh: FigureWords = {
  games: {
    nim: "Nim",
    "anti-nim": "反 Nim",
    "nim-k": "Nim-k",
    staircase: "台阶 Nim",
    subtraction: "集合 Nim",
    split: "拆分 Nim",
    "take-and-break": "八进制游戏",
    custom: "自定义游戏",
  },
  names: {
    squares: "平方数",
    primes: "质数",
    fibonacci: "斐波那契数",
    "powers-of-2": "2 的幂",
    kayles: "Kayles 游戏",
    "dawsons-kayles": "Dawson Kayles 游戏",
    "dawsons-chess": "Dawson 棋",
    officers: "军官游戏",
    lasker: "Lasker 游戏",
    grundy: "Grundy 游戏",
  },
  coded: (name, code) => `${name}（${code}）`,
  comma: "，",
  space: "",
  misere: "最后一步判负",
  pile: "堆",
  step: "台阶",
  ground: "地面",
  stones: "石子",
  value: "SG 值",
  ones: "1 的个数",
  win: "先手必胜。",
  lose: "先手必败。",
  balanced: "最后一行全为 0。",
  unbalanced: "最后一行不全为 0。",
  endgame: "计入的值都不超过 1，此时当且仅当最后一行为 1 时必败。",
  search: "各列不一定能决定此游戏的胜负，结论来自精确搜索。",
  oddSteps: "只计奇数级台阶。",
  noMove: "已经无法行动。",
  bitHeads: "表头为二进制位的序号。",
  more: (count) => `另有 ${count} 堆未列出，合计按整个局面计算。`,
  move: (changes) => `必胜走法：${changes}。`,
  otherMove: (changes) => `图中的走法不是必胜走法：${changes}。`,
  change: (pile, from, to) => `第 ${pile} 堆由 ${from} 变为${partsZh(to)}`,
  push: (step, count) => `从第 ${step} 级台阶下移 ${count} 颗`,
};

export const figureWords: Record<Lang, FigureWords> = { en, zh };
