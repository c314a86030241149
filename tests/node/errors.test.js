import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { KAYLES, NIM, refuses } from "./support/checks.js";

const { antiNim, nim, nimK, odds, solve, subtraction, takeAndBreak } = nimsum;

const INVALID = [
  [() => nim([3, 4, -5]), "piles[2]", /Pile 3 is “-5”.*negative.*whole number, 0 or more/],
  [() => nim([3, 4.5]), "piles[1]", /Pile 2 is “4.5”.*not whole/],
  [() => nim([Number.NaN]), "piles[0]", /Pile 1 is “NaN”.*not a number/],
  [() => nim([3, "4"]), "piles[1]", /Pile 2 .*"4".*not a number.*string/],
  [() => nim([-1n]), "piles[0]", /negative/],
  [() => nim(Int8Array.of(1, -1)), "piles[1]", /negative/],
  [() => nim(BigInt64Array.of(-1n)), "piles[0]", /negative/],
  [() => nim(Float64Array.of(1)), "piles", /integer typed array/],
  [() => nim("3 4 5"), "piles", /array.*"3 4 5"/],
  [() => nimK([1], { k: 0 }), "k", /“0”.*at least 1/],
  [() => nimK([1], { k: -1 }), "k", /“-1”.*1 or more/],
  [() => nimK([1], { k: 1.5 }), "k", /“1.5”/],
  [() => nimK([1]), "k", /undefined/],
  [() => subtraction([1], { set: [] }), "set", /empty/],
  [() => subtraction([1], { set: [2, 0] }), "set[1]", /at least one stone/],
  [() => subtraction([1], { set: [2, -1] }), "set[1]", /Member 2 .*“-1”/],
  [() => takeAndBreak([1], { code: "0.78" }), "code", /8 is not an octal digit/],
  [() => takeAndBreak([1], { code: 0.77 }), "code", /string.*0.77/],
  [() => solve({ game: "chess" }, [1]), "game", /“chess”.*nim, anti-nim/],
  [() => solve("nim", [1]), "rules", /"nim"/],
  [() => antiNim([1], { misere: false }), "misere", /always misère/],
  [() => solve({ game: "anti-nim", misere: false }, [1]), "misere", /always misère/],
  [() => nim([1], { misere: "false" }), "misere", /true or false/],
  [() => nim([1], true), "options", /object/],
  [() => nim([1], { misère: true }), "misère", /“misère” is not an option.*misere/],
  [() => nim([1], { mesere: true }), "mesere", /“mesere”/],
  [() => nim([1], { k: 2 }), "k", /“k” is not an option/],
  [() => nim([1], { game: "split" }), "game", /“game” is not an option/],
  [() => solve({ game: "nim", k: 2 }, [1]), "k", /not an option/],
  [() => solve(NIM, [1], { misere: true }), "misere", /not an option/],
  [() => solve(NIM, [1], { budget: 0 }), "budget", /above 0/],
  [() => nimsum.legalMoves(NIM, [1], { limit: -1 }), "limit", /negative/],
  [() => nimsum.grundyValues(NIM, 1.5), "upTo", /not whole/],
  [() => odds(NIM, { pileCount: 2, min: 5, max: 4 }), "max", /“4”.*at least 5/],
  [() => odds(NIM, { choices: [[1], []] }), "choices[1]", /Pile 2 has no choices/],
  [() => odds(NIM, { choices: [[1], Int8Array.of(1, 2, -1)] }), "choices[1]", /pile 2 is “-1”/],
  [() => nimsum.judge("nim-k", "1 0 1"), "input", /for k is “0”/],
  [() => odds(NIM, { choices: [[1]], max: 3 }), "max", /not an option/],
  [() => nimsum.judge("nim", Buffer.from("1 1")), "input", /must be a string, but is a Buffer/],
  [() => nimsum.findCounterexample(NIM, (piles) => piles[0]), "guess", /must give true or false, but gave 0/],
  [() => nimsum.findCounterexample(NIM, async () => true), "guess", /gave a Promise/],
  [
    () => nimsum.solve({ game: "custom", moves: (n) => [[n - 1]].values() }, [3]),
    "moves",
    /gave a generator/,
  ],
  [() => solve({ game: "kayles" }, [1]), "game", /kayles are codes of take-and-break/],
  [() => nimsum.judge("acwing", "1 1"), "format", /“acwing”.*acwing-891/],
];

test("bad input is named, quoted and explained, and the next call works", () => {
  for (const [call, field, message] of INVALID) {
    refuses(call, { code: "invalid-input", field, message });
    assert.equal(nim([3, 4, 5]).grundy, 2);
  }
});

test("an error carries the facts to word it in another language", () => {
  assert.throws(
    () => nim([3, -5]),
    (error) => {
      assert.ok(error instanceof nimsum.NimError && error instanceof Error);
      const { name, item, value } = error.params;
      assert.deepEqual([error.reason, name, item, value], ["negative", "piles", 2, "-5"]);
      return true;
    },
  );
});

test("single piles have no values in Nim-k, staircase or misère play", () => {
  for (const rules of [
    { game: "nim-k", k: 1 },
    { game: "staircase" },
    { game: "anti-nim" },
    { ...KAYLES, misere: true },
  ]) {
    refuses(() => nimsum.grundyValues(rules, 5), { code: "unsupported" });
    refuses(() => nimsum.period(rules), { code: "unsupported" });
  }
});
