// Seeded fuzzing of the parsers. NIMSUM_FUZZ=100 runs a hundred times as long.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import binaryen from "binaryen";
import { formats, judge, parsePiles, subtraction, takeAndBreak } from "nimsum";
import { answerOf, FUZZ, LARGEST_PILE, seeded, times } from "./support/checks.js";
import { asText, caseMakers } from "./support/judges.js";

const random = seeded(FUZZ);
const { between, pick } = random;
const ROUNDS = 5000 * FUZZ;

const PIECES = [
  ..."0 1 2 4 7 9 10 000 234 63 0x 0b 9223372036854775807 99999999999999999999999999999999999".split(" "),
  ...".. ... ..= ** << e e- e+ n LL piles= k= S: :: vec! array \\{ \\} squares kayles".split(" "),
  ..." \t\n\r\v,;.-+*^~_'\"`$=:[](){}\0\x1a，、。·…²⁹７−×【\u00a0\u2009\u200b\ufeff堆🪨",
  "\ud800",
];
const junk = () => times(between(0, 9), () => pick(PIECES)).join("");

/** A number's text and its value, in a form that can mean nothing else. */
function spelledNumber() {
  const size = (BigInt(between(0, 2 ** 32)) * BigInt(between(0, 2 ** 32))) >> BigInt(between(0, 64));
  const [factor, power] = [BigInt(between(1, 99)), BigInt(between(0, 20))];
  return pick([
    [`${size}`, size],
    [`${size}n`, size],
    [`0x${size.toString(16)}`, size],
    [`0b${size.toString(2)}`, size],
    [size.toLocaleString("en").replaceAll(",", "_"), size],
    [`${size}`.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]), size],
    [`${size}`.replace(/^(\d)(\d+)/, (_, first, rest) => `${first}.${rest}e${rest.length}`), size],
    [`${factor}e${power}+${size % 1000n}`, factor * 10n ** power + (size % 1000n)],
    [`${factor}*10^${power}`, factor * 10n ** power],
    [`2**${3n * power + 3n} - 1`, 2n ** (3n * power + 3n) - 1n],
  ]);
}

test("well-formed lists are read exactly", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const numbers = times(between(0, 5), spelledNumber);
    const list = numbers.map(([text]) => text).join(pick([" ", ", ", "\r\n", ";", "\t", "、"]));
    const text = pick([list, `[${list}]`, `a = {${list}};`]);
    const sizes = numbers.map(([, size]) => size);
    const fits = sizes.every((size) => size <= LARGEST_PILE);
    assert.deepEqual(
      answerOf(() => parsePiles(text).map(BigInt), text),
      fits ? sizes : undefined,
      text,
    );
  }
});

test("any text gives piles, a set and a code, or a clean refusal", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const [text, budget] = [junk(), 1e-5];
    const piles = answerOf(() => parsePiles(text), text);
    if (piles) assert.deepEqual(parsePiles(piles.join(" ")), piles, text);
    // Plain digits and separators leave no room for another reading.
    if (piles && /^[\d\s,;]*$/.test(text) && !text.includes("\ufeff")) {
      assert.deepEqual(piles.map(BigInt), (text.match(/\d+/g) ?? []).map(BigInt), text);
    }
    answerOf(() => subtraction([9], { set: text, budget }), text);
    answerOf(() => takeAndBreak([9], { code: pick(["", "0."]) + text, budget }), text);
  }
});

test("a damaged judge's input gives an answer or a clean refusal", () => {
  const makers = caseMakers(random);
  const samples = formats.flatMap((format) => times(5, () => [format, asText(makers[format]()[0])]));
  for (let round = 0; round < ROUNDS; round++) {
    const [format, text] = pick(samples);
    const place = between(0, text.length);
    const input = text.slice(0, place) + pick(PIECES) + text.slice(place + between(0, 2));
    const output = answerOf(() => judge(format, input, { budget: 1e-5 }), `${format}: ${input}`);
    if (output !== undefined) assert.match(input.replace("\x1a", " "), /^[\s\d+]*$/);
  }
});

/** The package again, with a wasm that counts each loop's turns and each call. Unlike time, that is repeatable. */
function packageThatCounts(counter) {
  const { Module, Instance } = WebAssembly;
  const instrumented = (bytes) => {
    const module = binaryen.readBinary(bytes);
    module.setFeatures(binaryen.Features.All & ~binaryen.Features.GC & ~binaryen.Features.CompactImports);
    module.runPasses(["log-execution"]);
    return module.emitBinary();
  };
  const withCounter = (imports) =>
    Object.fromEntries(
      Object.entries(imports).map(([name, own]) => [name, { ...own, log_execution: () => counter.steps++ }]),
    );
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(instrumented(bytes)) });
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => new Instance(module, withCounter(imports)),
  });
  const counting = createRequire(import.meta.url)("nimsum");
  counting.nim([]);
  Object.assign(WebAssembly, { Module, Instance });
  return counting;
}

test("the work of reading a long run of one mark grows no faster than its length", () => {
  const counter = { steps: 0 };
  const counting = packageThatCounts(counter);
  const readers = [
    counting.parsePiles,
    (set) => counting.legalMoves({ game: "subtraction", set }, []),
    (code) => counting.legalMoves({ game: "take-and-break", code }, []),
  ];
  const shapes = [(run) => run, (run) => `1${run}1`, (run) => `${run}1${"]".repeat(run.length)}`];
  const stepsFor = (read, text) => {
    counter.steps = 0;
    try {
      read(text);
    } catch (error) {
      assert.ok(error instanceof counting.NimError && error.reason !== "crashed", `${error}`);
    }
    return counter.steps;
  };
  for (const piece of [...PIECES, "1 + ", "a=", "1,2 ", "a(", "1 0"]) {
    for (const [read, shape] of readers.flatMap((read) => shapes.map((shape) => [read, shape]))) {
      const [short, long] = [500, 4000].map((length) => stepsFor(read, shape(piece.repeat(length))));
      // Eight times the text; sorting a set adds a little, and quadratic work would be 64 times.
      assert.ok(short > 0 && long < 13 * short, `${JSON.stringify(piece)}: ${short} steps, then ${long}`);
    }
  }
});
