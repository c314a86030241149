import assert from "node:assert/strict";
import { test } from "node:test";
import { grundyValues, legalMoves, parsePiles } from "nimsum";
import { refuses } from "./support/checks.js";

const membersOf = (set) =>
  legalMoves({ game: "subtraction", set }, [40])
    .map(([{ to }]) => 40 - to[0])
    .sort((a, b) => a - b);
const valuesOf = (code) => grundyValues({ game: "take-and-break", code }, 60);

function refusesAll(read, textsByReason) {
  for (const [reason, texts] of Object.entries(textsByReason)) {
    const code = /too-/.test(reason) ? "too-large" : "invalid-input";
    for (const text of texts) refuses(() => read(text), { code, reason }, text);
  }
}

test("one list, however it is separated, wrapped and labelled", () => {
  for (const text of [
    ...["7 12 9", "7,12,9,", "7, 12;9", " 7\t12\r\n\r\n9\r\n", "7\r12\r9", "7 12 9.", "7,12 9"],
    ...["7，12、9", "７　１２ ９", "\ufeff7\u00a012\u20099\u200b", "7，12，9。", "【7；12；9】"],
    ...["[7, 12, 9]", "{7,12,9}", "(7; 12; 9)", "[\n  7,\n  12,\n  9\n]", "[ 7. 12.  9.]"],
    ...['"7","12","9"', '"7 12 9"', "`7 12 9`", "$(7,12,9)$", "$\\{7, 12, 9\\}$", "['7', '12', '9']"],
    ...["heaps = [7n, 12n, 9n]", "piles: 7 12 9", "piles:\n7\n12\n9", "输入：7 12 9", "n = [7, 12, 9]"],
    ...["Input: piles = [7,12,9]", "const a: number[] = [7, 12, 9];", "std::vector<int> a = {7, 12, 9};"],
    ...["int a[3] = {7LL, 12u, +9};", "vec![7, 12, 9]", "np.array([7, 12, 9])", '{"piles": [7, 12, 9]}'],
    ...["Nim(7,12,9)", "S(7, 12, 9)", "c(7,12,9)", "List.of(7, 12, 9)", "石子（7，12，9）"],
    ...[
      "let a = Vec::from([7, 12, 9]);",
      "vec![7; 12; 9]",
      "a{7, 12, 9}",
      "array([7, 12, 9])",
      "7 12 9\r\n\x1a",
    ],
    ...["0b111 0xC 0o11", "07 12.0 9.00"],
  ]) {
    assert.deepEqual(parsePiles(text), [7, 12, 9], text);
  }
  for (const text of ["", " \n", "[]"]) assert.deepEqual(parsePiles(text), []);
  for (const text of [
    "[3; 4]",
    "(3; 4)",
    "Nim(3; 4)",
    "piles = [3; 4]",
    "vec![3, 4]",
    "np.array([3;4])",
    "std::vector{3,4}",
  ])
    assert.deepEqual(parsePiles(text), [3, 4], text);
  for (const text of ["vec![3]", "np.array([3])", "array(3)", "tuple([3])"])
    assert.deepEqual(parsePiles(text), [3], text);
  assert.deepEqual(parsePiles("250,125,500"), [250, 125, 500]);
  assert.deepEqual(parsePiles("[2,125,500]"), [2, 125, 500]);
});

test("large numbers are read exactly, and make all the piles bigints", () => {
  for (const [size, ...texts] of [
    [200_000, "2e5", "2.00E+05", "0.2e6", "2*10^5", "2 × 10⁵", "2·10^5", "200_000", "200'000"],
    [1_000_000_009, "1e9+9", "1e9 + 9", "10^9+9", "10**9+9", "$10^{9}+9$"],
    [2 ** 40, "2^40", "2**40", "1LL<<40", "1 << 40", "2⁴⁰"],
    [Number.MAX_SAFE_INTEGER, "2^53-1"],
    [2n ** 53n + 3n, "9007199254740995", "9.007199254740995e15"],
    [2n ** 63n - 1n, "2^63 − 1", "0x7fff_ffff_ffff_ffff"],
  ]) {
    for (const text of texts) assert.deepEqual(parsePiles(text), [size], text);
  }
  assert.deepEqual(parsePiles("1 1e18"), [1n, 10n ** 18n]);
});

