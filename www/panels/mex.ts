import type { Mex } from "../../js/generated/exports.js";

const MOST_WRITTEN = 4;
const MOST_VALUES = 16;

/** "G(7) = mex{G(5), G(2)} = mex{2, 1} = 0" */
export function mexFormula(
  name: string,
  size: bigint,
  { options, optionCount, reached, value }: Mex,
): string {
  const set = (items: unknown[], cut: boolean) => `mex{${[...items, ...(cut ? ["…"] : [])].join(", ")}}`;
  const moves = options
    .slice(0, MOST_WRITTEN)
    .map(({ to }) => to.map((part) => `${name}(${part})`).join("⊕"));
  const cut = optionCount > moves.length;
  const values = cut ? reached.slice(0, MOST_VALUES) : options.map((option) => option.value);
  const steps = [set(moves, cut), set(values, cut && reached.length > MOST_VALUES)];
  return [`${name}(${size})`, ...(moves.length ? steps : ["mex{}"]), value].join(" = ");
}
