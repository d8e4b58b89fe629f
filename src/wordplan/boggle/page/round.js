// A round is a board, and how far the player has got with it. Every change goes through `change`.

import { Refusal, call } from "../../core/page/api.js";
import { GAMES, blankRound, nameOf, state } from "./kept.js";
import { counted } from "../../core/page/dom.js";
import { announce, dropJob, slowly, tell } from "../../core/page/stage.js";

/** @import { BoggleCorrection, BoggleGrid, BoggleHints, BogglePicture, BoggleRemark, BoggleStandings, BoggleView } from "wordplan-api" */
/** @import { Doubt, Round, Undoing } from "./kept.js" */

// A browser keeps about 5 MB for all tabs together, and a round with a plan takes about 10 kB.
const MOST_UNDONE = 100;
const MOST_BOARDS_UNDONE = 10;
const MOST_ROUNDS = 20;

/**
 * The answers for `state.round`. `lapsed` has the words that were done and no longer count.
 * @type {{ board?: BoggleView, lapsed: BoggleRemark[], hints?: BoggleHints, standings?: BoggleStandings }}
 */
export const answers = { lapsed: [] };
/** By path, the last request and its answer. @type {Map<string, [string, any]>} */
const last = new Map();

/** Whether the player has said which game the next board is from. */
export const upcoming = { gameChosen: false };

/** @param {string} path @param {object} body @param {AbortSignal} signal */
async function asked(path, body, signal) {
  const question = JSON.stringify(body);
  if (last.get(path)?.[0] !== question)
    last.set(path, [question, await call("POST", path, body, signal)]);
  return last.get(path)?.[1];
}

/** @param {Round} round */
export const boardOf = ({ text, grid, rules, vocabulary, q }) => ({
  ...(grid ? { grid } : { text, q }),
  rules,
  vocabulary: vocabulary || null,
});

/** @param {Round} round */
const clockOf = (round) => ({
  ...boardOf(round),
  seconds: round.seconds || null,
  pace: round.pace,
});

/** A plan is out of date once a word that it had to leave out is back. @param {Round} round */
export const hasPlan = (round) =>
  round.plan.question === JSON.stringify(clockOf(round)) &&
  round.plan.struck.every((word) => answers.board?.struck.includes(word));

/** The words that the player has, of those that count on the board as it now is. */
export const wordsHad = () =>
  state.round.done.filter((word) => !answers.lapsed.some((one) => one.word === word));

/** @param {Round} round @param {BoggleView} view @param {AbortSignal} signal @returns {Promise<BoggleRemark[]>} */
async function lapsedWords(round, { words }, signal) {
  const listed = new Set(words.map(({ word }) => word));
  const have = round.done.filter((word) => !listed.has(word)).join(" ");
  return have ? asked("/boggle/claims", { ...boardOf(round), have }, signal) : [];
}

/** @param {Round} round */
function tableOf({ players, cancel, rulings }) {
  const ruled = (/** @type {boolean} */ allowed) =>
    Object.keys(rulings).filter((word) => rulings[word] === allowed);
  return {
    players: players.map((one, at) => ({ name: nameOf(one, at), words: one.words })),
    cancel,
    allow: ruled(true),
    disallow: ruled(false),
  };
}

/** @param {Round["counts"]} counts */
export const countsText = (counts) =>
  Object.entries(counts)
    .map(([length, count]) => `${length}=${count}`)
    .join(",");

/** Ask what the round's tab shows. @param {Round} round @param {BoggleView} view @param {AbortSignal} signal */
async function fillTab(round, { seconds, struck }, signal) {
  const [board, have] = [boardOf(round), wordsHad().join(" ")];
  if (round.tab === "Swipe" && !hasPlan(round) && (round.seconds || seconds)) {
    const clock = clockOf(round);
    const swipes = await call("POST", "/boggle/swipes", { ...clock, have }, signal);
    round.plan = { question: JSON.stringify(clock), swipes, struck };
  } else if (round.tab === "Hints") {
    const question = { ...board, have, level: round.level, counts: countsText(round.counts) };
    answers.hints = await asked("/boggle/hints", question, signal);
  } else if (round.tab === "Players" && round.scored) {
    answers.standings = await asked("/boggle/standings", { ...board, ...tableOf(round) }, signal);
  }
}

