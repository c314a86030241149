// Random readers. A step is a name and a number, which become an action only in the state that they meet.
import fc from "fast-check";
import { movesOf } from "../support/oracle.js";
import { pilesAfter, TEXTS } from "../support/truth.js";
import { solved, widget } from "./internals.js";
import { assertState, assertStep, meaningIn } from "./rules.js";

const { sceneOf } = widget;
const among = (items, roll) => items[roll % items.length];
const big = (move) => move.map(({ pile, to }) => ({ pile, to: to.map(BigInt) }));
const flag = (roll) => (roll % 2 ? "" : undefined);

function someMove({ scene }, roll) {
  const meant = !scene.isStale && meaningIn(scene);
  const moves = meant
    ? movesOf(meant.rules.game === "nim-k" ? { game: "nim" } : meant.rules, meant.piles)
    : [];
  return moves.length > 0 && big(among(moves, roll));
}

function someAttributes(_, roll) {
  const fields = {
    game: among(TEXTS.game, roll),
    piles: among(TEXTS.piles, roll >> 3),
    k: "2",
    set: "1 2",
    code: "kayles",
    moves: among(TEXTS.moves.slice(0, -2), roll >> 5),
  };
  const misere = roll % 5 === 0 ? "" : undefined;
  const meant = meaningIn({ fields: { ...fields, misere } });
  const steps = [];
  for (let piles = meant?.piles, left = (roll >> 7) % 4; meant && left > 0; left--) {
    const move = among(movesOf(meant.rules, piles), roll + left);
    if (!move) break;
    piles = pilesAfter(meant.rules, piles, move);
    steps.push(piles.join(" ") || "0");
  }
  const opponent = among([undefined, undefined, "perfect", "random", "human"], roll >> 9);
  const line = [...steps, ...(roll % 11 ? [] : ["9 9"])].join(" / ");
  const lesson = {
    quiz: (roll >> 12) % 4 ? undefined : "",
    upto: among([undefined, "0", "12"], roll >> 14),
    show: among([undefined, undefined, "controls table verdict values play graph"], roll >> 16),
  };
  return Object.entries({
    ...fields,
    misere,
    ground: undefined,
    line,
    opponent,
    fair: flag(roll >> 4),
    ...lesson,
  });
}

/** Each with its weight. `session.jobs` holds every job so far, so old ones come back too. */
const STEPS = {
  configure: [1, (session, roll) => ({ changes: someAttributes(session, roll) })],
  type: [
    6,
    (_, roll, name = among(["piles", "piles", "k", "set", "code", "moves"], roll)) => ({
      name,
      text: among(TEXTS[name], roll >> 3),
    }),
  ],
  retype: [1, ({ scene }) => ({ type: "type", name: "piles", text: `${scene.fields.piles} ` })],
  set: [
    4,
    (_, roll, name = among(["game", "misere", "ground"], roll)) => ({
      name,
      text: name === "game" ? among(TEXTS.game, roll >> 2) : flag(roll >> 2),
    }),
  ],
  resize: [
    2,
    ({ scene }, roll) => ({
      position: [
        ...(scene.board?.position.slice(scene.board.about.pileCounts ? -1 : roll % 2, 3) ?? []),
        BigInt(roll % 4),
      ],
    }),
  ],
  rename: [
    1,
    (_, roll) => ({ change: { [roll % 2 ? "label" : "description"]: among(["", "a & b"], roll >> 1) } }),
  ],
  focus: [3, (_, roll) => ({ inField: roll % 4 === 0 })],
  undo: [7],
  redo: [3],
  cancel: [2],
  resume: [2],
  make: [7],
  start: [4],
  stop: [1],
  revisit: [2],
  restart: [2, (_, roll) => ({ opponentStarts: among([undefined, true, false], roll) })],
  suggest: [6, (_, roll) => ({ shown: roll % 5 > 0 })],
  turnTo: [3, (_, roll) => ({ by: roll % 2 ? 1 : -1 })],
  step: [3, (_, roll) => ({ by: among([1, 1, -1, 2, -2], roll) })],
  visit: [
    2,
    ({ scene }, roll, placed = scene.answer && widget.graphIn(widget.askNow, scene)) =>
      placed && {
        position: among(placed.graph, roll).position,
        from: placed.from,
      },
  ],
  pass: [2],
  hint: [5],
  retry: [3],
  reveal: [3],
  another: [2, (_, roll) => ({ seed: BigInt(roll) })],
  look: [
    1,
    (_, roll) => ({
      change: { subject: among(["table", "stones", "quiz", "replay", "values", "graph"], roll) },
    }),
  ],
  toggleQuiz: [1, (_, roll) => ({ type: "configure", changes: [["quiz", flag(roll)]] })],
  face: [2, (_, roll) => ({ opponent: among(["perfect", "random", "human"], roll) })],
  hide: [2, (_, roll) => ({ hidden: roll % 3 > 0 })],
  choose: [14, (session, roll, move = someMove(session, roll)) => move && { move, isWhole: move.length > 1 }],
  list: [
    1,
    ({ scene }, roll) =>
      !!scene.board?.position.length && { open: { pile: roll % scene.board.position.length } },
  ],
  typeMove: [2, (_, roll) => ({ text: among(["0", "1", "2 + 1", "x"], roll) })],
  solved: [6, ({ jobs }, roll) => jobs.length > 0 && solved(among(jobs.slice(-2), roll))],
  failed: [
    1,
    ({ jobs }, roll) => jobs.length > 0 && { job: among(jobs.slice(-2), roll), error: new Error("too hard") },
  ],
  progress: [1, ({ jobs }) => jobs.length > 0 && { job: jobs.at(-1), progress: { done: 1, total: 2 } }],
  intend: [
    10,
    ({ asked }, roll, position = among(asked.slice(-2), roll & (roll >> 1))) =>
      position && { position, move: widget.computersMove(position, "perfect") },
  ],
  reply: [10, ({ asked }) => asked.length > 0 && { position: asked.at(-1) }],
};

