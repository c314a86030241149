/** Opens the first widget's Share panel on one of its forms. */
export async function chooseShare(scope, kind) {
  const widget = scope.locator("nim-game").first();
  await widget.locator(".folds").waitFor();
  const choice = widget.getByRole("combobox", { name: /^(Share as|分享形式)$/ });
  if (!(await choice.isVisible())) await widget.getByRole("button", { name: /Share|分享/ }).click();
  await choice.selectOption(kind);
  return widget;
}

export async function sharedText(scope, kind) {
  const widget = await chooseShare(scope, kind);
  const text = widget.getByRole("textbox", { name: /^(Text to copy|要复制的文本)$/ });
  // The room that a snippet needs is measured when the reader comes to copy it.
  await text.blur();
  await text.focus();
  return text.inputValue();
}

/** The first widget's position in its plainest spelling: "game=nim&piles=1+2+3". */
export async function positionOf(scope) {
  const widget = scope.locator("nim-game").first();
  await widget.locator(".stage").waitFor();
  return widget.evaluate(({ rules, piles }) => nimsum.toQuery(rules, piles).slice(1));
}

/** The name and the bytes of the file that one of Share's forms saves. */
export async function savedFile(page, kind) {
  const widget = await chooseShare(page, kind);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    widget.getByRole("button", { name: /^(Download|下载)$/ }).click(),
  ]);
  return [file.suggestedFilename(), Buffer.concat(await (await file.createReadStream()).toArray())];
}
