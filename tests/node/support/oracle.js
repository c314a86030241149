// The games from their rules alone: every move is listed, and the whole tree is searched.

const below = (size) => Array.from({ length: size }, (_, index) => index);

const breaks = (stones) => below(stones >> 1).map((index) => [stones - index - 1, index + 1]);

function octalOptions(code, size) {
  if (code === "lasker") return [...below(size).map((left) => [left]), ...breaks(size)];
  if (code === "grundy") return breaks(size).filter(([larger, smaller]) => larger !== smaller);
  return [...code.replace(".", "")].slice(0, size + 1).flatMap((digit, take) => {
    const left = size - take;
    const whole = digit & (left === 0 ? 1 : 2) ? [[left]] : [];
    return digit & 4 ? [...whole, ...breaks(left)] : whole;
  });
}

/** What one pile may become. */
function options(rules, size) {
  switch (rules.game) {
    case "subtraction":
      return [...new Set(rules.set)].filter((take) => take <= size).map((take) => [size - take]);
    case "bash":
      return below(Math.min(size, rules.k)).map((index) => [size - index - 1]);
    case "split":
      return below(size).flatMap((larger) => below(larger + 1).map((smaller) => [larger, smaller]));
    case "take-and-break":
      return octalOptions(rules.code, size);
    case "custom":
      return size ? rules.moves(size) : [];
    default:
      return below(size).map((left) => [left]);
  }
}

export function movesOf(rules, piles) {
  if (rules.game === "fibonacci-nim") {
    const [[stones, mayTake = Math.max(stones - 1, 0)], k] = [piles, rules.k ?? 2];
    const leaving = (take) =>
      [stones - take, Math.min(k * take, stones - take)].map((size, pile) => ({ pile, to: [size] }));
    return below(Math.min(stones, mayTake)).map((index) => leaving(index + 1));
  }
  if (rules.game === "wythoff") {
    const fromBoth = (index) => piles.map((size, pile) => ({ pile, to: [size - index - 1] }));
    return [...movesOf({ game: "nim" }, piles), ...below(Math.min(...piles)).map(fromBoth)];
  }
  if (rules.game === "nim-k") {
    const extend = (moves, size, pile) => [
      ...moves,
      ...moves
        .filter((move) => move.length < rules.k)
        .flatMap((move) => below(size).map((left) => [...move, { pile, to: [left] }])),
    ];
    return piles.reduce(extend, [[]]).slice(1);
  }
  return piles.flatMap((size, pile) => {
    const moves = options(rules, size).map((to) => [{ pile, to }]);
    if (rules.game !== "staircase") return moves;
    if (pile === 0) return rules.ground ? [] : moves;
    return moves.map(([step]) => [{ pile: pile - 1, to: [piles[pile - 1] + size - step.to[0]] }, step]);
  });
}

export const after = (piles, move) => [
  ...piles.flatMap((size, index) => move.find(({ pile }) => pile === index)?.to ?? [size]),
  ...move.flatMap(({ pile, to }) => (pile < piles.length ? [] : to)),
];

/** Gives a function that tells whether the player to move wins. */
export function oracle(rules) {
  const known = new Map();
  const misere = rules.misere === true || rules.game === "anti-nim";
  return function wins(given) {
    const piles = ["staircase", "wythoff", "fibonacci-nim"].includes(rules.game)
      ? given
      : given.filter(Boolean).sort((a, b) => a - b);
    const key = piles.join();
    if (!known.has(key)) {
      const moves = movesOf(rules, piles);
      known.set(key, moves.length ? moves.some((move) => !wins(after(piles, move))) : misere);
    }
    return known.get(key);
  };
}

/** Every list of `count` sizes from `min` to `max`, in dictionary order. */
export function positions(count, max, min = 0) {
  if (count === 0) return [[]];
  const rests = positions(count - 1, max, min);
  return below(max - min + 1).flatMap((first) => rests.map((rest) => [min + first, ...rest]));
}

const NORMAL = [
  { game: "nim" },
  { game: "nim-k", k: 2 },
  { game: "staircase" },
  { game: "staircase", ground: true },
  { game: "subtraction", set: [1, 3, 4] },
  { game: "subtraction", set: [2, 3] },
  { game: "bash", k: 2 },
  { game: "split" },
  ...["0.77", "0.137", "4.12", "lasker", "grundy"].map((code) => ({ game: "take-and-break", code })),
  { game: "custom", moves: (size) => (size > 3 ? [[size >> 1], [size - 3, 1, 1]] : [[size - 1]]) },
];

export const ALL_RULES = [
  { game: "anti-nim" },
  ...NORMAL.flatMap((rules) => [rules, { ...rules, misere: true }]),
];

/** The games whose position is two numbers. */
export const PAIR_RULES = [
  { game: "wythoff" },
  { game: "fibonacci-nim" },
  { game: "fibonacci-nim", k: 3 },
].flatMap((rules) => [rules, { ...rules, misere: true }]);
