import type { Partner } from "../generated/exports.js";
import { count } from "../languages/shared.js";

const en = {
  placeHeads: "Columns are headed by their place: 0, 1, 2, 3 stand for 1, 2, 3, 5, and so on.",
  partnerOf: (size: bigint) => `partner of ${size}`,
  pairing({ smaller, larger, partner, zeros }: Partner, isException: boolean): string {
    const found = partner === larger ? `${partner}, the other pile` : `${partner}, not ${larger}`;
    if (isException) return `As the last move loses, the partner of ${smaller} is ${found}.`;
    if (smaller === 0n) return `The partner of 0 is ${found}.`;
    const [parity, side] = zeros % 2 ? ["odd", "right"] : ["even", "left"];
    return `The row of ${smaller} ends in ${count(zeros, "zero")}, an ${parity} number, so its partner lies one column to the ${side}: ${found}.`;
  },
  queen: (at: string) => `The queen on ${at}`,
  board: "Pile 1 runs across and pile 2 up. The queen moves left, down, or diagonally down and left.",
  lost: "Filled squares are lost for the player to move.",
  signs: (hasMove: boolean, hasLost: boolean) =>
    `Q is the queen${hasMove ? ", and o is where she goes" : ""}.${hasLost ? " Each # is lost for the player to move." : ""}`,
  beyond: "The move goes past the edge of this part of the board.",
};

const zh: typeof en = {
  placeHeads: "表头为各列的序号：0、1、2、3 依次代表 1、2、3、5，依此类推。",
  partnerOf: (size) => `${size} 的配对数`,
  pairing({ smaller, larger, partner, zeros }, isException) {
    const found = partner === larger ? `${partner}，正是另一堆` : `${partner}，而另一堆是 ${larger}`;
    if (isException) return `最后一步判负时，${smaller} 的配对数是 ${found}。`;
    if (smaller === 0n) return `0 的配对数是 ${found}。`;
    return `${smaller} 这一行末尾有 ${zeros} 个 0，是${zeros % 2 ? "奇数，右" : "偶数，左"}移一列得到配对数 ${found}。`;
  },
  queen: (at) => `皇后位于 ${at}`,
  board: "横轴是第 1 堆，纵轴是第 2 堆。皇后可以向左、向下或向左下走任意多格。",
  lost: "实心格为先手必败。",
  signs: (hasMove, hasLost) => `Q 是皇后${hasMove ? "，o 是她的落点" : ""}。${hasLost ? "# 是必败态。" : ""}`,
  beyond: "这一步的落点在所示区域之外。",
};

export const words = { en, zh };
