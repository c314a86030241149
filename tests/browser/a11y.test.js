import assert from "node:assert/strict";
import { test } from "node:test";
import { AXE, assertAccessible, assertFits, DARK_POST, setAttributes } from "./accessibility.js";
import { GAMES, useWidget } from "./widget.js";

const show = useWidget();

for (const lang of ["en", "zh"]) {
  for (const theme of ["light", "dark"]) {
    // Each language and each theme is seen at both widths.
    const width = (lang === "en") === (theme === "light") ? 320 : 720;
    test(`every game is accessible and fits at ${width}px, in ${lang} and ${theme}, with every panel open`, async () => {
      const head = theme === "dark" ? DARK_POST : "";
      const parts = "controls table verdict values play why odds share move";
      const page = await show(`game="split" show="${parts}"`, {
        lang,
        head,
        viewport: { width, height: 900 },
      });
      await page.addScriptTag({ path: AXE });
      const folded = page.getByRole("button", { expanded: false });
      while (await folded.count()) await folded.first().click();
      for (const game of GAMES) {
        await setAttributes(page, { game });
        await page.getByRole("img", { name: /32: / }).waitFor();
        await assertAccessible(page, game);
        await assertFits(page, game);
      }
      assert.deepEqual(page.problems, []);
    });
  }
}

test("play is accessible and fits a phone, in the middle of a move, and so does an error", async () => {
  const page = await show('opponent="human" show="controls table verdict play"', {
    viewport: { width: 320, height: 900 },
  });
  await page.addScriptTag({ path: AXE });
  for (const game of ["nim-k", "staircase", "split", "take-and-break", "wythoff", "fibonacci-nim"]) {
    await setAttributes(page, { game, ...(/wythoff|fibonacci/.test(game) && { piles: "8 12" }) });
    await page
      .getByRole("button", { name: /^(Pile|Step) \d+:/ })
      .last()
      .click();
    await assertAccessible(page, game);
    await assertFits(page, game);
  }
  await setAttributes(page, { piles: "three" });
  await assertAccessible(page, "an error");
});

test("the theme follows the page's text colour, and the stones survive forced colours", async () => {
  const page = await show();
  const stoneColour = () =>
    page
      .locator(".stone")
      .first()
      .evaluate((stone) => getComputedStyle(stone).backgroundColor);
  const light = await stoneColour();
  await page.addStyleTag({ content: "body { color: oklch(0.9 0.02 250) }" });
  await page.locator(".frame.dark").waitFor();
  assert.notEqual(await stoneColour(), light);
  await page.addStyleTag({ content: ":root { --nim-stone: rgb(1, 2, 3) }" });
  assert.equal(await stoneColour(), "rgb(1, 2, 3)");
  await page.emulateMedia({ forcedColors: "active" });
  assert.equal(await stoneColour(), "rgb(0, 0, 0)");
});
