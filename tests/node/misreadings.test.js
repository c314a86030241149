// Input that has a meaning, but not its writer's, is refused. Its near neighbours are still read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { legalMoves, parsePiles, render, solve } from "nimsum";
import { refuses } from "./support/checks.js";
import { nimsum } from "./support/command.js";

const custom = (moves) => ({ game: "custom", moves });
const left = (text, size) => legalMoves(custom(text), [size]).map(([{ to }]) => to.join("+"));
const taking = (condition) => `n-t for t in 1..n if ${condition}`;

const MISREAD = {
  "ambiguous-bar": [
    /n%d == 0/,
    ...["t|n", "t | n and t < n", "not t|n", "(t∣n)", "3|n", "t > 1 and t | n%10"].map(taking),
    ...["n-(1|2)", "n/2 | n/3", "n-t for t in [1|4]"],
  ],
  fraction: [
    /Divide last/,
    ...["1/2*n", "n*(2/3)", "n**(1/2)", "n**1/2", "n+1/2", "3/2*n/2"].map((end) => `n-t for t in 1..${end}`),
    ...["n-3/2", "n-1/2/3", "1//2*n", "n**(1/k) for k in 2..3", taking("t < 7/2"), taking("t/n <= 1/2")],
  ],
  "leaves-nothing": [
    /write n-1/,
    ...[
      "-1; -2",
      "n-1; -2",
      "1-3",
      "1-n",
      "-n/2",
      "-t for t in 1..n",
      "-d for d in digits(n) if d > 0",
      "(n/2, -1)",
    ],
  ],
  "ambiguous-or": [
    /n-1; n-2/,
    ...["n-(1 or 2)", "n/(2 || 3)", "n-(1 and 2)", "(n-1 or n-2)", "(n/2 or n/3)"],
    ...["t == (1 or 4)", "n%3 == (0 or 1)", "t or n-t == 1"].map(taking),
  ],
  "not-a-test": [
    /t==1 or t==4/,
    ...["t==1 or 4", "t==1 or t==2 or 4", "t!=2 and 3", "n%3 == 1 or 0", "t==1 or n", "t==1 or n/2"].map(
      taking,
    ),
    ...["not (t==1 or 4)", "n/t", "~isprime(t)"].map(taking),
  ],
  "loose-bitwise": [
    /“or” or “and”/,
    ...["t==1 | t==4", "t>1 & t<4", "t==1 ^ t==4", "t==1|4", "t>2 & isprime(t)", "isprime(t) | t==1"].map(
      taking,
    ),
    "n-n&-n",
  ],
  "backward-range": [/smaller end first/, "n-t for t in 3..1", "n-t for t in n..1", "t for t in n-1..n-3"],
};

test("a rule that would be solved as another game is refused, with the way to write it", () => {
  for (const [reason, [message, ...texts]] of Object.entries(MISREAD))
    for (const text of texts)
      refuses(
        () => solve(custom(text), [9]),
        { code: "invalid-input", field: "moves", reason, message },
        text,
      );
});

test("its near neighbours list the moves that they say", () => {
  for (const [text, size, moves] of [
    ["n-1 if n & 1; n/2", 7, "6 3"],
    [taking("t & n == t"), 6, "4 2 0"],
    [taking("t | n == n"), 6, "4 2 0"],
    [taking("t == n & -n"), 12, "8"],
    [taking("(t==1) | (t==4)"), 9, "8 5"],
    [taking("t&1 | t&4"), 5, "4 2 1 0"],
    [taking("t == 2 or t%3"), 4, "3 2 0"],
    [taking("t & (1|4) == 0"), 9, "7 1"],
    [taking("n > 0 and 1 < t < 4"), 9, "7 6"],
    ["n-d for d in digits(n) if d and n%d == 0", 10, "9"],
    ["n*2/3", 10, "6"],
    ["n/3*2", 10, "6"],
    ["6/3*n/4", 10, "5"],
    ["n-t for t in 1..7/2", 9, "8 7 6"],
    ["n-7//2", 9, "6"],
    ["n-(n%3 or 3)", 9, "6"],
    ["n-(n/2 or 1)", 1, "0"],
    ["n-(n%2 == 0 and 2 or 1)", 8, "6"],
    ["-1+n; 0", 9, "8 0"],
    ["n & n-1; n-(n&-n)", 12, "8"],
    ["n-10**13", 9, ""],
    ["t for t in n-3..10 if t < n", 12, "9 10"],
  ])
    assert.equal(left(text, size).join(" "), moves, text);
});

