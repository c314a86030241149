import type { Whole } from "../../js/api/types.js";
import type { Judgement } from "../state/line.js";
import type { Opponent, Player } from "../state/state.js";
import { capital, past } from "./grammar.js";

const playersEn: Record<Player, string> = {
  reader: "You",
  you: "You",
  computer: "The computer",
  first: "Player 1",
  second: "Player 2",
};
const playersZh: Record<Player, string> = {
  reader: "你",
  you: "你",
  computer: "电脑",
  first: "甲方",
  second: "乙方",
};

export const en = {
  showMove: "Show a winning move",
  hideMove: "Hide it",
  makeMove: "Make this move",
  previousMove: "Previous winning move",
  nextMove: "Next winning move",
  moveOf: (index: Whole | string, total: Whole | string) => `${index} of ${total}`,
  playComputer: "Play against the computer",
  stopPlaying: "Stop playing",
  hint: "Hint",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  opponent: "Opponent",
  opponents: {
    perfect: "Perfect computer",
    random: "Random computer",
    human: "A friend",
  } satisfies Record<Opponent, string>,
  starter: "Who starts",
  hideTable: "Hide the table",
  players: playersEn,

  turn: (player: Player) => (player === "you" ? "Your turn." : `${playersEn[player]}’s turn.`),
  wins: (player: Player) => (player === "you" ? "You win!" : `${playersEn[player]} wins.`),
  canWin: (player: Player) => `${playersEn[player]} can force a win.`,
  moved: (number: number, player: Player, move: string) =>
    `Move ${number}: ${playersEn[player]} ${past(move)}.`,
  willMove: (number: number, player: Player, move: string) =>
    `Move ${number}: ${playersEn[player]} will ${move}.`,
  judgements: {
    keeps: "That keeps the win.",
    throws: "That throws away the win.",
    lost: "It is made from a lost position.",
  } satisfies Record<Judgement, string>,
  stepBack: "Previous move",
  stepOn: "Next move",
  movesMade: (made: number, all: number) => `${made} of ${all} made`,
  computerWaits: "It moves once you press Enter or leave the field.",
  nothingToPlay: (hasFields: boolean) =>
    `This position has no move to play.${hasFields ? " Change the piles or the rules." : ""}`,
  pickStone: (stairs: boolean) => `Pick a stone to ${stairs ? "move" : "take"} it and those after it.`,
  pickSeveral: (k: number) => `Pick a stone in up to ${k} piles, then make the move.`,
  pickParts: "Pick the stone where the move begins. Those before it stay as a pile.",
  staged: (move: string) => `Chosen: ${move}.`,
  noWinningMove: "No move wins against perfect play. Hope for a slip.",
  blunder: (number: number, move: string) => `Move ${number} threw away a win. It ${past(move)}.`,
  threwHere: (number: number, move: string) =>
    `Move ${number}, shown here, ${past(move)} and threw away the win.`,
  revisit: "Go back and see",

  take: (pile: string, taken: bigint, left: bigint, stairs: boolean) =>
    `${capital(pile)}: ${stairs ? `move ${taken} down` : `take ${taken}`}, leave ${left}`,
  leave: (pile: string, parts: string) => `${capital(pile)}: leave ${parts}`,
  choosePart: (pile: string, part: bigint) => `${capital(pile)}: first part ${part}`,
  chooseMove: (pile: string) => `${capital(pile)}: choose a move`,
  leaveWhat: (pile: string) => `In place of ${pile}, leave`,
  confirm: "OK",
  illegal: "The rules do not allow that.",
};

export const zh: typeof en = {
  showMove: "显示必胜走法",
  hideMove: "隐藏",
  makeMove: "走这一步",
  previousMove: "上一种必胜走法",
  nextMove: "下一种必胜走法",
  moveOf: (index, total) => `${index} / ${total}`,
  playComputer: "与电脑对弈",
  stopPlaying: "结束对弈",
  hint: "提示",
  undo: "撤销",
  redo: "重做",
  restart: "重新开始",
  opponent: "对手",
  opponents: { perfect: "电脑（最优）", random: "电脑（随机）", human: "朋友" },
  starter: "谁先走",
  hideTable: "隐藏表格",
  players: playersZh,

  turn: (player) => `轮到${playersZh[player]}。`,
  wins: (player) => (player === "you" ? "你赢了！" : `${playersZh[player]}获胜。`),
  canWin: (player) => `${playersZh[player]}有必胜策略。`,
  moved: (number, player, move) => `第 ${number} 步：${playersZh[player]}${move}。`,
  willMove: (number, player, move) => `接下来是第 ${number} 步：${playersZh[player]}${move}。`,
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
  pickStone: (stairs) => `选一颗石子，把它和后面的一起${stairs ? "移下" : "取走"}。`,
  pickSeveral: (k) => `在至多 ${k} 堆中各选一颗石子，再点“走这一步”。`,
  pickParts: "选一颗石子，从这里取走或分开，它前面的石子自成一堆。",
  staged: (move) => `已选：${move}。`,
  noWinningMove: "没有必胜走法，只能等对手失误。",
  blunder: (number, move) => `第 ${number} 步错失了必胜机会：${move}。`,
  threwHere: (number, move) => `图中是第 ${number} 步：${move}。这一步错失了必胜机会。`,
  revisit: "回去看看",

  take: (pile, taken, left, stairs) => `${pile}：${stairs ? "移下" : "取走"} ${taken} 颗，剩 ${left} 颗`,
  leave: (pile, parts) => `${pile}：变为 ${parts}`,
  choosePart: (pile, part) => `${pile}：先分出 ${part} 颗`,
  chooseMove: (pile) => `${pile}：选择走法`,
  leaveWhat: (pile) => `把${pile}变为`,
  confirm: "确定",
  illegal: "规则不允许这样走。",
};
