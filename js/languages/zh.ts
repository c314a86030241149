// The package in Chinese: the games, the figures and, for the widget, the errors.
import type { ErrorMessages, ErrorParams, Reason } from "../api/reasons.js";
import type { Game, Whole } from "../api/types.js";
import type { valueTable as english, FigureWords } from "./en.js";
import { clausesOf, type GameWords, list, membersOf } from "./shared.js";

const or = (items: readonly unknown[]) => list(items, " 或 ", "、");

export const intoParts = (parts: readonly Whole[]) =>
  parts.length > 1
    ? `${parts.length === 2 ? "两" : ` ${parts.length} `}堆（${list(parts, " 和 ", "、")}）`
    : ` ${parts[0]}`;

const SETS: Record<string, string> = {
  squares: "完全平方数（1、4、9…）",
  primes: "质数（2、3、5…）",
  fibonacci: "斐波那契数（1、2、3、5…）",
  "powers-of-2": " 2 的幂（1、2、4…）",
};
const CODES: Record<string, string> = {
  kayles: "每次从一堆中取走相邻的 1 或 2 颗石子，可以因此断成两堆",
  lasker: "每次从一堆中取走任意多颗石子，或把它分成两堆",
  grundy: "每次把一堆分成数量不等的两堆",
};

const nim: GameWords = { title: "Nim", rule: () => "每次从一堆中取走任意多颗石子" };

const games: Record<Game, GameWords> = {
  nim,
  "anti-nim": { ...nim, title: "反 Nim" },
  "nim-k": { title: "Nim-k", rule: ({ k }) => `每次从至多 ${k} 堆中各取走任意多颗石子` },
  staircase: { title: "台阶 Nim", rule: () => "每次把一级台阶上的任意多颗石子移到下一级，落地后不能再动" },
  subtraction: {
    title: "集合 Nim",
    rule(about) {
      const named = SETS[about.name ?? ""];
      return named
        ? `每次从一堆中取石子，数量须为${named}`
        : `每次从一堆中取走 ${or(membersOf(about))} 颗石子`;
    },
  },
  split: { title: "拆分 Nim", rule: () => "每次把一堆换成两堆，每堆都比原来少（可以为 0）" },
  "take-and-break": {
    title: "八进制游戏",
    rule(about) {
      const clauses = clausesOf(about, [
        (takes) => `取 ${or(takes)} 颗恰好取完`,
        (takes) => `取 ${or(takes)} 颗后仍有剩余`,
        (takes) => `取 ${or(takes)} 颗后分成两堆`,
      ]);
      return CODES[about.name ?? ""] ?? `每次选一堆，${clauses.join("；或") || "但此编码不允许任何操作"}`;
    },
  },
  bash: {
    title: "巴什博弈",
    rule: ({ k }) => `每次从一堆中取走 ${k === 1n ? 1 : `1 到 ${k}`} 颗石子`,
    worth({ k, misere }, { rows: [row], pileCount }) {
      const modulus = (k ?? 0n) + 1n;
      if (!row || pileCount > 1) return `每堆的 SG 值就是石子数模 ${modulus} 的余数。`;
      return `${row.size} mod ${modulus} = ${row.value}；只有一堆时，当且仅当余数为 ${misere ? 1 : 0} 时必败。`;
    },
    why: ({ k }) => `一步能到达其他每一个余数；对手取 t 颗，就取 ${(k ?? 0n) + 1n} − t 颗，余数便恢复原样。`,
  },
  wythoff: {
    title: "威佐夫博弈",
    rule: () => "每次从一堆中取走任意多颗石子，或从两堆中取走同样多颗",
    position: "恰好两堆石子",
  },
  "fibonacci-nim": {
    title: "斐波那契博弈",
    rule: ({ k }) => `第一步不能取完，之后每次取的数量不能超过上一步${k === 1n ? "" : `的 ${k} 倍`}`,
    position: "一个数（石子数）或两个数（石子数和可取上限）",
    pilesLabel: "石子数（及可取上限）",
  },
  custom: {
    title: "自定义游戏",
    rule: ({ moves }) => (moves ? "每次任选一堆（设有 n 颗），按规则操作一次" : "走法由本页面定义"),
  },
};