test("piles that are wrong, or could mean two things, are refused", () => {
  refusesAll(parsePiles, {
    negative: ["2 -7", "−1", "1e1-11"],
    "not-whole": ["2.5", "1e-3", "1.2345e3"],
    "not-a-number": [
      ...["two", "5k", "3/4", "2..5", "3+4", "1<<30-1", "1e9 +7", "3_4_5", "1.000.000", "NaN"],
      ...[
        "1. 7\n2. 12",
        "int n = 3 7 12 9",
        "count=3 7 12 9",
        "k\u00a0=\u00a02 7 12",
        "1e9\u00a0+7",
        "0x14e-1",
        `0.${"0".repeat(31)}1e32`,
        "k=2 7 12 9",
        "n = 3\n7 12 9",
        "piles: 3\n7 12 9",
        "a=1 b=2",
      ],
    ],
    "ambiguous-grouping": [
      ...["2,000", "2,000,000", "3,250 4,750", "7,654,321", "[2,000]", "2 000", "2.000", '"250,500"'],
      ...[
        "250\u202f500",
        "2, 000, 000",
        "2， 000",
        "2 0000 0000",
        "２５０\u202f５００",
        "3,0 4,0",
        "3;4,5",
        "3\t4,5",
        "2,05",
      ],
    ],
    "ambiguous-caret": ["5^6", "2 ^ 6", "2\u00a0^\u00a06", "3²"],
    brackets: ["3,4}", "vec![3, 4", "[1, 2", "(1, 2]", "Nim(1, 2", "1 2) 3", "[1, (2]"],
    "several-lists": ["[1, 2], [3]", "[[1, 2], [3]]", "[1, [2, 3]]", "(1 2) [3]"],
    "stray-text": [
      "np.array([3, 4], dtype=int)",
      "√(16, 9)",
      "[3,4,5] # test",
      "[3] * 4",
      "vector<int> a(3, 4)",
      "Nim(3, 4) wins",
      "2 [3, 4]",
    ],
    "ambiguous-call": [
      "np.zeros((3, 4))",
      "seq.int(1, 5)",
      "len([3, 4])",
      "range(1, 5)",
      "list(range(1, 5))",
      "Math.pow(2, 10)",
      "sqrt(16)",
      "a[3]",
      "f()",
    ],
    "ambiguous-repeat": [
      "vec![3; 4]",
      "vec!(3;4)",
      "let a = [3; 4];",
      "let a: Vec<u64> = vec![1 << 3; 4];",
      "Vec::from([3; 4])",
    ],
    "number-too-large": ["9223372036854775808", "2**63", "1e19", "2^88888888888888888888", "9".repeat(500)],
  });
  refuses(() => parsePiles("1, , 3"), { field: "piles[1]", message: /Pile 2 is “”/ });
  refuses(() => parsePiles(";2;3"), { field: "piles[0]" });
  refuses(() => parsePiles("1\u202f500"), { message: /“1 500”/ });
  refuses(() => parsePiles("1, 2, x"), { field: "piles[2]", message: /Pile 3 is “x”/ });
});

test("a refusal quotes the text at fault, with nothing invisible in it", () => {
  refuses(() => parsePiles("[3,4,5] # test"), { field: "piles", message: /“# test” stands outside/ });
  for (const text of [
    "vec![3, 4",
    "np.array([3, 4]) # x",
    "Nim(3,4) + Nim(5,6)",
    "Nim(3, 4) wins",
    "[1, 2], [3]",
    "3,4}",
  ])
    refuses(() => parsePiles(text), { field: "piles" }, text);
  for (const [sign, shown] of [
    ["\x1a", "001A"],
    ["\0", "0000"],
    ["\u3164", "3164"],
    ["\ufe0f", "FE0F"],
    ["\u{e0041}", "E0041"],
  ])
    refuses(() => parsePiles(`3 4${sign} 5`), { message: RegExp(`“4<U\\+${shown}>”`) });
  refuses(() => legalMoves({ game: "nim\u200b" }, []), { message: /“nim<U\+200B>”/ });
});

test("sets: members, ranges and names", () => {
  for (const [members, ...texts] of [
    [[3, 8], "3 8", "S = {8, 3, 3}", "｛3，8｝", "$S=\\{3,8\\}$", "[3, 2^3]", "S(3, 8)"],
    [[3, 4, 5], "3..5", "3-5", "3~5", "3 – 5", "3\u00a0-\u00a05", "3..=5", "3…5", "3～5", "3..4, 4..5"],
    [[1, 2, 9, 10], "1..2, 9-10"],
    [[1, 4, 9, 16, 25, 36], "squares", " Squares "],
    [[1, 2, 3, 5, 8, 13, 21, 34], "fibonacci"],
    [[1, 2, 4, 8, 16, 32], "powers-of-2", "Powers of two"],
    [[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37], "primes"],
  ]) {
    for (const text of texts) assert.deepEqual(membersOf(text), members, text);
  }
  refusesAll(membersOf, {
    "empty-set": ["", "{}"],
    "zero-in-set": ["3, 0", "0..3"],
    "ambiguous-minus": ["2^5-1", "1e2-1e3"],
    "ambiguous-grouping": ["1..2,000"],
    "not-a-number": ["1. 3\n2. 8"],
    "ambiguous-call": ["range(1, 4)", "fibonacci(10)", "primes(2, 100)"],
    "ambiguous-repeat": ["vec![3; 4]"],
    "backward-range": ["7..3"],
    ellipsis: ["3, 6, ..., 30", "1, 2, 4…32", "1, 3, 5...", "3.."],
    "unknown-set": ["cubes", "squares, 2", "立方数", "∞"],
  });
});

test("codes: digits and names", () => {
  for (const [code, ...texts] of [
    ["0.77", ".77", "0,77", "0.770", "０．７７", " KAYLES\n", "\u00a00.77\u00a0"],
    ["0.07", "dawsons-kayles", "Dawson’s Kayles"],
    ["0.137", "dawsons-chess", "Dawson's chess"],
    ["0.6", "officers"],
    ["0.106", "0·106", "·106"],
    ["lasker", "Lasker's Nim"],
    ["grundy", "Grundy's game"],
  ]) {
    for (const text of texts) assert.deepEqual(valuesOf(text), valuesOf(code), text);
  }
  refusesAll(valuesOf, {
    "not-octal": ["0.19"],
    "code-start": ["2.7", "77"],
    "unknown-code": ["", "dawson", "0.333...", "0.7 7"],
  });
});
