import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { grundyValues, odds, period, solve } from "nimsum";

const { sources } = JSON.parse(readFileSync(new URL("../data/published.json", import.meta.url), "utf8"));

function rulesNamed(name) {
  const [kind, ...words] = name.split(" ");
  if (kind === "code") return { game: "take-and-break", code: words[0] };
  return kind === "set" ? { game: "subtraction", set: words.join(" ") } : { game: kind };
}

const checks = {
  values(rules, [first, ...values]) {
    assert.deepEqual([...grundyValues(rules, first + values.length - 1).subarray(first)], values);
  },
  periods(rules, [length, preperiod]) {
    assert.deepEqual(period(rules), { preperiod, period: length });
  },
  misereLosses(rules, [upTo, ...lost]) {
    const sizes = Array.from({ length: upTo + 1 }, (_, size) => size);
    const loses = (size) => solve({ ...rules, misere: true }, [size]).outcome === "lose";
    assert.deepEqual(sizes.filter(loses), lost);
  },
  losingStarts(rules, [pileCount, ...counts]) {
    const counted = counts.map((_, max) => Number(odds(rules, { pileCount, max }).losing));
    assert.deepEqual(counted, counts);
  },
};

for (const [source, kinds] of Object.entries(sources)) {
  for (const [kind, games] of Object.entries(kinds)) {
    for (const [name, figures] of Object.entries(games)) {
      test(`${name}: ${kind} as in ${source}`, () => {
        checks[kind](rulesNamed(name), figures.match(/\d+/g).map(Number));
      });
    }
  }
}