export const figures: FigureWords = {
  games,
  names: {
    squares: "平方数",
    primes: "质数",
    fibonacci: "斐波那契数",
    "powers-of-2": "2 的幂",
    kayles: "Kayles 游戏",
    "dawsons-kayles": "Dawson Kayles 游戏",
    "dawsons-chess": "Dawson 棋",
    officers: "军官游戏",
    lasker: "Lasker 游戏",
    grundy: "Grundy 游戏",
  },
  coded: (name, code) => `${name}（${code}）`,
  comma: "，",
  space: "",
  misere: "最后一步判负",
  pile: "堆",
  step: "台阶",
  ground: "地面",
  stones: "石子",
  value: "SG 值",
  ones: "1 的个数",
  win: "先手必胜。",
  lose: "先手必败。",
  balanced: "最后一行全为 0。",
  unbalanced: "最后一行不全为 0。",
  endgame: "计入的值都不超过 1，此时当且仅当最后一行为 1 时必败。",
  search: "各列不一定能决定此游戏的胜负，结论是根据走法严格推出的。",
  oddSteps: "只计奇数级台阶。",
  noMove: "已经无法行动。",
  bitHeads: "表头为二进制位的序号。",
  placeHeads: "表头为各列的序号：0、1、2、3 依次代表 1、2、3、5，依此类推。",
  partnerOf: (size) => `${size} 的配对数`,
  pairing({ smaller, larger, partner, zeros }, isException) {
    const found = partner === larger ? `${partner}，正是另一堆` : `${partner}，而另一堆是 ${larger}`;
    if (isException) return `最后一步判负时，${smaller} 的配对数是 ${found}。`;
    if (smaller === 0n) return `0 的配对数是 ${found}。`;
    return `${smaller} 这一行末尾有 ${zeros} 个 0，是${zeros % 2 ? "奇数，右" : "偶数，左"}移一列得到配对数 ${found}。`;
  },
  mayTake: (most) => `至多取 ${most}`,
  lessOne: "减一",
  reachable: "标 + 的列可以取走。",
  skipped: "未用到的列已省略。",
  smallestTerm({ term, mayTake }, { size, value } = { size: 0n, value: 0n }) {
    if (term === 0n) return "只剩最后一颗，不得不取。";
    const written = value < size ? `除去最后一颗还有 ${value} 颗，` : `${value} `;
    return `${written}分解后最小的一项是 ${term}，${term > mayTake ? "超过了" : "不超过"}可取上限 ${mayTake}。`;
  },
  more: (count) => `另有 ${count} 堆未列出，合计按整个局面计算。`,
  move: (changes) => `必胜走法：${changes}。`,
  otherMove: (changes) => `图中的走法不是必胜走法：${changes}。`,
  shownMove: (changes) => `图中的走法：${changes}。`,
  allowance: (most) => `这一步至多取 ${most} 颗。`,
  unlisted: (count) => `另有 ${count} 堆未列出。`,
  graph: {
    legend: "实心的是必败态，空心的是必胜态，绿色粗箭头是必胜走法。",
    move: "虚线箭头是图中这一步。",
    values: (misere) => `每个局面右侧的数是它${misere ? "在正常规则下" : ""}的 SG 值。`,
    unordered: "各堆只是顺序不同的，算作同一个局面。",
    allowance: "局面中的两个数是石子数和可取上限。",
  },
  change: (pile, from, to) => `第 ${pile} 堆由 ${from} 变为${intoParts(to)}`,
  push: (step, count) => `从第 ${step} 级台阶下移 ${count} 颗`,
};

export const valueTable: typeof english = {
  heads: ["石子数", "SG 值", "先手"],
  win: "必胜",
  lose: "必败",
  misere: "SG 值及其周期按正常规则计算，胜负按最后一步判负计算。",
  proved: ({ preperiod, period }) =>
    `已证明：${preperiod ? `从 n = ${preperiod} 起，` : ""}周期为 ${period}。`,
  unproved: ({ preperiod, period }, last) =>
    `未经证明：从 ${preperiod} 到 ${last}，SG 值以 ${period} 为周期重复，更大的堆未必如此。`,
  noPeriod: "未能证明存在周期。",
  bar: "表格上方的横线标出第一个周期。",
};

