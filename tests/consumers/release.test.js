import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { unzipSync } from "fflate";
import { launchChromium } from "../../tools/chromium.js";
import { writeRelease } from "../../tools/release-files.js";
import { fromRoot } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { createProject, runIn, scratch, WORKED_EXAMPLE } from "./project.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const stem = `nimsum-${JSON.parse(read(fromRoot("package.json"))).version}`;
const NOTICES = ["LICENSE", "THIRD-PARTY-NOTICES.txt"];
const FILES = [...NOTICES, "nim-game.js", `${stem}-site.zip`, `${stem}-web.zip`, `${stem}.tgz`];

const release = join(scratch, "release");
const host = join(scratch, "host");
let browser;
let server;

// Each download has a sub-path to itself, so that none can lean on another's files.
function unpack(part) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(release, `${stem}-${part}.zip`))))) {
    const file = join(host, `from-${part}`, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

before(async () => {
  mkdirSync(release);
  writeFileSync(join(release, "nimsum-0.0.0.tgz"), "left by an earlier release");
  writeRelease(release);
  unpack("web");
  unpack("site");
  mkdirSync(join(host, "from-script"));
  copyFileSync(join(release, "nim-game.js"), join(host, "from-script/nim-game.js"));
  [browser, server] = await Promise.all([launchChromium(), serve(host)]);
});
after(async () => {
  server?.close();
  await browser?.close();
});

/** Opens a page on a lost position of Nim, then uses what the split build fetches only when it is wanted. */
async function assertWidgetWorks(path) {
  const page = await browser.newPage({ locale: "en" });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("response", (response) => response.status() >= 400 && problems.push(response.url()));
  await page.goto(server.url + path);
  const widget = page.locator("nim-game").first();
  await widget.locator("[part~=verdict][data-outcome=lose]").waitFor();
  await widget.locator("[name=game]").selectOption("subtraction");
  await widget.locator("[name=set]").fill("1 3 4");
  await widget.locator("[name=piles]").fill("4 1");
  await widget.locator("[part~=verdict][data-outcome=win]", { hasText: "2 ⊕ 1 = 3" }).waitFor();
  await widget.getByRole("button", { name: "Share and embed" }).click();
  await widget.getByRole("combobox", { name: "Share as" }).waitFor();
  await widget.evaluate((game) => game.setAttribute("lang", "zh"));
  await widget.locator("[part~=verdict]", { hasText: "先手必胜" }).waitFor();
  assert.deepEqual(problems, []);
  await page.close();
}

function post(name, script) {
  const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${script}`;
  writeFileSync(join(host, name), `${head}<nim-game piles="1 2 3"></nim-game>`);
  return `/${name}`;
}

function assertNotices(folder) {
  assert.equal(read(folder, "LICENSE"), read(fromRoot("LICENSE")));
  const notices = read(folder, "THIRD-PARTY-NOTICES.txt");
  for (const name of ["lit", "lit-html", "lit-element", "@lit/reactive-element"])
    assert.ok(notices.includes(read(fromRoot("node_modules", name, "LICENSE")).trim()), name);
}

test("a release holds its own files only, each with a checksum in sha256sum's format", () => {
  assert.deepEqual(readdirSync(release).sort(), [...FILES, "SHA256SUMS"].sort());
  const sumOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(release, name)))
      .digest("hex");
  assert.equal(read(release, "SHA256SUMS"), FILES.map((name) => `${sumOf(name)}  ${name}\n`).join(""));
});

test("the script works", () =>
  assertWidgetWorks(post("script.html", '<script src="from-script/nim-game.js" defer></script>')));

test("the split build works under a sub-path", () =>
  assertWidgetWorks(post("split.html", '<script type="module" src="from-web/web/nim-game.js"></script>')));

test("the site works under a sub-path", async () => {
  await assertWidgetWorks("/from-site/site/?piles=1+2+3");
  await assertWidgetWorks("/from-site/site/embed.html?piles=1+2+3");
});

test("the tarball installs and solves, and carries the licences", () => {
  const project = createProject("node", { source: join(release, `${stem}.tgz`) });
  assert.equal(runIn(project, "node", ["esm.js"]), WORKED_EXAMPLE);
  assertNotices(join(project, "node_modules/nimsum"));
});

test("the licences are beside the script and in each zip", () => {
  for (const folder of [release, join(host, "from-web/web"), join(host, "from-site/site")])
    assertNotices(folder);
});

test("the same build gives the same files at another time and in another time zone", () => {
  const again = join(scratch, "again");
  utimesSync(fromRoot("dist/web/nim-game.js"), new Date(), new Date());
  const code = 'import("./tools/release-files.js").then(({ writeRelease }) => writeRelease(process.argv[1]))';
  runIn(fromRoot("."), "node", ["-e", code, again], { TZ: "Pacific/Chatham" });
  assert.equal(read(again, "SHA256SUMS"), read(release, "SHA256SUMS"));
});
