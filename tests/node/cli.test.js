import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formats, render } from "nimsum";
import { fromRoot } from "../../tools/run.js";
import { nimsum, program, version } from "./support/command.js";

test("solve prints what render gives", () => {
  for (const [format, lang] of [
    ["text", "en"],
    ["markdown", "zh"],
    ["latex", "en"],
    ["svg", "zh"],
  ]) {
    assert.deepEqual(nimsum(`solve --game nim-k --k=2 3 5 10 15 --format ${format} --lang ${lang}`), {
      status: 0,
      stdout: render({ game: "nim-k", k: 2 }, [3, 5, 10, 15], { format, lang }),
      stderr: "",
    });
  }
});

test("piles come from arguments, --piles or standard input", () => {
  const expected = nimsum("solve --misere 1 1 4").stdout;
  assert.match(expected, /4 → 1/);
  assert.equal(nimsum("solve --misere --piles [1,1,4]").stdout, expected);
  assert.equal(nimsum("solve --misere", "1\r\n1 4").stdout, expected);
});

test("JSON keeps huge piles exact, as strings", () => {
  assert.deepEqual(JSON.parse(nimsum("solve --format json 3 4 5").stdout).move, [{ pile: 0, to: [1] }]);
  assert.equal(JSON.parse(nimsum("solve --format json 2^63-1").stdout).grundy, "9223372036854775807");
  const beyondNumbers = nimsum("solve --game split --format json 9007199254740991");
  assert.equal(JSON.parse(beyondNumbers.stdout).grundy, "18014398509481981");
});

test("judge prints exactly the judge's output", () => {
  assert.deepEqual(nimsum("judge acwing-893", "\ufeff2\r\n2 5\r\n3\r\n2 4 7"), {
    status: 0,
    stdout: "Yes\n",
    stderr: "",
  });
});

test("a refusal names its cause on stderr, and prints nothing else", () => {
  const cases = [
    ["", 2, /command is missing/],
    ["slove", 2, /"slove"/],
    ["solve --mesere 1", 2, /Unknown flag --mesere/],
    ["solve --k 2 1", 2, /--k is for --game nim-k/],
    ["solve --game split --ground 1", 2, /--ground is for --game staircase/],
    ["solve --game nim-k 1", 2, /needs --k/],
    ["solve --game nim-k --k", 2, /--k needs a value/],
    ["solve --game nim-k --k 2 --k 3 1", 2, /twice/],
    ["solve --game anti-nim --misere=false 1", 2, /always misère/],
    ["solve --piles 1 2", 2, /left over/],
    ["solve --budget lots 1", 2, /"lots"/],
    ["solve --misere=nope 1", 1, /nope.*yes.*no/],
    ["solve --game chess 1", 1, /chess/],
    ["solve 3 4 -5", 1, /-5/],
    ["judge poj-0", 2, /"poj-0".*acwing-891/],
    ["judge nim no-such-file", 1, /no-such-file/],
    ["judge acwing-891", 1, /line 2/i, "2\n1 x"],
  ];
  for (const [line, status, message, input] of cases) {
    const result = nimsum(line, input);
    assert.deepEqual([result.status, result.stdout], [status, ""], line);
    assert.match(result.stderr, message);
    assert.doesNotMatch(result.stderr, /\n\s+at /, "no stack trace");
  }
});

test("--help lists every format, and --version is the package's", () => {
  const words = nimsum("judge --help").stdout.split(/\s+/);
  assert.deepEqual(
    formats.filter((format) => !words.includes(format)),
    [],
  );
  assert.equal(nimsum("--version").stdout, `${version}\n`);
});

test("a closed pipe is no error", async () => {
  const child = spawn(process.execPath, [program, "solve"]);
  child.stdout.destroy();
  await once(child.stdout, "close");
  child.stdin.end("3 4 5");
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  assert.deepEqual([status, stderr], [0, []]);
});

test("the examples in docs/cli.md print what they show", () => {
  const page = readFileSync(fromRoot("docs/cli.md"), "utf8");
  const examples = [...page.matchAll(/```console\n\$ (?:printf '(.*?)' \| )?nimsum ([^\n]*)\n(.*?)```/gs)];
  assert.equal(examples.length, page.split("```console").length - 1);
  for (const [, input = "", line, output] of examples) {
    assert.equal(nimsum(line, input.replaceAll("\\n", "\n")).stdout, output);
  }
});

test("a budget is named as a flag", () => {
  assert.match(nimsum("solve --game take-and-break --code 0.6 --budget 0.0001 90000").stderr, /--budget/);
});

test("input is read as Windows saves it, by solve and by judge", () => {
  const little = (text) => Buffer.from(`\ufeff${text}\r\n`, "utf16le");
  for (const [line, text] of [
    ["solve", "3，4 5"],
    ["judge nim", "3\r\n3 4 5"],
  ])
    for (const input of [little(text), little(text).swap16(), `${text}\r\n\x1a`, little(`${text}\x1a`)])
      assert.deepEqual(nimsum(line, input), { ...nimsum(line, text), status: 0, stderr: "" });
});
