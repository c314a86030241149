// The rest of the widget in Chinese: play, proofs, panels and sharing.
import { solverErrors } from "../../js/languages/zh-solver-errors.js";
import type { words as english } from "./en-depth.js";
import { counted, players } from "./zh.js";
import { lessons } from "./zh-lessons.js";

const times = (k: bigint) => (k === 1n ? "" : `的 ${k} 倍`);

export const words: typeof english = {
  ...lessons,
  solverErrors,
  ownRule: "自己写的",
  namingDropped: (name) => `规则已修改，原来的名称和说明（“${name}”）暂不使用。`,
  keepNaming: "继续沿用",
  startFrom: "示例",
  starters: {
    halve: { title: "取一颗或减半", rule: "每次从一堆中取走 1 颗，或把它减半（向下取整）。" },
    half: { title: "至多取一半", rule: "每次从一堆中至少取 1 颗，至多取一半。" },
    divisor: { title: "变为真因数", rule: "每次把一堆的石子数变成它的一个真因数。" },
    digit: { title: "减去某一位数字", rule: "每次把一堆的石子数减去它的某一位非零数字。" },
    unequal: { title: "分成不等的两堆", rule: "每次把一堆分成数量不等的两堆。" },
  },
  bySearch: (defiesNimRule) =>
    `结论是根据走法严格推出的：${defiesNimRule ? "若对表中各列套用反 Nim 的判定法，这里会得出相反的结论" : "最后一步判负时，表中各列不一定能决定胜负"}。`,
  stopPlaying: "结束对弈",
  hint: "提示",
  restart: "重新开始",
  opponent: "对手",
  opponents: { perfect: "电脑（最优）", random: "电脑（随机）", human: "朋友" },
  starter: "谁先走",
  hideTable: "隐藏表格",

  turn: (player) => `轮到${players[player]}。`,
  willMove: (number, player, move) => `接下来是第 ${number} 步：${players[player]}${move}。`,
  judgements: {
    keeps: "这一步保持必胜。",
    throws: "这一步错失了必胜机会。",
    lost: "走这一步之前已是必败态。",
  },
  stepBack: "上一步",
  stepOn: "下一步",
  movesMade: (made, all) => `已走 ${made} 步，共 ${all} 步`,
  computerWaits: "按回车或离开输入框后，电脑才会走。",
  nothingToPlay: (hasFields) => `当前局面无步可走${hasFields ? "，请修改石子数或规则" : ""}。`,
  pickStone: "选一颗石子，把它和后面的一起取走。",
  pickOnStep: "选一颗石子，把它和后面的一起移下。",
  pickSeveral: (k) => `在至多 ${k} 堆中各选一颗石子，再点“走这一步”。`,
  pickParts: "选一颗石子，从这里取走或分开，它前面的石子自成一堆。",
  staged: (move) => `已选：${move}。`,
  noWinningMove: "没有必胜走法，只能等对手失误。",
  blunder: (number, move) => `第 ${number} 步错失了必胜机会：${move}。`,
  threwHere: (number, move) => `图中是第 ${number} 步：${move}。这一步错失了必胜机会。`,
  revisit: "回去看看",

  take: (pile, taken, left) => `${pile}：取走 ${taken} 颗，剩 ${left} 颗`,
  push: (step, pushed, left) => `${step}：移下 ${pushed} 颗，剩 ${left} 颗`,
  leave: (pile, parts) => `${pile}：变为 ${parts}`,
  choosePart: (pile, part) => `${pile}：先分出 ${part} 颗`,
  chooseMove: (pile) => `${pile}：选择走法`,
  leaveWhat: (pile) => `把${pile}变为`,
  confirm: "确定",
  illegal: "规则不允许这样走。",

  normalFirst: "先考虑正常规则。",
  balancedMeans: (modulus) =>
    `若每一列 1 的个数都是${modulus === 2 ? "偶数，即异或和为 0" : ` ${modulus} 的倍数`}，就称局面是平衡的。`,
  whyBinary: (k) =>
    `各堆写成二进制，是为了让每堆对一列至多贡献 1。列和对 ${k + 1n} 取模，是因为一步至多动 ${k} 堆，列和至多改变 ${k}。`,
  whyValues:
    "一堆的 SG 函数值是其后继 SG 值的 mex，即一步到不了的最小值。它能走到任何更小的值，却走不到自身的值，正如同样大小的一堆 Nim。",
  whyParts: "若一步留下多堆，后继的 SG 值就是各堆 SG 值的异或和。",
  whyOddSteps: "只看奇数级台阶：离开奇数级的石子相当于被取走，落到奇数级的石子可以接着往下推。",

  endClaim: "终局是平衡的。",
  end: "无法行动时，每一列的和都是 0。",
  breakClaim: "从平衡局面出发，怎么走都不平衡。",
  breakOne: (about) => `${counted(about)}中，一步只改变一个，所以总有一列的奇偶性改变。`,
  breakSeveral: (k) => `在被改动的最高一列，只会有 1 变成 0：至少 1 个，至多 ${k} 个，凑不够 ${k + 1n} 个。`,
  breakExample: (piles, move, residues) => `例如在 ${piles} 中${move}，最后一行就变为 ${residues}。`,
  mendClaim: "从不平衡局面出发，总能一步走到平衡。",
  mendOne: "找一个在最高的不平衡列上为 1 的数，翻转它在所有不平衡列上的位，这个数一定变小。",
  mendSeveral:
    "从最高位往下逐列构造。已经变小的堆，低位可以随意填；不够用时才动别的堆。两种办法总有一种可行，且总共至多动 k 堆。",
  mendExample: ({ pile, value, sum, target }) =>
    target < value
      ? `此时异或和为 ${sum}，${pile}在它的最高位上是 1：${value} ⊕ ${sum} = ${target}。`
      : `把值变大同样可以使异或和为 0。此时异或和为 ${sum}，可把${pile}的值变为 ${value} ⊕ ${sum} = ${target}。`,
  valuesOfMove: (before, after) => `也就是从 ${before} 走到 ${after}。`,
  winningLeaves: (move, piles) => `当前的必胜走法是${move}，得到平衡局面 ${piles}。`,
  supposing: (piles) => `假设先手走到 ${piles}。`,
  conclusion: "因此，留下平衡局面的一方每次都能再留下平衡局面，并走到最后一步。",
  thisOne: (balanced) => `当前局面${balanced ? "是平衡的" : "不平衡"}。`,

  mirrorClaim: "模仿策略。",
  mirror: (piles, move, reply) => `在 ${piles} 中，若对手${move}，就${reply}，奇数级便恢复原样。`,
  mirrorInGeneral: "对手从偶数级推多少颗到奇数级，就把这些石子再往下推一级。",

  misereClaim: "最后一步判负时，",
  misere: (about, modulus) =>
    `先照常走，直到这一步会让${counted(about)}都不超过 1。此时改用残局规则：${modulus === 2 ? "留下奇数个 1" : `使 1 的个数模 ${modulus} 余 1`}。`,
  endgame: {
    now: "当前已进入残局。",
    next: "必胜的这一步正好进入残局。",
    later: "当前尚未进入残局。",
    reply: "后手的应对正好进入残局。",
  },
  leavesOnes: (about, piles, ones) => `走完得到 ${piles}，${counted(about)}中有 ${ones} 个 1。`,
  hasOnes: (about, ones) => `${counted(about)}中有 ${ones} 个 1。`,
  searched:
    "最后一步判负时，SG 值不一定能决定这类游戏的胜负，因此改用搜索：无法行动或能走到必败态的局面是必胜态，其余是必败态。",
  searchedHere: (move) => (move ? `当前${move}，即可留下必败态。` : "当前没有走法能留下必败态。"),
  nimRuleFails: (isWon) =>
    `若对 SG 值套用反 Nim 的判定法，会把这个局面误判为${isWon ? "必败态" : "必胜态"}。`,
  inClasses: (order, last, lost) =>
    `最后一步判负时，SG 值不一定能决定这类游戏的胜负。${
      order > 1
        ? `这时，单独一堆或若干堆组成的局面可分为 ${order} 个等价类，记作 A 到 ${last}。必败类是 ${lost.join("、")}。`
        : "这些堆都无法行动，因此同属一类，记作 A。"
    }`,
  classesProved: ({ reached, repeat: [preperiod, period] }) =>
    period
      ? `已证明上述结论对任意大小的堆都成立：从 ${preperiod} 颗起，各堆所属的类以 ${period} 为周期重复。`
      : `已证明：只要每堆不超过 ${reached} 颗，无论多少堆，上述结论都成立。`,
  classesEnd: (reached) => `不超过 ${reached} 颗的堆可按等价类求解，无需搜索。`,
  classesCombine: (isShown) =>
    `两个类相乘得到一个类，就像正常规则下 SG 值按异或合并。${isShown ? "完整的乘法表见下。" : "这里只列出用到的乘积。"}`,
  classOfPile: (size, like, period, name) =>
    like === size
      ? `${size} 颗的堆属于 ${name} 类。`
      : `${size} = ${like} + ${(size - like) / period} × ${period}，所以这一堆与 ${like} 颗的堆同属 ${name} 类。`,
  classProducts: (products) => `相乘得 ${products.join("，")}。`,
  classHere: (name, isLost) => `当前局面属于 ${name} 类，是${isLost ? "必败" : "必胜"}类。`,
  classAfter: (name, isLost) => `走完之后属于 ${name} 类，是${isLost ? "必败" : "必胜"}类。`,
  inSameClass: (piles) => `它与${piles ? ` ${piles} ` : "空局面"}同类。`,
  classTable: "各类的乘法表，粗体是必败类。",

  previousColumn: "上一列",
  nextColumn: "下一列",
  building: "逐列构造走法",
  ones: "1 的个数",
  otherPiles: "其余各堆",
  column({ weight, fixedOnes, raised, lowered, onesAfter }) {
    const deeds = [
      ...(lowered.length ? [`把${lowered.join("、")}的这一位清零，使其变小`] : []),
      ...(raised.length ? [`给已变小的${raised.join("、")}填 1`] : []),
    ];
    return `权值 ${weight} 的列：未动过的堆共有 ${fixedOnes} 个 1。${deeds.join("，再") || "无需再添"}，得到 ${onesAfter} 个。`;
  },

  declined: "计算量太大，无法在此算出。",
  oddsDeclined: "（计算量太大，无法在此算出）",

  values: "SG 函数",
  valueName: "SG",
  sizeHasValue: (size, value) => `SG(${size}) = ${value}`,
  anySize: "查看 n =",
  sizeDeclined: "n 太大，无法在此计算，请改小一些。",
  earlierSizes: "更小的 n",
  laterSizes: "更大的 n",
  normalValues: "这些是正常规则下的 SG 值。",
  classHeading: "类",
  sizeInClass: (name) => `，${name} 类`,
  sizeIsLost: "，必败",
  boldAreLost: "粗体表示最后一步判负时，只有这一堆则先手必败。",
  valuesBesideClasses: (proved) =>
    `数字是正常规则下的 SG 值${proved ? `，从 ${proved.preperiod} 起周期为 ${proved.period}` : ""}。`,
  classesOfSizes: ({ order, reached, repeat }) =>
    `最后一步判负时，胜负由字母决定：${repeat.length ? "" : `每堆不超过 ${reached} 颗的局面`}共分 ${order} 类，粗体是必败类。`,
  period: ({ preperiod, period }) => `${preperiod ? `从 ${preperiod} 起` : ""}周期为 ${period}（已证明）。`,
  plotUpTo: "石子数上限",
  plotted: (upTo, top) => `0 到 ${upTo} 的 SG 值，最大为 ${top}。`,
  noPeriod: "目前还没有找到周期。",
  seekPeriod: "继续寻找",
  randomStarts: (piles, max) => `${piles} 堆石子各自在 0 到 ${max} 中随机取值，先手必胜的概率为`,
  againstRandom: (chance) => `从当前局面先走，最优策略战胜随机对手的概率为 ${chance}。`,
  chancePlot: "先手胜率随每堆上限的变化",
  mapCaption: "实心格为先手必败。选择任意一格即可载入该局面。",
  mapFrom: (x, y) => `左下角为 (${x}, ${y})。`,
  map: (across, x, up, y) => `必败态分布图：${across}为 ${x}，${up}为 ${y}`,
  across: "横轴",
  up: "纵轴",
  fewerIn: (pile, stones) => `${pile}减少 ${stones} 颗`,
  moreIn: (pile, stones) => `${pile}增加 ${stones} 颗`,
  mapNeedsTwo: "至少有两堆时，这里会画出必败态分布图。",

  fibonacciBoard: "石子及其斐波那契表示",
  wythoff: {
    prompt: "在一堆中选石子，或在两堆中选同样多颗，再点“走这一步”。也可以直接移动皇后。",
    fromBoth: (take, left) => `从两堆中各取走 ${take} 颗，剩 ${left}`,
    queen: (at) => `皇后位于 ${at}`,
    moveQueen: (to) => `把皇后移到 ${to}`,
    caption: "横轴是第 1 堆，纵轴是第 2 堆。皇后可以向左、向下或向左下走任意多格。",
    lost: "实心格为先手必败。",
    loads: "选择任意一格，即可把皇后放到那里。",
    columns: (sums) =>
      `把每堆写成 1、2、3、5、8…之和，每次贪心地取最大的一项（Zeckendorf 表示）：${sums.join("，")}。`,
    partners:
      "一个数的这种表示末尾若有偶数个 0，整行左移一列就是它的配对数；若有奇数个，则右移一列。这样配成的数对称为奇异局势：(0,\u00a00)、(1,\u00a02)、(3,\u00a05)、(4,\u00a07)、(6,\u00a010)……差为 d 的一对就是 (⌊dφ⌋,\u00a0⌊dφ⌋ + d)，其中 φ = (1 + √5)/2。",
    misere: "最后一步判负时，前两对换成 (0,\u00a01) 和 (2,\u00a02)，用到的数和差都不变。",
    endClaim: (misere) => `终局${misere ? "不" : ""}是奇异局势。`,
    end: (misere) => `在 (0,\u00a00) 无法行动，轮到的一方${misere ? "获胜" : "告负"}。`,
    breakClaim: "从奇异局势出发，走不到奇异局势。",
    breaking: "每个数只属于一对，所以只改一堆不行；每个差也只属于一对，所以两堆同取也不行。",
    breakExample: (piles, move, left, { smaller, larger, partner }) =>
      `例如在 ${piles} 中${move}，得到 ${left}，但 ${smaller} 的配对数是 ${partner}，不是 ${larger}。`,
    otherMove: "图中是另一种同样可行的走法。",
    mendClaim: "从其他还有石子的局面出发，总能一步走到奇异局势。",
    mending:
      "若较大的一堆超过较小一堆的配对数，就把它减到配对数；否则，差相同的奇异局势比当前局面小，两堆同取即可。",
    leaves: (piles) => `这样就留下奇异局势 ${piles}。`,
    conclusion: "因此，留下奇异局势的一方每次都能再留下奇异局势，最终获胜。",
    thisOne: (isPair) => `当前局面${isPair ? "" : "不"}是奇异局势。`,
  },

  fibonacci: {
    limit: "可取上限",
    take: (take, left) => `取走 ${take} 颗，剩 ${left} 颗`,
    misere: "取最后一颗者输，所以先把它放在一边，争取取完其余的石子。",
    columns(k) {
      if (k < 3n)
        return k < 2n
          ? "各列是 2 的幂，最小的一项就是 lowbit。"
          : "各列是斐波那契数 1、2、3、5、8…（Zeckendorf 表示）。";
      return `第一列是 1；之后每一列等于前一列，再加上不小于前一列 1/${k} 的最小一列。`;
    },
    terms: (sum, k, misere) =>
      `把${misere ? "其余的" : ""}石子数写成若干列之和，每次贪心地取最大的一项：${sum}。这样每一项都大于后面较小一项${times(k)}。`,
    mendClaim: "能取走最小的一项，就取走它。",
    mending: (k) => `这样要么已经取完，要么剩下的最小一项大于所取数量${times(k)}，对手取不走。`,
    several: "也可以一次取走最小的几项，只要对手取不走剩下的最小一项。",
    breakClaim: "若取不走，则无论怎么取，对手都能取走新的最小项。",
    breaking: (k) => `无论从这一项中取走多少，剩下的最小一项都不超过所取数量${times(k)}。`,
    from: (stones, most, move) => `例如有 ${stones} 颗、上限为 ${most} 时，${move}。`,
    leaves: (term, most) => (term ? `此时最小的一项是 ${term}，上限为 ${most}。` : "此时各项都已取完。"),
    conclusion: "因此，能取走最小一项的一方每次都能这样做，并取走最后一项。",
  },

  sharing: {
    choose: "分享形式",
    subject: "展示内容",
    subjects: {
      whole: "完整的组件",
      table: "表格和结论",
      stones: "仅石子（不含答案）",
      quiz: "一道练习题",
      replay: "这一局的回放",
      values: "SG 函数表",
      graph: "博弈图",
    },
    preview: "预览",
    needsUpTo: "请输入表中最大的石子数，如 20。",
    graphIsImage: "博弈图只能是图片。请选择 SVG、PNG 或嵌入代码。",
    still: "这是静态图。想让读者动手操作，请选择嵌入代码或链接。",
    label: "名称",
    description: "规则说明",
    kinds: {
      link: "链接",
      element: "嵌入代码",
      split: "嵌入代码（按需加载）",
      iframe: "iframe",
      markdown: "Markdown",
      latex: "LaTeX",
      svg: "SVG 图片",
      png: "PNG 图片",
      page: "离线 HTML 文件",
      script: "脚本 nim-game.js",
    },
    withStill: "附带静态图",
    stillStays: "静态图不会随代码改变；如需手动修改代码，请取消勾选“附带静态图”。",
    split:
      "此代码只加载读者用到的部分。需要完整的 web 文件夹；若放在别的站点，该站点须允许跨域访问（CORS）。",
    page: "单个文件，包含当前内容和完整的求解器，不联网也能在浏览器中打开。",
    script: "把这个文件放到你的网站上，再把它的地址填进嵌入代码。",
    text: "要复制的文本",
    copy: "复制",
    download: "下载",
    copied: "已复制。",
    copiedSelection: "已复制，文本也已选中。",
    selected: "浏览器不允许复制。文本已选中，请手动复制。",
    saveImage: "浏览器不允许复制。请下载图片，或右键保存。",
    needsSite: "需要把 nimsum 站点目录中的 index.html 和 embed.html 放在 nim-game.js 旁边。",
    needsScript: "请把 nim-game.js 放到你的网站上，并在代码中填入它的地址。",
    local: "此地址只在本机有效，请先发布这些文件。",
    otherTheme: (dark) =>
      dark ? "用于浅色文章时，请把 dark 都改为 light。" : "用于深色文章时，请把 light 都改为 dark。",
    custom: "此规则由页面脚本定义，只能以表格或图片分享。",
    fair: "表格和图片会透露答案。可以只展示石子，或取消勾选“隐藏表格”。",
    customAndFair: "此规则只能以表格或图片分享，请先取消勾选“隐藏表格”。",
    tooLong: "对局太长，网址放不下，请使用嵌入代码。",
    failed: "局面太大，无法导出。",
  },
};