/** Nothing changes unless the board can be solved. @param {Partial<Round>} patch @param {(patch: Partial<Round>) => unknown} before it does */
function apply(patch, before) {
  return slowly("Finding the words…", async (signal) => {
    const wanted = { ...state.round, ...patch };
    /** @type {BoggleView} */
    const board = await asked("/boggle", boardOf(wanted), signal);
    const lapsed = await lapsedWords(wanted, board, signal);
    signal.throwIfAborted();
    const whole = board.text === state.round.text ? patch : { ...patch, text: board.text };
    // Letters that were typed for another board, and never solved, stay in their box.
    const text = !draft() || "text" in patch ? board.text : state.text;
    before(whole);
    const round = Object.assign(state.round, whole);
    if (board !== answers.board || round.tab !== "Hints") delete answers.hints;
    delete answers.standings;
    Object.assign(answers, { board, lapsed });
    Object.assign(state, { text, rules: round.rules, typing: false });
    upcoming.gameChosen = false;
    if (round.asksGame) return announce("Which game is it?");
    await fillTab(round, board, signal);
    announce(`${counted(board.words.length, "word")}, ${counted(board.score, "point")}.`);
  });
}

/** The letters in the box, unless they are the round's own. */
const draft = () => (state.text.trim() && state.text !== state.round.text ? state.text : "");

/** @param {Partial<Round>} patch @param {string} [what] for Undo, if this is something to take back */
export const change = (patch, what) => apply(patch, (whole) => what && putBy(whole, what));

/** A change that needs no answer, and so takes no time. @param {Partial<Round>} patch @param {string} what @param {Partial<Undoing>} [more] */
export function step(patch, what, more) {
  dropJob();
  putBy(patch, what, more);
  Object.assign(state.round, patch);
}

/** @param {Partial<Round>} patch @param {string} what @param {Partial<Undoing>} [more] */
function putBy(patch, what, more) {
  const changing = Object.entries(state.round).filter(([name]) => name in patch);
  if (state.round.text) state.earlier.push({ was: Object.fromEntries(changing), what, ...more });
  const boards = () => state.earlier.filter(({ was }) => "text" in was).length;
  while (state.earlier.length > MOST_UNDONE || boards() > MOST_BOARDS_UNDONE) state.earlier.shift();
}

/** Put the open round, and any letters left in the box, among the earlier rounds. @param {Partial<Round>} coming */
function makeWayFor({ id, text }) {
  const typed = draft() && draft() !== text ? [blankRound(draft(), state.rules)] : [];
  const rounds = [...typed, { ...state.round }, ...state.rounds];
  state.rounds = rounds.filter((one) => one.text && one.id !== id);
  while (state.rounds.length > MOST_ROUNDS) {
    // The oldest goes, but a round that nobody played goes before any that somebody did.
    const unplayed = state.rounds.map(
      ({ done, players }, at) => at > 1 && !done.length && !players.some(({ words }) => words),
    );
    state.rounds.splice(unplayed.lastIndexOf(true), 1);
  }
  return typed;
}

/** The player's own lists of words may have changed. */
export const forgetAnswers = () => last.clear();

/** What Undo would take back. */
export const undoable = () =>
  state.typing && state.round.text ? "“Another board”" : state.earlier.at(-1)?.what;

export async function undo() {
  const what = undoable();
  const latest = /** @type {Undoing} */ (state.earlier.at(-1));
  if (state.typing && state.round.text) await change({});
  else if (latest.seat) return undoSeat(latest.seat, latest.what);
  else if (latest.was.id) await undoBoard(/** @type {Round} */ (latest.was));
  else {
    if (latest.standing) await mark(latest.standing);
    await apply(latest.was, (whole) => {
      state.earlier.pop();
      if ("text" in whole && draft()) keepDraft();
    });
  }
  announce(`Took back ${what}.`);
}

