import { count } from "../../../js/languages/shared.js";

const times = (k: bigint) => (k === 1n ? "" : k === 2n ? "twice " : `${k} times `);

const timesInChinese = (k: bigint) => (k === 1n ? "" : `的 ${k} 倍`);

const en = {
  limit: "the limit",
  take: (take: bigint, left: bigint) => `remove ${count(take, "stone")} to leave ${left}`,
  misere: "Whoever must take the last stone loses. So set it aside, and play to take the last of the others.",
  columns(k: bigint): string {
    if (k < 3n)
      return `The columns are ${k < 2n ? "the powers of 2" : "the Fibonacci numbers, from 1 and 2"}.`;
    return `The first column is 1. Each later one is the previous plus the smallest column that is at least 1/${k} of the previous.`;
  },
  terms: (sum: string, k: bigint, misere: boolean) =>
    `Write ${misere ? "those others" : "the stones"} as a sum of columns, always taking the largest that fits: ` +
    `${sum}. Each term is then more than ${times(k)}the next smaller one.`,
  mendClaim: "If you may take the smallest term, take it.",
  mending: (k: bigint) =>
    `Either no term is left, or the smallest that is left is more than ${times(k)}your take, and so out of your opponent’s reach.`,
  several: "Several of the smallest terms may go together, as long as the rest stay out of reach.",
  breakClaim: "If it is out of reach, every move brings one within your opponent’s reach.",
  breaking: (k: bigint) =>
    `Whatever part of that term you take, the smallest term of what is left is at most ${times(k)}your take.`,
  from: (stones: bigint, most: bigint, move: string) =>
    `From ${count(stones, "stone")} with a limit of ${most}, ${move}.`,
  leaves: (term: bigint, most: bigint) =>
    term ? `Then the smallest term is ${term}, and the limit is ${most}.` : "Then no term is left.",
  conclusion: "So whoever can take the smallest term once can do so every time, and takes the last of them.",
  hint: "The table writes the stones as a sum. May you take its smallest term?",
};

const zh: typeof en = {
  limit: "可取上限",
  take: (take, left) => `取走 ${take} 颗，剩 ${left} 颗`,
  misere: "取最后一颗者输，所以先把它放在一边，争取取完其余的石子。",
  columns(k) {
    if (k < 3n)
      return k < 2n
        ? "各列是 2 的幂，最小的一项就是 lowbit。"
        : "各列是斐波那契数 1、2、3、5、8…（Zeckendorf 表示）。";
    return `第一列是 1；之后每一列等于前一列，再加上不小于前一列 1/${k} 的最小一列。`;
  },
  terms: (sum, k, misere) =>
    `把${misere ? "其余的" : ""}石子数写成若干列之和，每次贪心地取最大的一项：${sum}。这样每一项都大于后面较小一项${timesInChinese(k)}。`,
  mendClaim: "能取走最小的一项，就取走它。",
  mending: (k) => `这样要么已经取完，要么剩下的最小一项大于所取数量${timesInChinese(k)}，对手取不走。`,
  several: "也可以一次取走最小的几项，只要对手取不走剩下的最小一项。",
  breakClaim: "若取不走，则无论怎么取，对手都能取走新的最小项。",
  breaking: (k) => `无论从这一项中取走多少，剩下的最小一项都不超过所取数量${timesInChinese(k)}。`,
  from: (stones, most, move) => `例如有 ${stones} 颗、上限为 ${most} 时，${move}。`,
  leaves: (term, most) => (term ? `此时最小的一项是 ${term}，上限为 ${most}。` : "此时各项都已取完。"),
  conclusion: "因此，能取走最小一项的一方每次都能这样做，并取走最后一项。",
  hint: "表格把石子数写成了若干项之和。最小的一项取得走吗？",
};

export const words = { en, zh };