test("a text table shows how its rule was read", () => {
  const readAs = (moves, lang) => render(custom(moves), [3], { format: "text", lang }).split("\n")[3];
  assert.equal(readAs("n-1; n/2"), "Read as: 5 → 4 or 2; 6 → 5 or 3; 12 → 11 or 6.");
  assert.equal(readAs("(n/2, n/2) if n%2 == 0", "zh"), "按此规则：5 无法行动；6 → (3, 3)；12 → (6, 6)。");
  assert.equal(readAs("n-50"), "Read as: 6 has no move; 12 has no move; 100 → 50.");
  assert.match(readAs("n-t for t in 1..n"), /; 12 → 11, 10, 9, 8 or …\.$/);
  assert.equal(readAs("n-1; n if n == 6"), "Read as: 5 → 4; 12 → 11.");
  assert.match(nimsum(["values", "--game=custom", "--moves=n/2"]).stdout, /\nRead as: 5 → 2; .*\n\nSize/);
});

test("a spreadsheet's gap, its rounded cell and a contest's count are not read as piles", () => {
  for (const [expected, ...texts] of [
    [
      { field: "piles[1]", message: /Write 0 for an empty pile/ },
      "3\t\t3",
      "3\t \t3",
      "3,,3",
      "\n3\t\t\t4\t5\r\n",
    ],
    [{ field: "piles[2]" }, "1\t2\r\n\t3\t5\r\n"],
    [
      { field: "piles", reason: "count-line", message: /leave it out.*on one line/ },
      ...["2\n1 1", "\ufeff 3 \r\n\r\n 1,2,3\r\n", "３\n1　2　3", "4\n1 2\n3 4", "3 2\n7 8 9"],
      ...["2\n3\n1 2 3\n2\n4 4", "3\n1 2\n3 5\n4 7", "Input:\n2\n5\t6"],
    ],
    [{ reason: "rounded", message: /1\.23457e11/ }, "1.23457E+11", "3 1.23457e+11"],
    [{ reason: "rounded" }, "1.2E+11", "9.22E+18"],
    [{ reason: "ambiguous-grouping" }, "1,23457E+11"],
  ])
    for (const text of texts) refuses(() => parsePiles(text), { code: "invalid-input", ...expected }, text);
  for (const [text, ...piles] of [
    ["\t\t3\n\n\t4 5\t\t\n", 3, 4, 5],
    ["3,\t\t4", 3, 4],
    ["2\n1\n1", 2, 1, 1],
    ["1\n5", 1, 5],
    ["5\n1 1", 5, 1, 1],
    ["2 5\n3 4", 2, 5, 3, 4],
    ["[2,\n1, 1]", 2, 1, 1],
    ["1.5e9 1.23457e11 1E+11 1.25E+02", 1.5e9, 123457e6, 1e11, 125],
  ])
    assert.deepEqual(parsePiles(text), piles, text);
});

test("the command refuses empty input and a set that may have lost members, and its advice works", () => {
  const refusal = (line, input) => {
    const { status, stdout, stderr } = nimsum(line, input);
    assert.deepEqual([status, stdout], [2, ""], `${line}`);
    return stderr;
  };
  for (const input of ["", " \r\n", "\ufeff", "piles:"])
    assert.match(refusal("solve", input), /empty.*3 4 5.*\[\]/);
  assert.match(refusal(["solve", "--piles", ""]), /empty/);
  assert.match(refusal("judge hdu-1850"), /empty.*< input\.txt/);
  assert.match(nimsum("solve []").stdout, /loses/);

  const solving = "solve --game subtraction";
  for (const set of ["2 5 10", "2, 5, 10", "{2, 5} 10", "2 5", "1,2, 5 10", "２ ５ 10"])
    assert.match(refusal(`${solving} --set ${set}`), /--set \S+,5.*--set=\S+ 5/);
  for (const [set, title] of [
    ["--set 2,5 10", "{2, 5}"],
    ["--set=2 5 10", "{2}"],
    ["5 10 --set 2", "{2}"],
    ["--set 1..3 10", "{1..3}"],
    ["--set squares 10", "{squares}"],
  ])
    assert.ok(nimsum(`${solving} ${set}`).stdout.startsWith(`Subtraction game, S = ${title}\n`), set);
});
