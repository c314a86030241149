import type { Starter } from "./starters.js";

const en = {
  ownRule: "Your rule",
  namingDropped: (name: string) => `“${name}” described the rule before this edit, so it is set aside.`,
  keepNaming: "Keep it for this rule",
  startFrom: "Start from",
  starters: {
    halve: { title: "Take one, or halve", rule: "Take one stone from a pile, or halve it, rounding down." },
    half: {
      title: "Take at most half",
      rule: "Take at least one stone from a pile, and at most half of it.",
    },
    divisor: { title: "Go to a divisor", rule: "Reduce a pile to one of its proper divisors." },
    digit: {
      title: "Take a digit",
      rule: "Take from a pile as many stones as one of its digits, other than 0.",
    },
    unequal: { title: "Break unequally", rule: "Break a pile into two unequal piles." },
  } satisfies Record<Starter, unknown>,
};

const zh: typeof en = {
  ownRule: "自己写的",
  namingDropped: (name) => `规则已修改，原来的名称和说明（“${name}”）暂不使用。`,
  keepNaming: "继续沿用",
  startFrom: "示例",
  starters: {
    halve: { title: "取一颗或减半", rule: "每次从一堆中取走 1 颗，或把它减半（向下取整）。" },
    half: { title: "至多取一半", rule: "每次从一堆中至少取 1 颗，至多取一半。" },
    divisor: { title: "变为真因数", rule: "每次把一堆的石子数变成它的一个真因数。" },
    digit: { title: "减去某一位数字", rule: "每次把一堆的石子数减去它的某一位非零数字。" },
    unequal: { title: "分成不等的两堆", rule: "每次把一堆分成数量不等的两堆。" },
  },
};

export const words = { en, zh };
