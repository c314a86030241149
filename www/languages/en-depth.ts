// The rest of the widget in English: play, proofs, panels and sharing.

import type { About } from "../../js/api/games.js";
import type { Period } from "../../js/api/types.js";
import type { Classes } from "../../js/generated/exports.js";
import { count } from "../../js/languages/en.js";
import { solverErrors } from "../../js/languages/en-solver-errors.js";
import { list, type Pairing } from "../../js/languages/shared.js";
import type { Judgement } from "../state/line.js";
import type { Starter } from "../state/starters.js";
import type { Opponent, Player, ShareKind, Subject } from "../state/state.js";
import { capital, counted, past, players } from "./en.js";
import { lessons } from "./en-lessons.js";
import type { ColumnStory, Rebalance } from "./shared.js";

const times = (k: bigint) => (k === 1n ? "" : k === 2n ? "twice " : `${k} times `);

export const words = {
  ...lessons,
  solverErrors,
  ownRule: "Your rule",
  namingDropped: (name: string) => `“${name}” described the rule before this edit, so it is set aside.`,
  keepNaming: "Keep it for this rule",
  startFrom: "Start from",
  starters: {
    halve: { title: "Take one, or halve", rule: "Take one stone from a pile, or halve it, rounding down." },
    half: {
      title: "Take at most half",
      rule: "Take at least one stone from a pile, and at most half of it.",
    },
    divisor: { title: "Go to a divisor", rule: "Reduce a pile to one of its proper divisors." },
    digit: {
      title: "Take a digit",
      rule: "Take from a pile as many stones as one of its digits, other than 0.",
    },
    unequal: { title: "Break unequally", rule: "Break a pile into two unequal piles." },
  } satisfies Record<Starter, unknown>,
  bySearch: (defiesNimRule: boolean) =>
    `Proved from the game’s moves: ${defiesNimRule ? "the misère Nim rule, used on these columns, would be wrong here" : "in misère play these columns need not decide it"}.`,
  stopPlaying: "Stop playing",
  hint: "Hint",
  restart: "Restart",
  opponent: "Opponent",
  opponents: {
    perfect: "Perfect computer",
    random: "Random computer",
    human: "A friend",
  } satisfies Record<Opponent, string>,
  starter: "Who starts",
  hideTable: "Hide the table",

  turn: (player: Player) => (player === "you" ? "Your turn." : `${players[player]}’s turn.`),
  willMove: (number: number, player: Player, move: string) =>
    `Move ${number}: ${players[player]} will ${move}.`,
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
  pickStone: "Pick a stone to take it and those after it.",
  pickOnStep: "Pick a stone to move it and those after it.",
  pickSeveral: (k: bigint) => `Pick a stone in up to ${k} piles, then make the move.`,
  pickParts: "Pick the stone where the move begins. Those before it stay as a pile.",
  staged: (move: string) => `Chosen: ${move}.`,
  noWinningMove: "No move wins against perfect play. Hope for a slip.",
  blunder: (number: number, move: string) => `Move ${number} threw away a win. It ${past(move)}.`,
  threwHere: (number: number, move: string) =>
    `Move ${number}, shown here, ${past(move)} and threw away the win.`,
  revisit: "Go back and see",

  take: (pile: string, taken: bigint, left: bigint) => `${capital(pile)}: take ${taken}, leave ${left}`,
  push: (step: string, pushed: bigint, left: bigint) =>
    `${capital(step)}: move ${pushed} down, leave ${left}`,
  leave: (pile: string, parts: string) => `${capital(pile)}: leave ${parts}`,
  choosePart: (pile: string, part: bigint) => `${capital(pile)}: first part ${part}`,
  chooseMove: (pile: string) => `${capital(pile)}: choose a move`,
  leaveWhat: (pile: string) => `In place of ${pile}, leave`,
  confirm: "OK",
  illegal: "The rules do not allow that.",

  // Why it works
  normalFirst: "First suppose that the last move wins.",
  balancedMeans: (modulus: number) =>
    `Call a position balanced when every column sums to ${modulus === 2 ? "an even number, so that the XOR is 0" : `a multiple of ${modulus}`}.`,
  whyBinary: (k: bigint) =>
    `The piles are in binary so that each adds at most 1 to a column. The sums are mod ${k + 1n} because a move touches at most ${count(k, "pile")}, and so shifts a sum by at most ${k}.`,
  whyValues:
    "A pile’s Grundy value is the mex: the least value that no move from it reaches. It can move to every smaller value and never to its own, just like a Nim pile of that size.",
  whyParts: "A move that leaves several piles reaches the XOR of their values.",
  whyOddSteps:
    "Only odd steps count. Stones that leave an odd step are as good as taken, and stones that arrive on one can be pushed on down.",

  endClaim: "The end is balanced.",
  end: "With no move left, every column sums to 0.",
  breakClaim: "Every move from a balanced position unbalances it.",
  breakOne: (about: About) => `It changes just one ${counted(about)}, so some column gains or loses a 1.`,
  breakSeveral: (k: bigint) =>
    `In the highest column that it changes, ones only become zeros: at least 1 and at most ${k}, so never ${k + 1n}.`,
  breakExample: (piles: string, move: string, residues: string) =>
    `From ${piles}, ${move}: the bottom row becomes ${residues}.`,
  mendClaim: "From an unbalanced position, some move balances it.",
  mendOne:
    "Find a number with a 1 in the highest unbalanced column, and flip its bit in every unbalanced column. That makes it smaller.",
  mendSeveral:
    "Work from the highest column down. A pile that is already lowered may set its later bits freely; lower others only when those are not enough. One of the two always works, with at most k piles lowered in all.",
  mendExample: ({ pile, value, sum, target }: Rebalance) =>
    target < value
      ? `Here the XOR is ${sum}, and ${pile} has a 1 in the XOR’s top column: ${value} ⊕ ${sum} = ${target}.`
      : `Raising a number can balance too. Here the XOR is ${sum}, and ${pile} can be given ${value} ⊕ ${sum} = ${target}.`,
  valuesOfMove: (before: string, after: string) => `That is the step from ${before} to ${after}.`,
  winningLeaves: (move: string, piles: string) =>
    `Here the winning move, to ${move}, leaves ${piles}, which is balanced.`,
  supposing: (piles: string) => `Suppose that the player to move leaves ${piles}.`,
  conclusion: "So whoever leaves a balanced position can do so every time, and moves last.",
  thisOne: (balanced: boolean) => `This one is ${balanced ? "balanced" : "unbalanced"}.`,

  mirrorClaim: "The mirror reply.",
  mirror: (piles: string, move: string, reply: string) =>
    `From ${piles}, should the opponent ${move}, ${reply}. The odd steps are as they were.`,
  mirrorInGeneral: "Whatever the opponent pushes from an even step onto an odd one, push it on down.",

  misereClaim: "When the last move loses,",
  misere: (about: About, modulus: number) =>
    `play the same way until your move would leave no ${counted(about)} above 1. Then the endgame rule takes over: make the number of ${counted(about)}s that equal 1 ${modulus === 2 ? "odd" : `come to 1 mod ${modulus}`}.`,
  endgame: {
    now: "It has taken over here.",
    next: "It takes over with the winning move.",
    later: "It has not taken over yet.",
    reply: "It then takes over with the reply.",
  },
  leavesOnes: (about: About, piles: string, ones: number) =>
    `That leaves ${piles}, with ${count(ones, counted(about))} equal to 1.`,
  hasOnes: (about: About, ones: number) => `This position has ${count(ones, counted(about))} equal to 1.`,
  searched:
    "When the last move loses, Grundy values need not decide a game of this kind, so the solver searches it. A position is won if it has no move, or a move to a lost position; otherwise it is lost.",
  searchedHere: (move: string | null) =>
    move ? `To leave a lost position here, ${move}.` : "Here, no move leaves a lost position.",
  nimRuleFails: (isWon: boolean) =>
    `The misère Nim rule, used on the Grundy values, would wrongly call this position ${isWon ? "lost" : "won"}.`,
  inClasses: (order: number, last: string, lost: string[]) =>
    `When the last move loses, Grundy values need not decide a game of this kind. ${
      order > 1
        ? `Instead the piles, alone or together, fall into ${order} classes, A to ${last}. The lost ${lost.length > 1 ? "classes are" : "class is"} ${lost.join(", ")}.`
        : "These piles have no move, so they all fall into one class, A."
    }`,
  classesProved: ({ reached, repeat: [preperiod, period] }: Classes) =>
    period
      ? `This is proved for all sizes: from size ${preperiod} on, the classes repeat with period ${period}.`
      : `This is proved for any number of piles, each of at most ${reached} stones.`,
  classesEnd: (reached: bigint) => `Piles of up to ${reached} stones fall into classes that need no search.`,
  classesCombine: (isShown: boolean) =>
    `Two classes multiply into one, as values combine by XOR in normal play. ${isShown ? "The table below has every product." : "Only the products that are needed are given here."}`,
  classOfPile: (size: bigint, like: bigint, period: bigint, name: string) =>
    like === size
      ? `A pile of ${size} is in class ${name}.`
      : `A pile of ${size} is ${like} + ${(size - like) / period} × ${period}, so it is in the class of ${like}, ${name}.`,
  classProducts: (products: string[]) => `Together: ${products.join(", then ")}.`,
  classHere: (name: string, isLost: boolean) =>
    `This position’s class is ${name}, which is ${isLost ? "lost" : "won"}.`,
  classAfter: (name: string, isLost: boolean) =>
    `The class after the move is ${name}, which is ${isLost ? "lost" : "won"}.`,
  inSameClass: (piles: string | null) => `It shares that class with ${piles ?? "the empty position"}.`,
  classTable: "How the classes combine. The lost ones are bold.",

  previousColumn: "Previous column",
  nextColumn: "Next column",
  building: "The move, column by column",
  ones: "ones",
  otherPiles: "the other piles",
  column({ weight, fixedOnes, raised, lowered, onesAfter }: ColumnStory): string {
    const deeds = [
      ...(lowered.length ? [`lower ${list(lowered, " and ")} by clearing this bit`] : []),
      ...(raised.length ? [`give a 1 to ${list(raised, " and ")}, lowered before`] : []),
    ];
    return `Column ${weight}: the untouched piles have ${count(fixedOnes, "one")}. So ${deeds.join(", and ") || "add none"}, which makes ${onesAfter}.`;
  },

  // Values and odds
  declined: "That is too much to compute here.",
  oddsDeclined: "too costly to compute here.",

  values: "Grundy values",
  valueName: "G",
  sizeHasValue: (size: bigint, value: bigint) => `G(${size}) = ${value}`,
  anySize: "Explain size",
  sizeDeclined: "That size is too much to compute here. Try a smaller one.",
  earlierSizes: "Smaller sizes",
  laterSizes: "Larger sizes",
  normalValues: "These are the values of normal play.",
  classHeading: "class",
  sizeInClass: (name: string) => `, class ${name}`,
  sizeIsLost: ", lost",
  boldAreLost: "As the last move loses, the bold ones mark the lone piles that are lost.",
  valuesBesideClasses: (proved: Period | null) =>
    `The numbers are the values of normal play${proved ? `, which have period ${proved.period} from size ${proved.preperiod}` : ""}.`,
  classesOfSizes: ({ order, reached, repeat }: Classes) =>
    `In misère play the letters decide: ${repeat.length ? "" : `piles of up to ${reached} stones make `}${order} ${order > 1 ? "classes" : "class"}, the lost ones bold.`,
  period: ({ preperiod, period }: Period) =>
    `Period ${period}${preperiod ? ` from size ${preperiod}` : ""}, proved.`,
  plotUpTo: "Sizes up to",
  plotted: (upTo: number, top: number) => `The values of sizes 0 to ${upTo}. The largest is ${top}.`,
  noPeriod: "No period found so far.",
  seekPeriod: "Search further",
  randomStarts: (piles: number, max: bigint) =>
    `With ${count(piles, "pile")} of 0 to ${max} stones drawn at random, the chance that the first player can force a win is`,
  againstRandom: (chance: string) =>
    `Moving first from here, the best play beats a random opponent with chance ${chance}.`,
  chancePlot: "The first player’s chance as the piles may be larger",
  mapCaption: "Filled squares are lost for the player to move. Choose any square to load its position.",
  mapFrom: (x: bigint, y: bigint) => `The corner is (${x}, ${y}).`,
  map: (across: string, x: bigint, up: string, y: bigint) =>
    `Map of losing positions: ${across} is ${x}, ${up} is ${y}`,
  across: "Across",
  up: "Up",
  fewerIn: (pile: string, stones: number) => `${stones} fewer in ${pile}`,
  moreIn: (pile: string, stones: number) => `${stones} more in ${pile}`,
  mapNeedsTwo: "With two piles or more, a map shows the losing positions.",

  fibonacciBoard: "Stones and their Fibonacci columns",
  wythoff: {
    prompt: "Pick a stone in one pile, or as many in both, then make the move. Or move the queen.",
    fromBoth: (take: bigint, left: string) =>
      `remove ${count(take, "stone")} from each pile to leave ${left}`,
    queen: (at: string) => `The queen on ${at}`,
    moveQueen: (to: string) => `Move the queen to ${to}`,
    caption: "Pile 1 runs across and pile 2 up. The queen moves left, down, or diagonally down and left.",
    lost: "Filled squares are lost for the player to move.",
    loads: "Choose any square to put her there.",
    columns: (sums: string[]) =>
      `Write each pile as a sum of 1, 2, 3, 5, 8, …, always taking the largest that fits: ${list(sums, " and ")}.`,
    partners:
      "If a number’s row ends in an even number of zeros, its partner is that row one column to the left; if odd, one column to the right. Call partners a lost pair: (0,\u00a00), (1,\u00a02), (3,\u00a05), (4,\u00a07), (6,\u00a010), … The one with difference d starts at ⌊dφ⌋, where φ is the golden ratio.",
    misere:
      "As the last move loses, (0,\u00a01) and (2,\u00a02) take the place of the first two. They have the same numbers and differences.",
    endClaim: (misere: boolean) => `The end is ${misere ? "not " : ""}a lost pair.`,
    end: (misere: boolean) =>
      `At (0,\u00a00) no move is left, and the player to move has ${misere ? "won" : "lost"}.`,
    breakClaim: "No move leads from one lost pair to another.",
    breaking:
      "Each number is in just one pair, so changing one pile fails. Each difference belongs to just one pair, so taking from both fails too.",
    breakExample: (piles: string, move: string, left: string, { smaller, larger, partner }: Pairing) =>
      `From ${piles}, ${move}: in ${left} the partner of ${smaller} is ${partner}, not ${larger}.`,
    mendClaim: "From any other position with stones, some move makes a lost pair.",
    otherMove: "The move shown is another that does.",
    mending:
      "If the larger pile is above the partner of the smaller, lower it to that. If it is below, the pair with the same difference is smaller than these piles, so take from both.",
    leaves: (piles: string) => `That leaves ${piles}.`,
    conclusion: "So whoever leaves a lost pair can do so every time, and wins.",
    thisOne: (isPair: boolean) => `This position is ${isPair ? "one" : "not one"}.`,
  },

  fibonacci: {
    limit: "the limit",
    take: (take: bigint, left: bigint) => `remove ${count(take, "stone")} to leave ${left}`,
    misere:
      "Whoever must take the last stone loses. So set it aside, and play to take the last of the others.",
    columns(k: bigint): string {
      if (k < 3n)
        return `The columns are ${k < 2n ? "the powers of 2" : "the Fibonacci numbers, from 1 and 2"}.`;
      return `The first column is 1. Each later one is the previous plus the smallest column that is at least 1/${k} of the previous.`;
    },
    terms: (sum: string, k: bigint, misere: boolean) =>
      `Write ${misere ? "those others" : "the stones"} as a sum of columns, always taking the largest that fits: ${sum}. Each term is then more than ${times(k)}the next smaller one.`,
    mendClaim: "If you may take the smallest term, take it.",
    mending: (k: bigint) =>
      `Either no term is left, or the smallest that is left is more than ${times(k)}your take, and so out of your opponent’s reach.`,
    several: "Several of the smallest terms may go together, as long as the rest stay out of reach.",
    breakClaim: "If it is out of reach, every move brings one within your opponent’s reach.",
    breaking: (k: bigint) =>
      `Whatever part of that term you take, the smallest term of what is left is at most ${times(k)}your take.`,
    from: (stones: bigint, most: bigint, move: string) =>
      `From ${count(stones, "stone")} with a limit of ${most}, ${move}.`,
    leaves: (term: bigint, most: bigint) =>
      term ? `Then the smallest term is ${term}, and the limit is ${most}.` : "Then no term is left.",
    conclusion:
      "So whoever can take the smallest term once can do so every time, and takes the last of them.",
  },

  sharing: {
    choose: "Share as",
    subject: "What to show",
    subjects: {
      whole: "The whole widget",
      table: "The table and verdict",
      stones: "The stones alone",
      quiz: "An exercise",
      replay: "A replay of these moves",
      values: "The table of values",
      graph: "The game’s graph",
    } satisfies Record<Subject, string>,
    preview: "Preview",
    needsUpTo: "Type the last size, such as 20.",
    graphIsImage: "A graph needs a picture. Choose SVG or PNG, or the embed code.",
    still: "This is a still figure. For readers to press it, choose the embed code or a link.",
    label: "Name",
    description: "The rule in your words",
    kinds: {
      link: "Link",
      element: "Embed code",
      split: "Embed code, lighter",
      iframe: "Iframe",
      markdown: "Markdown",
      latex: "LaTeX",
      svg: "SVG image",
      png: "PNG image",
      page: "Offline HTML file",
      script: "The script, nim-game.js",
    } satisfies Record<ShareKind, string>,
    withStill: "With a still figure",
    stillStays: "The still figure does not follow edits to the code. Untick it if you will edit by hand.",
    split:
      "This loads only what a reader uses. It needs the whole web folder, on a host that allows CORS if that is another site.",
    page: "One file with this game and the whole solver. It opens in a browser with no network.",
    script: "Put this file on your site, and write its address in the embed code.",
    text: "Text to copy",
    copy: "Copy",
    download: "Download",
    copied: "Copied.",
    copiedSelection: "Copied. The text is selected, too.",
    selected: "The browser refused to copy. The text is selected: copy it yourself.",
    saveImage: "The browser refused to copy. Download the image, or save it from its menu.",
    needsSite: "This needs index.html and embed.html from nimsum's site folder, beside nim-game.js.",
    needsScript: "Put nim-game.js on your site, and write its address in the code.",
    local: "This address works only on this computer. Publish the files first.",
    otherTheme: (dark: boolean): string =>
      dark
        ? "For a light post, change each “dark” to “light”."
        : "For a dark post, change each “light” to “dark”.",
    custom: "These rules are a program, so they can be shared only as a table or an image.",
    fair: "A table or an image would give the answer away. Show the stones alone, or untick “Hide the table”.",
    customAndFair: "These rules can be shared only as a table or an image. Untick “Hide the table” first.",
    tooLong: "This game is too long for an address. Use the embed code.",
    failed: "This position is too large to export.",
  },
};
