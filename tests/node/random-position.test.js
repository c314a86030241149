import assert from "node:assert/strict";
import { test } from "node:test";
import { randomPosition, solve } from "nimsum";
import { ALL_RULES, oracle, PAIR_RULES, positions } from "./support/oracle.js";

const NIM = { game: "nim" };

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("a position has the outcome asked for, and is null only where the range holds none", () => {
  const random = seeded(1);
  for (const rules of [...ALL_RULES, ...PAIR_RULES]) {
    const wins = oracle(rules);
    for (const pileCount of { wythoff: [2], "fibonacci-nim": [1] }[rules.game] ?? [1, 2, 3])
      for (const [min, max, outcome] of [
        [1, 4, "win"],
        [1, 4, "lose"],
        [3, 4, "lose"],
        [0, 0, "win"],
      ]) {
        const fitting = positions(pileCount, max, min).filter((piles) => wins(piles) === (outcome === "win"));
        const drawn = randomPosition(rules, { pileCount, min, max, outcome, random });
        assert.ok(
          drawn ? fitting.map(String).includes(`${drawn}`) : fitting.length === 0,
          `${JSON.stringify(rules)} ${drawn}`,
        );
      }
  }
});

test("piles start at 1, the generator decides, and a small range is drawn evenly", () => {
  const draw = (random) => `${randomPosition(NIM, { pileCount: 3, max: 3, outcome: "lose", random })}`;
  assert.equal(draw(seeded(5)), draw(seeded(5)));
  const [random, counts] = [seeded(7), {}];
  for (let round = 0; round < 1200; round++) {
    const piles = draw(random);
    counts[piles] = (counts[piles] ?? 0) + 1;
  }
  assert.deepEqual(Object.keys(counts).sort(), ["1,2,3", "1,3,2", "2,1,3", "2,3,1", "3,1,2", "3,2,1"]);
  assert.ok(
    Object.values(counts).every((count) => count > 150 && count < 250),
    JSON.stringify(counts),
  );
});

test("lost positions are found among huge piles, as bigints if the bounds are", () => {
  const asked = [
    [NIM, 3],
    [{ game: "nim-k", k: 2 }, 5],
    [{ game: "wythoff" }, 2],
    [{ game: "fibonacci-nim" }, 1],
    [{ game: "take-and-break", code: "kayles" }, 4],
  ];
  for (const [rules, pileCount] of asked)
    for (const max of [10 ** 15, 10n ** 18n]) {
      const piles = randomPosition(rules, { pileCount, min: 1000, max, outcome: "lose", random: seeded(3) });
      assert.ok(
        piles.length === pileCount &&
          piles.every((size) => typeof size === typeof max && size >= 1000 && size <= max),
      );
      assert.equal(solve(rules, piles).outcome, "lose");
    }
  assert.equal(randomPosition(NIM, { pileCount: 1, max: 10n ** 18n, outcome: "lose" }), null);
});

test("wrong options are refused by name", () => {
  const refused = [
    [NIM, { pileCount: 2, min: 5, max: 4 }, "max"],
    [NIM, { pileCount: 2 }, "max"],
    [NIM, { max: 3 }, "pileCount"],
    [NIM, { pileCount: 1e9, max: 3 }, "pileCount"],
    [NIM, { pileCount: 2, max: 3, outcome: "lost" }, "outcome"],
    [NIM, { pileCount: 2, max: 3, random: () => 1 }, "random"],
    [NIM, { pileCount: 2, max: 3, seed: 1 }, "seed"],
    [{ game: "wythoff" }, { pileCount: 3, max: 3 }, "pileCount"],
  ];
  for (const [rules, options, field] of refused)
    assert.throws(() => randomPosition(rules, options), { name: "NimError", field });
  assert.throws(
    () =>
      randomPosition(
        { game: "take-and-break", code: "0.6" },
        { pileCount: 2, max: 1e6, outcome: "lose", budget: 0.001 },
      ),
    { code: "too-large" },
  );
});