const NAMES: Record<string, string> = {
  piles: "各堆石子",
  set: "集合",
  code: "八进制编码",
  upto: "表的上限（upto）",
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

const anyNumber = ({ limit }: ErrorParams): string =>
  limit ? `目前，每堆不超过 ${limit} 颗时，无论多少堆都能求解。` : "";

const EXPECTED: Record<string, string> = {
  "a value": "数字、变量或“(”",
  "a number": "不以 0 开头的整数（乘法请写成 2*n）",
  "no decimals": "整数（一半请写成 n/2）",
  "no assignment": "剩下的石子数（如 n-1）",
  "a list": "“..”（列举请加方括号，如 [1, 3, 4]）",
  "a condition": "“if”（后接条件）或“;”（后接另一种走法）",
  "a name": "新的变量名（如 t）",
  "a range": "闭区间（如 1..n）",
  "no brackets": "右括号（“for”写在括号外，如 n-t for t in 1..3）",
  "a clause": "“;”和另一条带“if”的走法",
  "the rest": "运算符、“for”、“if”或“;”",
};

const whenRun = ({ clause, limit, value }: ErrorParams) =>
  `${clause ? `n = ${limit} 时，${clause === value ? "" : `“${clause}”中的`}` : ""}“${value}”`;

const errors: ErrorMessages = {
  negative: (p) => `${quoted(p)}，不能为负数。${accepted(p)}`,
  "not-whole": (p) => `${quoted(p)}，不是整数。${accepted(p)}`,
  "not-a-number": (p) => `${quoted(p)}，不是数字。${accepted(p)}`,
  "ambiguous-grouping": (p) =>
    `“${p.value}”有歧义：其中的逗号、点或空格可能是千位分隔符、小数点，也可能用来分隔各数。请去掉数字内部的这些符号，并用空格分隔各数。`,
  "ambiguous-caret": (p) => `${quoted(p)}，其中的 ^ 可能表示异或。只识别 2 和 10 的幂，如 2^5。`,
  "ambiguous-minus": (p) => `${quoted(p)}，其中的 - 可能表示区间或减号。请直接写出数值，或用“..”表示区间。`,
  "ambiguous-call": (p) => `“${p.value}”可能是一个算式，而不是列表。请直接写出各个数。`,
  "ambiguous-repeat": (p) =>
    `“${p.value}”在 Rust 中表示重复第一个数，在别处则是两个数。请逐个写出，用逗号分隔。`,
  brackets: (p) => `“${p.value}”的括号不匹配。请用一对括号，或不用括号。`,
  "several-lists": (p) => `“${p.value}”有嵌套的括号或多个列表。请用一对括号，或不用括号。`,
  "stray-text": (p) => `括号外多出了“${p.value}”。请只保留列表。`,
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
  "not-shrinking": (p) =>
    `n = ${p.limit} 时，${p.clause ? `走法“${p.clause}”` : "有一种走法"}会留下 ${p.value} 颗石子。留下的每一堆都必须比原来少。`,
  "rule-syntax": (p) =>
    p.value || p.offset
      ? `${p.value ? "" : "规则不完整，"}此处应为${EXPECTED[p.expected] ?? `“${p.expected}”`}${p.value && `，而不是“${p.value}”`}。`
      : "规则为空。请列出一堆 n 颗石子一步之后可以变成什么，如 n-1; n/2。",
  "unknown-name": (p) => `“${p.value}”未定义。石子数是 n，其他变量要先用“for”定义。`,
  "unknown-function": (p) =>
    `这里不能使用函数“${p.value}”。可用的有 min、max、abs、gcd、isqrt、isprime；“in”后面还可以用 divisors 和 digits。`,
  "argument-count": (p) => `“${p.value}”中的函数需要${p.limit === "1" ? "恰好一个" : "至少两个"}参数。`,
  "ambiguous-comma": () => "逗号有歧义。不同的走法请用“;”分隔；同一步留下的几堆请放在圆括号里。",
  "ambiguous-or": (p) =>
    `“${p.value}”只会算出一个数，不能连接两种走法。不同的走法请用“;”分隔，如 n-1; n/2；若确实是一个数，请加上括号。`,
  "ambiguous-power": (p) =>
    `“${p.value}”中的 ^ 可能是乘方，也可能是异或。乘方请写 **，异或请在 ^ 两侧加空格。`,
  overflow: (p) => `${whenRun(p)}超出了 64 位整数的范围。`,
  "division-by-zero": (p) => `${whenRun(p)}的除数为 0。`,
  undefined: (p) => `${whenRun(p)}无意义：其中有数太小（如指数为负）。请用“if”排除这种情况。`,
  "rule-too-long": (p) => `规则过长，最多 ${p.limit} 个字符。`,
  "rule-too-deep": (p) => `规则嵌套过深，最多 ${p.limit} 层。`,
  "rule-too-costly": (p) =>
    `${whenRun(p)}的走法或计算步数太多。请缩短循环${p.limit === "1" ? "" : "，或减少石子数"}。`,
  cycle: (p) => `从状态 ${p.value} 出发可以回到它自己，游戏未必结束。`,
  "needs-key": (p) => `状态中的 ${p.value} 无法比较，请提供 key()。`,
  "changed-state": () => "状态被原地修改了，请每次给出副本（内层数组也要复制）。",
  "too-many-states": () => "状态太多或太大，请检查游戏是否会结束。",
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
  "no-such-move": (p) => `没有哪一步能走到“${p.value}”。`,
  "not-winning": (p) => `没有哪种必胜走法能走到“${p.value}”。`,
  "line-too-long": (p) => `对局过长，最多 ${p.limit} 步。`,
  "graph-too-large": (p) => `博弈图的局面超过 40 个，画出来也看不清。可以试试 ${p.expected}。`,
  "svg-only": (p) => `博弈图只能导出为 SVG，不能是 ${p.value}。`,
  "number-too-large": (p) => `${quoted(p)}，超过了上限 ${p.limit}。`,
  "unsafe-number": (p) => `${quoted(p)}，超过 2^53 − 1 的 number 不精确。请使用 bigint。`,
  "pile-count": ({ value, game = "nim" }) =>
    `${games[game].title}需要${games[game].position}，却给出了 ${value} 个数。`,
  "too-many-piles": (p) => `堆数太多，最多 ${p.limit} 堆。`,
  "too-many-stones": (p) => `台阶上的石子太多，总数最多 ${p.limit} 颗。`,
  "text-too-long": (p) => `文本过长，最多 ${p.limit} 个字符。`,
  "set-too-large": (p) =>
    `集合中可取的数最多 ${p.limit} 个，单个区间不受此限。${p.reach ? withinReach(p) : ""}`,
  "member-too-large": (p) =>
    `有一堆大到可以取走 ${p.value} 颗，但只有单个区间才能超过 ${p.limit}。${withinReach(p)}`,
  "code-too-long": (p) => `编码过长，小数点后最多 ${p.limit} 位。`,
  budget: (p) => `计算量太大，请减少石子数。${anyNumber(p)}`,
  "table-limit": (p) => `${p.value} 颗超出了 SG 函数表的范围，而该规则的周期尚未证明。${withinReach(p)}`,
  "search-limit": (p) => `精确求解需要搜索的局面太多。${anyNumber(p)}${withinReach(p)}`,
  "too-many-moves": (p) => `走法太多，最多列出 ${p.limit} 种。`,
  memory: () => "所需内存超过 512 MB，请缩小输入。",
  "no-values": () => "这些规则没有单堆的 SG 值：它要求正常规则，且各堆互不影响。",
  "no-wasm": () => "需要支持 WebAssembly SIMD 的浏览器：Chrome 109、Firefox 113、Safari 16.4 或更新版本。",
  "cannot-start": (p) => `求解器无法在此运行：${p.value}。`,
  "wasm-blocked": () =>
    "页面的内容安全策略（CSP）禁止运行求解器。请在 script-src 中加入 'wasm-unsafe-eval'。",
  "not-ready": () => "求解器尚未就绪，请先调用 await nimsum.init()。",
  crashed: () => "求解器意外中止，没有得出结果。下次计算时会自动重启。",
};

export function errorInWords(reason: Reason, params: ErrorParams): string {
  return (params.column ? `第 ${params.line} 行第 ${params.column} 列：` : "") + errors[reason](params);
}
