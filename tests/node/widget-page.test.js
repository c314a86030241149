// What the widget makes of a page's attributes and properties.
import assert from "node:assert/strict";
import { test } from "node:test";
import { opened, settled, widget } from "./widget/internals.js";

const { sceneOf, update } = widget;
const open = (attributes) => opened(Object.entries(attributes));
const after = (state, ...actions) => actions.reduce((now, action) => settled(update(now, action)), state);
const sets = (changes) => ({ type: "configure", changes: Object.entries(changes) });
const takes = (pile, left) => ({ type: "choose", move: [{ pile, to: [BigInt(left)] }] });
const errorOf = (state) => sceneOf(state).notice?.error;

test("with no game, a setting that only one game has chooses it", () => {
  for (const [attributes, rules] of [
    [{ set: "2 5" }, { game: "subtraction", set: "2 5" }],
    [
      { game: " ", code: "0.77", ground: "off", k: "" },
      { game: "take-and-break", code: "0.77" },
    ],
    [{ moves: "n/2" }, { game: "custom", moves: "n/2" }],
    [{ ground: "" }, { game: "staircase", ground: true }],
    [{ ground: "false" }, { game: "nim" }],
    [{ game: "nim", set: "2 5", k: "3", ground: "maybe" }, { game: "nim" }],
  ])
    assert.deepEqual(sceneOf(open({ ...attributes, piles: "7" })).board.rules, rules);
  const edited = after(open({ ground: "", piles: "7" }), { type: "set", name: "ground", text: undefined });
  assert.deepEqual(sceneOf(edited).board.rules, { game: "staircase" });
});

test("k, or the settings of two games, get the alert, and choosing a game ends it", () => {
  for (const [attributes, message] of [
    [{ k: "2" }, /k could mean nim-k, bash, fibonacci-nim/],
    [{ set: "2", code: "0.6" }, /subtraction, take-and-break/],
  ]) {
    const state = after(open({ ...attributes, piles: "7" }), { type: "type", name: "piles", text: "8" });
    assert.equal(sceneOf(state).board, null);
    assert.match(errorOf(state).message, message);
    assert.equal(
      sceneOf(after(state, { type: "set", name: "game", text: "nim" })).answer.analysis.outcome,
      "win",
    );
  }
});

test("every switch reads on and off in the usual words, and gives the alert for another", () => {
  const isOn = {
    misere: ({ board }) => board.about.misere,
    ground: ({ board }) => board.about.ground,
    quiz: ({ quiz }) => !!quiz,
    fair: ({ match }) => !!match?.isFair,
  };
  for (const [name, read] of Object.entries(isOn)) {
    const withWord = (word) => open({ game: "staircase", [name]: word });
    for (const word of ["", "true", " Yes ", "ON", "1", name])
      assert.equal(read(sceneOf(withWord(word))), true, word);
    for (const word of ["false", "No", " off", "0", "０"])
      assert.equal(read(sceneOf(withWord(word))), false, word);
    for (const word of ["nope", "undefined", "否"]) {
      assert.deepEqual([errorOf(withWord(word)).field, sceneOf(withWord(word)).answer], [name, null], word);
      assert.equal(errorOf(after(withWord(word), sets({ [name]: "no" }))), undefined);
    }
  }
});

test("fair with no opponent opens in play, with the table hidden", () => {
  const { match, table } = sceneOf(open({ fair: "" }));
  assert.deepEqual([match.opponent, table], ["perfect", null]);
});

const midGame = () => after(open({ game: "nim-k", k: "1", piles: "3 4 5", opponent: "human" }), takes(0, 2));

test("setting what is on screen changes nothing, even while the reader types", () => {
  const typed = (text) => after(midGame(), { type: "type", name: "piles", text });
  for (const state of [midGame(), typed("2, 4, 5, "), typed("2 4 5 x")])
    for (const echo of [
      { ".piles": [2, 4, 5], ".rules": { game: "nim-k", k: 1 } },
      { piles: "[2, 4, 5]", game: "Nim-K", misere: "false" },
    ])
      assert.equal(update(state, sets(echo)), state);
  const replay = after(open({ piles: "3 4 5", line: "1 4 5 / 1 4 0" }), { type: "step", by: 1 });
  assert.equal(update(replay, sets({ ".piles": [1, 4, 5] })), replay);
});

test("a setting that the game ignores keeps the game, and counts once its own game is chosen", () => {
  const state = after(midGame(), sets({ set: "3 4" }));
  assert.deepEqual(sceneOf(state).line, sceneOf(midGame()).line);
  assert.equal(sceneOf(after(state, sets({ game: "subtraction" }))).board.about.set, "3 4");
});

test("any other change by the page can be undone, back through the reader's game", () => {
  for (const change of [
    { ".piles": [9] },
    { ".rules": { game: "split" } },
    { piles: "x" },
    { starter: "second" },
  ]) {
    const [before, changed] = [midGame(), after(midGame(), sets(change))];
    const [was, undone] = [before, after(changed, { type: "undo" })].map(sceneOf);
    assert.deepEqual([undone.fields, undone.line, undone.match], [was.fields, was.line, was.match]);
    assert.deepEqual(sceneOf(after(changed, { type: "undo" }, { type: "undo" })).board.position, [
      3n,
      4n,
      5n,
    ]);
  }
});

test("other rules in mid-game leave the turn with its player, and taking them back restores the game", () => {
  const [tick, untick] = ["", undefined].map((text) => ({ type: "set", name: "misere", text }));
  const k = (text) => ({ type: "type", name: "k", text });
  for (const actions of [[tick], [k(""), k("2")], [sets({ misere: "" })], [tick, k("2")]])
    assert.equal(sceneOf(after(midGame(), ...actions)).match.player, "second");
  for (const actions of [
    [tick, untick],
    [k("2"), k("1")],
  ]) {
    const [was, now] = [midGame(), after(midGame(), ...actions)].map(sceneOf);
    assert.deepEqual([now.line, now.match], [was.line, was.match]);
  }
});

test("an empty line starts again from the position on screen", () => {
  const played = after(open({ piles: "3 4 5", opponent: "human" }), takes(0, 1));
  const { line } = sceneOf(after(played, sets({ piles: "1 4 5", line: "" })));
  assert.deepEqual([line.at, line.positions], [0, [[1n, 4n, 5n]]]);
});
