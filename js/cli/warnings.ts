// Input that is valid, and so is answered, but is more likely a slip.

function warn(message: string): void {
  process.stderr.write(`nimsum: ${message}\n`);
}

/** "--set 2 5 10" is valid, but its writer more likely meant the set {2, 5}. */
export function warnOfUnquotedSet(args: string[]): void {
  const [flag, member = "", next = ""] = args.slice(args.indexOf("--set"));
  if (flag === "--set" && /^\d+,?$/.test(member) && /^\d/.test(next))
    warn(`the set is only {${Number.parseInt(member, 10)}}. Write several members as --set 2,5.`);
}

/** A row from a spreadsheet has a gap if a cell before its last number is empty. Tabs before a lone number indent it. */
function hasEmptyCell(line: string): boolean {
  const cells = line.trimEnd().split("\t");
  const filled = cells.filter((cell) => cell.trim()).length;
  return filled > 1 && filled < cells.length;
}

export function warnOfEmptyInput(text: string): void {
  if (!/[^\s\p{Cc}]/u.test(text)) warn("the input is empty, so there are no piles.");
}

export function warnOfPiles(text: string): void {
  warnOfEmptyInput(text);
  if (text.includes("\t") && text.split(/[\r\n]/).some(hasEmptyCell))
    warn("an empty cell between tabs was skipped, so later piles moved up. Write 0 for an empty pile.");
}
