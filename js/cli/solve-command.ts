import type { Explanation, Game, Rules } from "../api/types.js";
import type { Settings } from "../api/working-types.js";
import { explain, parsePiles, render } from "../index.js";
import { readChoice } from "../input/arguments.js";
import { describeRules, rulesFromSettings } from "../input/settings.js";
import { readBudget, readFlags, UsageError } from "./flags.js";
import { readText } from "./input.js";

const GAME_OF_FLAG = {
  k: "nim-k",
  set: "subtraction",
  code: "take-and-break",
  ground: "staircase",
} satisfies Record<string, Game>;

/** The widget forgives a stray or odd setting. A script that got a wrong answer in silence would not. */
function rulesFromFlags(settings: Settings): Rules {
  const chosen = settings.game?.trim().toLowerCase() ?? "nim";
  for (const flag of ["misere", "ground"] as const) {
    readChoice(settings[flag] ?? "true", `--${flag}`, ["true", "false", "1", "0"]);
  }
  for (const [flag, game] of Object.entries(GAME_OF_FLAG)) {
    if (chosen === game && flag !== "ground" && !(flag in settings)) {
      throw new UsageError(`--game ${game} needs --${flag}.`);
    }
  }
  const rules = rulesFromSettings(settings);
  for (const [flag, game] of Object.entries(GAME_OF_FLAG)) {
    if (flag in settings && describeRules(rules).game !== game) {
      throw new UsageError(`--${flag} is for --game ${game}, but the game is ${rules.game}.`);
    }
  }
  if (rules.game === "anti-nim" && ["false", "0"].includes(settings.misere ?? "")) {
    throw new UsageError("anti-nim is always misère. For normal play, use --game nim.");
  }
  return rules;
}

/** If one size is past 2^53, all are written as strings, since most JSON readers would round them. */
function toJson(explanation: Explanation<bigint>): string {
  let allSafe = true;
  const withNumbers = JSON.stringify(explanation, (_, member) => {
    if (typeof member !== "bigint") return member;
    allSafe &&= member <= Number.MAX_SAFE_INTEGER;
    return Number(member);
  });
  const asString = (_: string, member: unknown) => (typeof member === "bigint" ? `${member}` : member);
  return `${allSafe ? withNumbers : JSON.stringify(explanation, asString)}\n`;
}

/** "--set 2 5 10" is valid, but its writer more likely meant the set {2, 5}. */
function warnOfUnquotedSet(args: string[]): void {
  const [flag, member = "", next = ""] = args.slice(args.indexOf("--set"));
  if (flag !== "--set" || !/^\d+,?$/.test(member) || !/^\d/.test(next)) return;
  process.stderr.write(
    `nimsum: the set is only {${Number.parseInt(member, 10)}}. Write several members as --set 2,5.\n`,
  );
}

export async function solveCommand(args: string[]): Promise<string> {
  const { flags, operands } = readFlags(
    args,
    ["game", "k", "set", "code", "piles", "format", "lang", "budget"],
    ["misere", "ground"],
  );
  const { piles: pilesFlag, format: formatFlag, lang: langFlag, budget, ...settings } = flags;
  const format = readChoice(formatFlag ?? "text", "--format", ["text", "markdown", "latex", "svg", "json"]);
  const lang = readChoice(langFlag ?? "en", "--lang", ["en", "zh"]);
  const options = readBudget(budget);
  const rules = rulesFromFlags(settings);
  if (pilesFlag !== undefined && operands.length > 0) {
    throw new UsageError(`The piles are given by --piles, so "${operands[0]}" is left over. Quote the list.`);
  }
  warnOfUnquotedSet(args);
  const typed = pilesFlag ?? (operands.length > 0 ? operands.join(" ") : "-");
  const piles = parsePiles(typed === "-" ? await readText("-") : typed);
  // As bigints, a result can never be refused for passing 2^53.
  const exact = BigUint64Array.from(piles, BigInt);
  return format === "json"
    ? toJson(explain(rules, exact, options))
    : render(rules, exact, { format, lang, ...options });
}
