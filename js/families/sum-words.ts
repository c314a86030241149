const en = {
  heads: ["Part", "Position"] as [string, string],
  inPart: (part: number, move: string) => `in part ${part}, ${move}`,
  beforeEndgame: "Some single pile is worth more than 1, so the usual rule decides.",
  endgame: "No single pile is worth more than 1, so the position is lost just when the XOR is 1.",
  ofPart: (part: number, text: string) => `Part ${part}: ${text}`,
  morePartsThan: (shown: number, all: number) => `Only ${shown} of the ${all} parts are shown.`,
};

const zh: typeof en = {
  heads: ["子游戏", "局面"],
  inPart: (part, move) => `在子游戏 ${part} 中，${move}`,
  beforeEndgame: "还有一堆的 SG 值大于 1，判定与正常规则相同。",
  endgame: "每一堆的 SG 值都不超过 1，此时当且仅当异或和为 1 时必败。",
  ofPart: (part, text) => `子游戏 ${part}：${text}`,
  morePartsThan: (shown, all) => `共 ${all} 个子游戏，只列出其中 ${shown} 个。`,
};

export const words = { en, zh };