const roll = fc.noBias(fc.nat(2 ** 20));
const step = fc.oneof(
  ...Object.entries(STEPS).map(([name, [weight]]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(name), roll),
  })),
);
export const sessions = fc.tuple(roll, fc.array(step, { maxLength: 60, size: "max" }));

function freeze(value) {
  if (typeof value !== "object" || value === null || value instanceof Error || Object.isFrozen(value))
    return value;
  for (const member of Object.values(Object.freeze(value))) freeze(member);
  return value;
}

const RESULTS = ["solved", "failed", "progress", "intend", "reply", "configure"];

/** Plays one session through `update`, checking the rules after every action. `seen` counts what it met. */
export function play(update, [opening, steps], seen = {}) {
  const session = { state: widget.INITIAL, scene: sceneOf(widget.INITIAL), jobs: [], asked: [] };
  const reader = { isInField: false, hasAsked: false, hints: 0 };
  function dispatch(action) {
    const [before, was] = [session.state, session.scene];
    if (![...RESULTS, "look"].includes(action.type))
      reader.isInField = action.type === "type" || action.inField === true;
    session.state = freeze(update(before, action));
    const now = sceneOf(session.state);
    session.scene = now;
    if (now.board !== was.board || now.match?.player !== was.match?.player || !now.match)
      reader.hasAsked = false;
    if (action.changes?.some(([name]) => name === "piles")) reader.hasAsked = false;
    if (action.type === "suggest") reader.hasAsked = true;
    if (now.board !== was.board) Object.assign(reader, { hints: 0, hasPassed: false });
    if (action.type === "pass") reader.hasPassed = true;
    if (action.type === "hint") reader.hints++;
    assertStep(before, action, session.state, reader);
    const isJudged = assertState(session.state, reader);
    const [job, position] = [widget.jobInHand(session.state), widget.computersPosition(session.state)];
    if (job && job !== session.jobs.at(-1)) session.jobs.push(job);
    if (position && position !== session.asked.at(-1)) session.asked.push(position);
    const met = {
      actions: true,
      isJudged,
      stale: now.isStale,
      fair: now.match?.isFair,
      replay: now.line.isReplay,
      open: now.quiz && !now.quiz.attempt,
      hinted: now.quiz?.hints === 3,
      right: now.quiz?.attempt?.isRight,
      wrong: now.quiz?.attempt?.isRight === false,
      visited: now.looking.graphFrom,
      ended: now.match && now.board.isOver,
      [now.shown?.as ?? "plain"]: true,
      [now.notice?.kind ?? "settled"]: true,
    };
    for (const [name, isMet] of Object.entries(met)) seen[name] = (seen[name] ?? 0) + (isMet ? 1 : 0);
  }
  for (const [type, roll] of [["configure", opening], ...steps]) {
    const details = STEPS[type][1] ? STEPS[type][1](session, roll) : {};
    if (!details) continue;
    dispatch({ type, ...details });
    for (let more = type === "hint" ? roll % 4 : 0; more > 0; more--) dispatch({ type });
    // Most work is done at once. The rest is slow, and comes back whenever a later step says.
    const job = widget.jobInHand(session.state);
    if (job && roll % 7 !== 3) dispatch(solved(job));
  }
}