const keepDraft = () => state.rounds.unshift(blankRound(draft(), state.rules));

/** A new player who has words by now stays. @param {NonNullable<Undoing["seat"]>} seat @param {string} what */
function undoSeat({ at, removed }, what) {
  const { round } = state;
  const added = round.players[at];
  state.earlier.pop();
  if (!removed && added?.words.trim())
    return tell(`${nameOf(added, at)} has words, and so stays. The bin removes a player`);
  if (removed) round.players.splice(at, 0, removed);
  else round.players.splice(at, 1);
  announce(`Took back ${what}.`);
  return change({});
}

/** @param {Round} was */
async function undoBoard(was) {
  const hasLists = state.round.players.some(({ words }) => words.trim());
  const round = state.rounds.find(({ id }) => id === was.id) ?? was;
  const leaving = state.round.id;
  await open(round, () => state.earlier.pop());
  const left = state.rounds.find(({ id }) => id === leaving);
  if (hasLists && left)
    tell("that board and its lists are kept under Another board", ["Reopen", () => begin(left)]);
}

/** Letters that make no board come back as they were typed. @param {Round} round @param {(typed: Round[]) => unknown} before */
async function open(round, before) {
  try {
    await apply(round, () => before(makeWayFor(round)));
  } catch (error) {
    const noBoard = error instanceof Refusal && error.status === 400;
    if (!noBoard || state.round.id === round.id || !state.rounds.includes(round)) throw error;
    if (draft()) keepDraft();
    state.rounds = state.rounds.filter((one) => one !== round);
    if (state.earlier.at(-1)?.was.id === round.id) state.earlier.pop();
    Object.assign(state, { text: round.text, typing: true });
  }
}

/** The last round is put by for Undo, and so are typed letters that this one wipes. @param {Round} round */
export const begin = (round) =>
  open(round, (typed) => {
    const what = "the new board";
    putBy(round, what);
    state.earlier.push(...typed.map((was) => ({ was, what })));
  });

/** Its game is asked for, unless the player has just chosen it. @param {BogglePicture} read @param {string} picture */
export function beginPictured({ grid, doubts, doubtful_edges, notes = [] }, picture) {
  /** @type {Record<number, Doubt>} */
  const byPlace = {};
  for (const { place, others, about = "letter" } of doubts) {
    const doubt = (byPlace[place] ??= { others: [], about: [] });
    doubt.others.push(...others);
    doubt.about.push(about);
  }
  return begin({
    ...blankRound("", state.rules),
    grid,
    picture,
    pictureNotes: notes,
    doubts: byPlace,
    doubtfulEdges: doubtful_edges,
    asksGame: !(upcoming.gameChosen && location.hash.startsWith("#/boggle")),
  });
}

/** Ask what a changed grid or text makes of the round's board. @param {{ grid: BoggleGrid } | { text: string, rules: string }} board @returns {Promise<BoggleCorrection>} */
export function corrected(board) {
  const question = { ...board, q: state.round.q, before: boardOf(state.round) };
  return slowly("Reading the board…", (signal) =>
    call("POST", "/boggle/corrections", question, signal),
  );
}

/** @param {string[]} marking a word, its standing, and the game that this holds for */
async function mark([word, standing, game]) {
  await call("PUT", `/words/${encodeURIComponent(word)}`, { standing, game });
  forgetAnswers();
}

/** This game would not take the word, so it is left out of this game from now on. @param {string} word */
export async function refuse(word) {
  const { rules } = state.round;
  await mark([word, "rejected", rules]);
  step({ chosen: "" }, `refusing ${word}`, { standing: [word, "ordinary", rules] });
  // The clock may be running, so the next word does not wait for the board to be solved again.
  const view = /** @type {BoggleView} */ (answers.board);
  const words = view.words.filter((one) => one.word !== word);
  answers.board = { ...view, words, struck: [...view.struck, word] };
  announce(`${word} will not be suggested again in ${GAMES[rules].name}.`);
}
