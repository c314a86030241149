import type { RulesDescription as About } from "../../js/api/working-types.js";
import { partsEn, partsZh } from "../../js/figures/words.js";
import { NimError } from "../../js/index.js";
import { errorInChinese } from "./errors-zh.js";
import { counted } from "./games.js";
import { capital, count, list } from "./grammar.js";

const MOST_COLUMNS_NAMED = 4;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const en = {
  tag: "en",
  space: " ",
  colon: ": ",
  widget: "Nim widget",
  error(error: unknown): string {
    if (!(error instanceof NimError)) return `Something failed: ${messageOf(error)}`;
    // The API's advice on budgets is for programmers.
    return error.reason === "budget" ? "That takes too much work. Try smaller piles." : error.message;
  },
  fields: {
    game: "Game",
    piles: "Piles",
    k: "k",
    set: "May take",
    code: "Octal code",
    misere: "Last move loses",
    ground: "First pile is the ground",
  },
  fewerPerMove: "Fewer per move",
  morePerMove: "More per move",
  working: "Computing…",
  cancelled: "Cancelled.",
  cancel: "Cancel",
  resume: "Continue",
  askForPiles: "Type the piles, such as 3 4 5.",
  stale: (game: string, piles: string, misere: boolean) =>
    `Out of date: this is for the previous position, ${piles} in ${game}, where the last move ${misere ? "loses" : "wins"}.`,

  board: "Stones and their binary columns",
  pile: "Pile",
  step: "Step",
  stones: "Stones",
  value: "Value",
  onesInColumn: "ones in column",
  onesOnOddSteps: "ones on odd steps",
  afterMove: "after the move",
  addPile: "+ Add a pile",
  addStep: "+ Add a step",
  addStone: (pile: string) => `Add a stone to ${pile}`,
  removeStone: (pile: string) => `Remove a stone from ${pile}`,
  removePile: (pile: string) => `Remove ${pile}`,
  flipBit: (pile: string, weight: bigint, bit: string) => `${bit}: flip column ${weight} of ${pile}`,
  morePiles: (hidden: number) => `… and ${hidden} more, not shown.`,
  showMore: "Show more",

  outcome: { win: "The player to move wins.", lose: "The player to move loses." },
  noMoveLeft: (misere: boolean): string =>
    misere ? "No move is left, and whoever moved last loses." : "No move is left.",
  bySearch: "Found by searching the game: in misère play these columns need not decide it.",
  byEndgame: (about: About, ones: number, modulus: number) =>
    `No ${counted(about).en} is above 1, so the endgame rule applies: the count of ones, ${ones}, is ${
      modulus > 2 ? `${ones % modulus === 1 ? "" : "not "}1 mod ${modulus}` : ones % 2 ? "odd" : "even"
    }.`,
  beforeEndgame: (about: About) => `Some ${counted(about).en} is above 1, so the usual rule decides.`,
  entersEndgame: (about: About) =>
    `That leaves no ${counted(about).en} above 1, and the opponent moves last.`,
  byOddSteps: (sum: string) => `Only odd steps count, and their XOR is ${sum}.`,
  byXor: (values: boolean, sum: string, balanced: boolean) =>
    `The XOR of the ${values ? "Grundy values" : "piles"} is ${sum}${balanced ? "" : ", not 0"}.`,
  byColumns(weights: bigint[], modulus: number): string {
    if (weights.length === 0) return `Every column sums to a multiple of ${modulus}.`;
    if (weights.length === 1) return `Column ${weights[0]} does not sum to a multiple of ${modulus}.`;
    const which =
      weights.length > MOST_COLUMNS_NAMED
        ? count(weights.length, "column")
        : `columns ${list(weights, " and ")}`;
    return `${capital(which)} do not sum to multiples of ${modulus}.`;
  },
  changed: (pile: string, from: bigint, to: bigint[]) => `${pile} from ${from} ${partsEn(to)}`,
  movedDown: (step: string, stones: bigint, left: bigint | null) =>
    `${count(stones, "stone")} down from ${step}${left === null ? "" : ` to leave ${left}`}`,
  /** A verb phrase: "change pile 1 from 3 to 1", or "push 2 stones down from step 3". */
  changes: (phrases: string[], more: number, stairs: boolean) =>
    `${stairs ? "push" : "change"} ${list(more ? [...phrases, `${more} more`] : phrases, " and ")}`,
  winBy: (move: string) => `To win, ${move}.`,
};

