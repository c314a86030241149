import type { NimError } from "../../js/api/errors.js";
import type { ErrorMessages, ErrorParams } from "../../js/api/reasons.js";

const NAMES: Record<string, string> = {
  piles: "各堆石子",
  set: "集合",
  code: "八进制编码",
  game: "游戏",
  rules: "规则",
  moves: "moves() 留下的一堆",
  move: "剩下的石子数",
  size: "石子数",
};

function subject({ name, item }: ErrorParams): string {
  if (name === "piles" && item) return `第 ${item} 堆`;
  if (name === "set" && item) return `集合的第 ${item} 项`;
  if (name === "line") return `对局第 ${item} 步的石子数`;
  return NAMES[name] ?? `${name} `;
}

const quoted = (params: ErrorParams): string => `${subject(params)}是“${params.value}”`;

const accepted = ({ name }: ErrorParams): string =>
  `请输入${name === "k" || name === "set" ? "正" : "非负"}整数。`;

const withinReach = ({ reach }: ErrorParams): string =>
  reach ? `把超过 ${reach} 颗的堆减到 ${reach} 颗，即可立刻求解。` : "请减少堆数或石子数。";

const errors: ErrorMessages = {
  negative: (p) => `${quoted(p)}，不能为负数。${accepted(p)}`,
  "not-whole": (p) => `${quoted(p)}，不是整数。${accepted(p)}`,
  "not-a-number": (p) => `${quoted(p)}，不是数字。${accepted(p)}`,
  "ambiguous-grouping": (p) =>
    `“${p.value}”有歧义：其中的逗号、点或空格可能是千位分隔符、小数点，也可能用来分隔各数。请去掉数字内部的这些符号，并用空格分隔各数。`,
  "ambiguous-caret": (p) => `${quoted(p)}，其中的 ^ 可能表示异或。只识别 2 和 10 的幂，如 2^5。`,
  "ambiguous-minus": (p) => `${quoted(p)}，其中的 - 可能表示区间或减号。请直接写出数值，或用“..”表示区间。`,
  brackets: (p) => `“${p.value}”的括号不匹配或有嵌套。请用一对括号，或不用括号。`,
  "too-small": (p) => `${quoted(p)}，不能小于 ${p.limit}。`,
  "empty-set": () => "集合为空。请至少给出一个可取数量，如 2, 5。",
  "zero-in-set": () => "集合不能含 0：每次至少取走一颗石子。",
  "backward-range": (p) => `区间“${p.value}”写反了，较小的一端应在前。`,
  ellipsis: (p) => `无法推断“${p.value}”省略的内容。请逐个列出，或写成区间，如 2..10。`,
  "unknown-set": (p) => `无法识别集合“${p.value}”。请输入数字、区间，或“平方数”“质数”“斐波那契数”“2 的幂”。`,
  "unknown-code": (p) =>
    `无法识别编码“${p.value}”。请输入形如 0.77 的编码，或“Kayles 游戏”“Dawson Kayles 游戏”“Dawson 棋”“军官游戏”“Lasker 游戏”“Grundy 游戏”。`,
  "not-octal": (p) => `${p.value} 不是八进制数字，每一位只能是 0 到 7。`,
  "code-start": (p) => `小数点前只能是 0 或 4（如 0.77），不能是“${p.value}”。`,
  "not-shrinking": (p) => `${p.limit} 颗的一堆操作后留下了 ${p.value} 颗。留下的每一堆都必须更小。`,
  "no-choices": (p) => `第 ${p.item} 堆没有可选的数量。`,
  "input-ended": () => "输入不完整。",
  "input-word": (p) => `应为非负整数，却读到“${p.value}”。`,
  "input-left-over": (p) => `输入末尾多出了“${p.value}”。`,
  "wrong-type": (p) => `${subject(p)}的类型不对：${p.value}。`,
  "wrong-result": (p) => `${p.name}() 的返回值不对：${p.value}。`,
  "unknown-choice": (p) => `${quoted(p)}，只能是以下之一：${p.expected}。`,
  "unknown-option": (p) => `这里没有“${p.value}”这个选项。可用选项：${p.expected}。`,
  "always-misere": () => "反 Nim 总是最后一步判负。正常规则请选 Nim。",
  unreadable: (p) => `${subject(p)}无法读取，请传入普通数据。`,
  "illegal-move": () => "这一步不符合规则。",
  "illegal-step": (p) => `对局的第 ${p.item} 步（走到“${p.value}”）不符合规则。`,
  "not-winning": (p) => `没有哪种必胜走法能走到“${p.value}”。`,
  "line-too-long": (p) => `对局过长，最多 ${p.limit} 步。`,
  "number-too-large": (p) => `${quoted(p)}，超过了上限 ${p.limit}。`,
  "unsafe-number": (p) => `${quoted(p)}，超过 2^53 − 1 的 number 不精确。请使用 bigint。`,
  "too-many-piles": (p) => `堆数太多，最多 ${p.limit} 堆。`,
  "too-many-stones": (p) => `台阶上的石子太多，总数最多 ${p.limit} 颗。`,
  "text-too-long": (p) => `文本过长，最多 ${p.limit} 个字符。`,
  "set-too-large": (p) => `集合最多含 ${p.limit} 个数，单个区间不受此限。`,
  "member-too-large": (p) => `集合中的 ${p.value} 超过了上限 ${p.limit}，单个区间不受此限。`,
  "code-too-long": (p) => `编码过长，小数点后最多 ${p.limit} 位。`,
  budget: () => "计算量太大，请减少石子数。",
  "table-limit": (p) => `${p.value} 颗超出了 SG 函数表的范围，而该规则的周期尚未证明。${withinReach(p)}`,
  "search-limit": (p) => `精确求解需要搜索的局面太多。${withinReach(p)}`,
  "too-many-moves": (p) => `走法太多，最多列出 ${p.limit} 种。`,
  memory: () => "所需内存超过 512 MB，请缩小输入。",
  "no-values": () => "Nim-k、台阶 Nim 和最后一步判负的规则没有单堆的 SG 值。",
  "no-wasm": () => "需要支持 WebAssembly SIMD 的浏览器：Chrome 109、Firefox 113、Safari 16.4 或更新版本。",
  "wasm-blocked": () =>
    "页面的内容安全策略（CSP）禁止运行求解器。请在 script-src 中加入 'wasm-unsafe-eval'。",
  "not-ready": () => "求解器尚未就绪，请先调用 await nimsum.init()。",
  crashed: () => "求解器意外中止，没有得出结果。下次计算时会自动重启。",
};

export function errorInChinese(error: NimError): string {
  return errors[error.reason](error.params);
}
