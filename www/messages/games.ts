import { hasValues } from "../../js/api/games.js";
import type { Game } from "../../js/api/types.js";
import type { RulesDescription as About } from "../../js/api/working-types.js";
import { figureWords } from "../../js/figures/words.js";
import { count, list } from "./grammar.js";

const MOST_RUNS = 8;

/** A set's members and ranges, cut short if there are many. */
function members({ runs }: About): string[] {
  const spelled = runs.slice(0, MOST_RUNS).flatMap(([first, last]) => {
    if (last - first > 1n) return [`${first}–${last}`];
    return first === last ? [`${first}`] : [`${first}`, `${last}`];
  });
  return runs.length > MOST_RUNS ? [...spelled, "…", `${runs.at(-1)?.[1]}`] : spelled;
}

/** An octal code's clauses: what may be taken so as to leave no pile, one pile and two piles. */
function clauses({ takes }: About, phrases: ((amounts: number[]) => string)[]): string[] {
  const amounts = takes ? [takes.none, takes.one, takes.two] : [];
  return phrases.flatMap((phrase, left) => (amounts[left]?.length ? [phrase(amounts[left])] : []));
}

const or = (items: readonly unknown[]) => list(items, " or ");
const orZh = (items: readonly unknown[]) => list(items, " 或 ", "、");

const setsEn: Record<string, string> = {
  squares: "a square number of stones (1, 4, 9, …)",
  primes: "a prime number of stones (2, 3, 5, …)",
  fibonacci: "a Fibonacci number of stones (1, 2, 3, 5, …)",
  "powers-of-2": "1, 2, 4, 8, … stones",
};
const setsZh: Record<string, string> = {
  squares: "完全平方数（1、4、9…）",
  primes: "质数（2、3、5…）",
  fibonacci: "斐波那契数（1、2、3、5…）",
  "powers-of-2": " 2 的幂（1、2、4…）",
};
const codesEn: Record<string, string> = {
  kayles: "Take 1 or 2 adjacent stones from a pile, which may break it in two.",
  lasker: "Take any number of stones from a pile, or break it in two.",
  grundy: "Break a pile into two unequal piles.",
};
const codesZh: Record<string, string> = {
  kayles: "每次从一堆中取走相邻的 1 或 2 颗石子，可以因此断成两堆",
  lasker: "每次从一堆中取走任意多颗石子，或把它分成两堆",
  grundy: "每次把一堆分成数量不等的两堆",
};

const movesEn: Record<Game, (about: About) => string> = {
  nim: () => "Take any number of stones from one pile.",
  "anti-nim": (about) => movesEn.nim(about),
  "nim-k": ({ k }) => `Take any number of stones from up to ${count(k ?? 1, "pile")}.`,
  staircase: () => "Push any stones from one step to the next, down to the ground.",
  subtraction: (about) =>
    `Take ${setsEn[about.set ?? ""] ?? `${or(members(about))} stone${about.set === "1" ? "" : "s"}`} from one pile.`,
  split: () => "Replace a pile by two piles, each smaller than it. They may be empty.",
  "take-and-break": (about) =>
    codesEn[about.name ?? ""] ??
    `From one pile, take ${
      clauses(about, [
        (takes) => `${or(takes)} to empty it`,
        (takes) => `${or(takes)} and leave some`,
        (takes) => `${or(takes)} and break the rest in two`,
      ]).join("; or ") || "nothing: this code allows no move"
    }.`,
  custom: () => "This page sets the moves.",
};

const movesZh: Record<Game, (about: About) => string> = {
  nim: () => "每次从一堆中取走任意多颗石子",
  "anti-nim": (about) => movesZh.nim(about),
  "nim-k": ({ k }) => `每次从至多 ${k} 堆中各取走任意多颗石子`,
  staircase: () => "每次把一级台阶上的任意多颗石子移到下一级，落地后不能再动",
  subtraction: (about) => {
    const named = setsZh[about.set ?? ""];
    return named ? `每次从一堆中取石子，数量须为${named}` : `每次从一堆中取走 ${orZh(members(about))} 颗石子`;
  },
  split: () => "每次把一堆换成两堆，每堆都比原来少（可以为 0）",
  "take-and-break": (about) =>
    codesZh[about.name ?? ""] ??
    `每次选一堆，${
      clauses(about, [
        (takes) => `取 ${orZh(takes)} 颗恰好取完`,
        (takes) => `取 ${orZh(takes)} 颗后仍有剩余`,
        (takes) => `取 ${orZh(takes)} 颗后分成两堆`,
      ]).join("；或") || "但此编码不允许任何操作"
    }`,
  custom: () => "走法由本页面定义",
};

const stepOf = ({ ground }: About, pile: number) => (ground ? pile : pile + 1);

/** What the columns add up, in each language. */
export function counted({ game }: About): { en: string; zh: string } {
  if (hasValues(game)) return { en: "value", zh: "各堆的 SG 值" };
  return game === "staircase" ? { en: "odd step", zh: "奇数级的石子数" } : { en: "pile", zh: "各堆" };
}

export const en = {
  games: figureWords.en.games,
  names: figureWords.en.names,
  rule: (about: About) =>
    `${movesEn[about.game](about)} Whoever moves last ${about.misere ? "loses" : "wins"}.`,
  pileName(about: About, pile: number): string {
    if (about.game !== "staircase") return `pile ${pile + 1}`;
    return stepOf(about, pile) ? `step ${stepOf(about, pile)}` : "ground";
  },
};

export const zh: typeof en = {
  games: figureWords.zh.games,
  names: figureWords.zh.names,
  rule: (about) => `${movesZh[about.game](about)}，${about.misere ? "走最后一步者输" : "无法行动者输"}。`,
  pileName(about, pile) {
    if (about.game !== "staircase") return `第 ${pile + 1} 堆`;
    return stepOf(about, pile) ? `第 ${stepOf(about, pile)} 级` : "地面";
  },
};
