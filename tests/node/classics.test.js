// What Bash, Wythoff and Fibonacci Nim add to the contract.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as nimsum from "nimsum";
import { LARGEST_PILE, refuses } from "./support/checks.js";

test("bash needs k, which may be as large as a pile", () => {
  assert.deepEqual(nimsum.bash([14], { k: 3 }), { outcome: "win", move: [{ pile: 0, to: [12] }], grundy: 2 });
  assert.equal(nimsum.bash([LARGEST_PILE], { k: LARGEST_PILE - 1n }).outcome, "lose");
  assert.deepEqual(nimsum.period({ game: "bash", k: 3 }), { preperiod: 0, period: 4 });
  for (const options of [undefined, { k: 0 }, { k: 1.5 }])
    refuses(() => nimsum.bash([1], options), { code: "invalid-input", field: "k" });
});
