import type { SmallestTerm } from "../generated/exports.js";

const en = {
  mayTake: (most: bigint) => `may take ${most}`,
  lessOne: "Less 1",
  reachable: "A + marks each column that may be taken.",
  skipped: "Columns with no term are left out.",
  smallestTerm({ term, mayTake }: SmallestTerm, { size, value } = { size: 0n, value: 0n }): string {
    if (term === 0n) return "Only the last stone is left, and it must be taken.";
    const written = `${value < size ? "Set the last stone aside. " : ""}The smallest term of ${value}`;
    return `${written} is ${term}, ${term > mayTake ? "but at most" : "and up to"} ${mayTake} may be taken.`;
  },
  allowance: (most: bigint) => `Up to ${most} may be taken.`,
  legend: "A position is the stones, and the most that may be taken.",
};

const zh: typeof en = {
  mayTake: (most) => `至多取 ${most}`,
  lessOne: "减一",
  reachable: "标 + 的列可以取走。",
  skipped: "未用到的列已省略。",
  smallestTerm({ term, mayTake }, { size, value } = { size: 0n, value: 0n }) {
    if (term === 0n) return "只剩最后一颗，不得不取。";
    const written = value < size ? `除去最后一颗还有 ${value} 颗，` : `${value} `;
    return `${written}分解后最小的一项是 ${term}，${term > mayTake ? "超过了" : "不超过"}可取上限 ${mayTake}。`;
  },
  allowance: (most) => `这一步至多取 ${most} 颗。`,
  legend: "局面中的两个数是石子数和可取上限。",
};

export const words = { en, zh };