export const zh: typeof en = {
  tag: "zh-Hans",
  space: "",
  colon: "：",
  widget: "Nim 博弈",
  error: (error) => (error instanceof NimError ? errorInChinese(error) : `出错了：${messageOf(error)}`),
  fields: {
    game: "游戏",
    piles: "各堆石子",
    k: "k",
    set: "可取数量 S",
    code: "八进制编码",
    misere: "最后一步判负",
    ground: "第一堆是地面",
  },
  fewerPerMove: "减少每次可取的堆数",
  morePerMove: "增加每次可取的堆数",
  working: "正在计算…",
  cancelled: "已取消。",
  cancel: "取消",
  resume: "继续",
  askForPiles: "请输入各堆石子数，如 3 4 5。",
  stale: (game, piles, misere) =>
    `与当前输入不符：这仍是上一个局面 ${piles} 的结果（${game}，${misere ? "最后一步判负" : "正常规则"}）。`,

  board: "石子及其二进制表",
  pile: "石子",
  step: "台阶",
  stones: "石子图示",
  value: "SG 值",
  onesInColumn: "每列 1 的个数",
  onesOnOddSteps: "奇数级 1 的个数",
  afterMove: "走完之后",
  addPile: "+ 加一堆",
  addStep: "+ 加一级",
  addStone: (pile) => `给${pile}加一颗石子`,
  removeStone: (pile) => `从${pile}减一颗石子`,
  removePile: (pile) => `删除${pile}`,
  flipBit: (pile, weight, bit) => `${bit}：翻转${pile}权值为 ${weight} 的位`,
  morePiles: (hidden) => `……另有 ${hidden} 堆未显示。`,
  showMore: "显示更多",

  outcome: { win: "先手必胜。", lose: "先手必败。" },
  noMoveLeft: (misere) => (misere ? "已无法行动，走最后一步的一方输。" : "已无法行动。"),
  bySearch: "结论来自搜索：最后一步判负时，表中各列不一定能决定胜负。",
  byEndgame: (about, ones, modulus) =>
    `${counted(about).zh}都不超过 1，适用残局规则：1 的个数为 ${ones}，${
      modulus > 2 ? `模 ${modulus} ${ones % modulus === 1 ? "" : "不"}余 1` : ones % 2 ? "是奇数" : "是偶数"
    }。`,
  beforeEndgame: () => "尚未进入残局，判定与正常规则相同。",
  entersEndgame: (about) => `此后${counted(about).zh}都不超过 1，最后一步将由对手走出。`,
  byOddSteps: (sum) => `只看奇数级台阶，异或和为 ${sum}。`,
  byXor: (values, sum, balanced) =>
    `${values ? "SG 值" : "各堆"}的异或和为 ${sum}${balanced ? "" : "，不为 0"}。`,
  byColumns(weights, modulus) {
    if (weights.length === 0) return `每列 1 的个数都是 ${modulus} 的倍数。`;
    const which =
      weights.length > MOST_COLUMNS_NAMED
        ? `有 ${weights.length} 列不平衡，其`
        : `权值为 ${weights.join("、")} 的列`;
    return `${which}中 1 的个数不是 ${modulus} 的倍数。`;
  },
  changed: (pile, from, to) => `把${pile}从 ${from} 变为${partsZh(to)}`,
  movedDown: (step, stones, left) =>
    `把${step}的 ${stones} 颗石子移下一级${left === null ? "" : `，剩 ${left} 颗`}`,
  changes: (phrases, more) => phrases.join("，") + (more ? `，并改动另外 ${more} 堆` : ""),
  winBy: (move) => `必胜走法：${move}。`,
};
