import { explain } from "../api/calls.js";
import { FIGURES, render } from "../api/render.js";
import { blamedOn, NimError } from "../errors/nim-error.js";
import { familyOfRules } from "../families/registry.js";
import { writeValues } from "../figures/values.js";
import { readChoice, shorten } from "../input/arguments.js";
import { figureWords } from "../languages/index.js";
import { describeRules } from "../solver/describe.js";
import { readPosition, stepTo } from "../solver/positions.js";
import { tabulate } from "../solver/tabulate.js";
import type { AnyMove, Explanation, Piles, Rules } from "../types/public.js";
import { UsageError } from "./flags.js";
import { readText } from "./input.js";
import { readFigureFlags } from "./rules.js";
import { readLastSize } from "./values-command.js";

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

/** As in the element, a move is given as the position that it leaves. */
function readMoveFlag(rules: Rules, position: Piles, text: string | undefined): AnyMove | null | undefined {
  if (text === undefined) return undefined;
  if (text.trim().toLowerCase() === "none") return null;
  let left: Piles;
  try {
    left = readPosition(rules, text);
  } catch (error) {
    throw blamedOn("move", error);
  }
  const step = stepTo(rules, position, left);
  if (!step) throw new NimError("no-such-move", { name: "move", value: shorten(text) });
  return familyOfRules(rules).shape.fromChanges(step.move, rules) as AnyMove;
}

/** In "--set 2 5 10", the set may end at any of the numbers. */
function refuseUnquotedSet(args: string[]): void {
  const [flag, member = "", next = ""] = args
    .slice(args.indexOf("--set"))
    .map((arg) => arg.normalize("NFKC").trim());
  const isList = /[,;、 ]\s*\S|\.\.|[-~]|^[a-z\p{Lo}]|[\])}]$/iu.test(member) && !/[,;、]$/.test(member);
  if (flag !== "--set" || isList || !/^[,;、]?\d|^,$/.test(next)) return;
  const [one, other] = [member, next].map((arg) => arg.replace(/^[[({,;、]|[\])},;、]$/g, ""));
  throw new UsageError(
    `After --set ${member}, it is unclear whether ${next} is in the set or a pile. ` +
      `For a member, write --set ${one},${other}; for a pile, write --set=${one} ${other}.`,
  );
}

export async function solveCommand(args: string[]): Promise<string> {
  refuseUnquotedSet(args);
  const { format, lang, options, rules, own, operands } = readFigureFlags(args, [
    "piles",
    "position",
    "figure",
    "move",
    "upto",
  ]);
  const [pilesFlag, figure] = [
    own.piles ?? own.position,
    readChoice(own.figure ?? "table", "--figure", FIGURES),
  ];
  if (own.piles !== undefined && own.position !== undefined)
    throw new UsageError("Give --piles or --position, and not both.");
  if (own.upto !== undefined && figure !== "values") throw new UsageError("--upto is for --figure values.");
  if (format === "json" && (figure !== "table" || own.move !== undefined))
    throw new UsageError("--figure and --move draw a figure, so they do not go with --format json.");
  if (pilesFlag !== undefined && operands.length > 0) {
    throw new UsageError(`The piles are given by --piles, so "${operands[0]}" is left over. Quote the list.`);
  }
  // It needs no piles, so none are waited for.
  if (figure === "values" && format !== "json")
    return writeValues(
      describeRules(rules),
      tabulate(rules, readLastSize(own.upto, format), options.budget ?? 1),
      format,
      figureWords[lang],
    );
  const typed = pilesFlag ?? (operands.length > 0 ? operands.join(" ") : "-");
  const text = typed === "-" ? await readText("-") : typed;
  const piles = readPosition(rules, text);
  if (piles.length === 0 && !/[[({]/.test(text))
    throw new UsageError(
      "The input is empty. Give the piles, as in nimsum solve 3 4 5; for a position with no piles, give [].",
    );
  // As bigints, a result can never be refused for passing 2^53.
  const exact = familyOfRules(rules).shape.fromWords(piles.map(BigInt), rules) as bigint[];
  return format === "json"
    ? toJson(explain(rules, exact, options))
    : render(rules, exact, { format, lang, figure, move: readMoveFlag(rules, piles, own.move), ...options });
}
