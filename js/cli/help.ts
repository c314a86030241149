import { formats } from "../index.js";

export const help = () => `Solve Nim and its family.

Usage:
  nimsum solve [flags] [PILE...]   the column table, the verdict and a winning move
  nimsum judge FORMAT [FILE]       exactly what an online judge expects for this input
  nimsum --help | --version

Without piles or a file, standard input is read.

Flags of solve:
  --game GAME      nim (default), anti-nim, nim-k, staircase, subtraction, split, take-and-break
  --k K            nim-k: the most piles that one move may take from
  --set SET        subtraction: "2,5", "1..3, 7", squares, primes, fibonacci, powers-of-2
  --code CODE      take-and-break: an octal code such as 0.77, or a name such as kayles
  --ground         staircase: the first pile is the ground, not step 1
  --misere         whoever makes the last move loses
  --piles PILES    the piles as one argument
  --format FORMAT  text (default), markdown, latex, svg, json
  --lang LANG      en (default), zh

Flag of both:
  --budget N       allow N times the default work

Formats of judge:
${formats.join(" ").replace(/(.{1,90})( |$)/g, "  $1\n")}
Examples:
  nimsum solve --game nim-k --k 2 3 5 10 15
  nimsum solve --game subtraction --set 2,5 1e18 4 --format json
  nimsum judge acwing-893 < input.txt
`;
