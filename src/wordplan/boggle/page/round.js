// A round is a board, and how far the player has got with it. Every change goes through `change`,
// or through `step` if it needs no answer. A *patch* holds the fields of the round that are to
// change, and the *planner* is the Python that answers requests. kept.js lists a round's fields.

import { Refusal, call } from "../../core/page/api.js";
import {
  FACTS,
  blankRound,
  everyRound,
  isAtTable,
  isBoxed,
  isPlayed,
  isSecret,
  nameOf,
  playing,
  prefer,
  roundsInProgress,
  state,
} from "./kept.js";
import { counted } from "../../core/page/dom.js";
import { announce, ask, dropJob, slowly, tell } from "../../core/page/stage.js";

/** @import { BoggleCorrection, BoggleGrid, BoggleHints, BogglePicture, BoggleRemark, BoggleStandings, BoggleView } from "wordplan-api" */
/** @import { Doubt, Round, Undoing } from "./kept.js" */

// A browser keeps about 5 MB for all tabs together, and a round with a plan takes about 10 kB.
const MOST_UNDONE = 100;
const MOST_BOARDS_UNDONE = 10;
const MOST_ROUNDS = 20;
const FINDING = "Finding the words…";

/**
 * These are the planner's answers for `state.round`. `lapsed` has the words that were done and no
 * longer count.
 * @type {{ board?: BoggleView, lapsed: BoggleRemark[], hints?: BoggleHints, standings?: BoggleStandings }}
 */
export const answers = { lapsed: [] };
/**
 * The last request to each path is held here with its answer.
 * @type {Map<string, [string, any]>}
 */
const last = new Map();

/** This notes whether the player has said which game the next board is from. */
export const upcoming = { gameChosen: false };

/**
 * Makes a request, unless it is the same as the last to that path.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 */
async function asked(path, body, signal) {
  const question = JSON.stringify(body);
  if (last.get(path)?.[0] !== question)
    last.set(path, [question, await call("POST", path, body, signal)]);
  return last.get(path)?.[1];
}

/** Gives the part of a request that names the board and its rules. @param {Round} round */
export const boardOf = ({ text, grid, rules, vocabulary, q }) => ({
  ...(grid ? { grid } : { text, q }),
  rules,
  vocabulary: vocabulary || null,
});

/** Gives the request for a plan of swipes. @param {Round} round */
const clockOf = (round) => ({
  ...boardOf(round),
  seconds: round.seconds || null,
  pace: round.pace,
});

/**
 * Says whether the plan still fits. It is out of date once a word that it had to leave out is back.
 * @param {Round} round
 */
export const hasPlan = (round) =>
  round.plan.question === JSON.stringify(clockOf(round)) &&
  round.plan.struck.every((word) => answers.board?.struck.includes(word));

/** Lists the words that the player has, of those that count on the board as it now is. */
export const wordsHad = () =>
  state.round.done.filter((word) => !answers.lapsed.some((one) => one.word === word));

/**
 * Asks why some of the words that were done are not in the board's list.
 * @param {Round} round
 * @param {BoggleView} view
 * @param {AbortSignal} signal
 * @returns {Promise<BoggleRemark[]>}
 */
async function lapsedWords(round, { words }, signal) {
  const listed = new Set(words.map(({ word }) => word));
  const have = round.done.filter((word) => !listed.has(word)).join(" ");
  return have ? asked("/boggle/claims", { ...boardOf(round), have }, signal) : [];
}

/** Gives the part of a request that has the players' lists and rulings. @param {Round} round */
function tableOf({ players, cancel, rulings }) {
  const ruled = (/** @type {boolean} */ allowed) =>
    Object.keys(rulings).filter((word) => rulings[word] === allowed);
  const lists = players.map((one, at) => ({ name: nameOf(one, at), words: one.words }));
  return { players: lists, cancel, allow: ruled(true), disallow: ruled(false) };
}

/** Writes the counts as a request for hints takes them. @param {Round["counts"]} counts */
export const countsText = (counts) =>
  Object.entries(counts)
    .map(([length, count]) => `${length}=${Number(count)}`)
    .join(",");

/**
 * Plans the swipes. After a correction, those that were made stay, and so the time that they took.
 * @param {Round} round
 * @param {BoggleView} view
 * @param {AbortSignal} signal
 * @returns {Promise<Round["plan"]>}
 */
async function planned(round, { seconds, struck, words }, signal) {
  const made = round.plan.swipes
    .filter(({ word }) => round.done.includes(word))
    .map((swipe) => {
      const { score, path, letters } = words.find(({ word }) => word === swipe.word) ?? swipe;
      return { ...swipe, score, path, letters, stem: 0 };
    });
  const left = made.reduce((left, x) => left - (x.seconds ?? 0), Number(round.seconds || seconds));
  const question = { ...clockOf(round), seconds: left, have: wordsHad().join(" ") };
  const more = left > 0 ? await call("POST", "/boggle/swipes", question, signal) : [];
  return { question: JSON.stringify(clockOf(round)), swipes: [...made, ...more], struck };
}

/**
 * Asks for what the round's tab shows.
 * @param {Round} round
 * @param {BoggleView} view
 * @param {AbortSignal} signal
 */
async function fillTab(round, view, signal) {
  const [board, have] = [boardOf(round), wordsHad().join(" ")];
  if (round.tab === "Swipe" && !hasPlan(round) && (round.seconds || view.seconds)) {
    round.plan = await planned(round, view, signal);
  } else if (round.tab === "Hints") {
    const question = { ...board, have, level: round.level, counts: countsText(round.counts) };
    answers.hints = await asked("/boggle/hints", question, signal);
  } else if (round.tab === "Players" && round.scored) {
    answers.standings = await asked("/boggle/standings", { ...board, ...tableOf(round) }, signal);
  }
}

/**
 * Solves the board as a patch would leave it, and makes the change only if that works.
 * @param {Partial<Round>} patch
 * @param {(patch: Partial<Round>) => unknown} before is called just before the change
 */
function apply(patch, before) {
  return slowly(FINDING, async (signal) => {
    const next = { ...state.round, ...patch };
    /** @type {BoggleView} */
    const board = await asked("/boggle", boardOf(next), signal);
    const lapsed = await lapsedWords(next, board, signal);
    signal.throwIfAborted();
    const whole = board.text === state.round.text ? patch : { ...patch, text: board.text };
    // Letters that were typed for another board, and never solved, stay in their box.
    const text = !draft() || "text" in patch ? board.text : state.text;
    before(whole);
    const round = Object.assign(state.round, whole, { unsolved: false, refused: false });
    round.layouts = [...new Set([...round.layouts, layoutOf(board)])];
    if (board !== answers.board || round.tab !== "Hints") delete answers.hints;
    delete answers.standings;
    Object.assign(answers, { board, lapsed });
    Object.assign(state, { text, rules: round.rules, typing: false });
    state.timedBoard = round.timer && { ...board, words: [], rare: [], struck: [] };
    upcoming.gameChosen = false;
    if (round.asksGame) return announce("Which game is it?");
    await fillTab(round, board, signal);
    announce(isSecret(round) ? "The board is ready." : totalsOf(board));
  });
}

/** Writes a board's shape and tiles, however they were given. @param {BoggleView} view */
const layoutOf = ({ width, tiles }) => `${width} ${tiles}`;

/** Counts a board's words and their points. @param {BoggleView} view */
export function totalsOf({ words }) {
  const points = words.reduce((sum, { score }) => sum + score, 0);
  return `${counted(words.length, "word")}, ${counted(points, "point")}`;
}

/** Gives the letters in the box, unless they are the round's own. */
export const draft = () => (state.text.trim() && state.text !== state.round.text ? state.text : "");

/** Makes a round that only holds the letters in the box. */
const draftRound = () => ({
  ...blankRound(draft(), state.rules),
  unsolved: true,
  refused: draft() === state.refused,
});

/** Gives the patch that takes a hint's word off the screen, if one is there. */
const hidingTheWord = () =>
  state.round.level === FACTS.hint_levels.word && { level: FACTS.hint_levels.first_letters };

/** A change waits here for its answer. @type {{ patch: Partial<Round>, what?: string } | null} */
let pending = null;

/** Gives the round as the player has asked for it, so that a list shows a choice at once. */
export const wanted = () => ({ ...state.round, ...pending?.patch });

/**
 * Changes the round. A change that is still waiting for its answer is made along with it.
 * @param {Partial<Round>} patch
 * @param {string} [what] names it for Undo, if it can be taken back
 */
export function change(patch, what = pending?.what) {
  // A hint's word is shown once. After any change it could be another, which nobody asked for.
  const hidden = Object.keys(patch).length > 0 && hidingTheWord();
  const mine = (pending = { patch: { ...hidden, ...pending?.patch, ...patch }, what });
  const settle = () => pending === mine && (pending = null);
  return apply(mine.patch, (whole) => (settle(), what && putBy(whole, what))).finally(settle);
}

/** Plays the open board by a game's rules. @param {string} rules */
export function playAs(rules) {
  prefer({ rules });
  const { asksGame, rules: before } = state.round;
  if (!asksGame && rules === before && !pending) return;
  const earlier = asksGame && !isPlayed(state.round) && roundOn(state.round.layouts, rules);
  if (earlier) return giveWayTo(earlier);
  return change(playing(rules), asksGame ? "the choice of game" : "the change of game");
}

/** Drops a picture's new round for an earlier one on the same board. @param {Round} earlier */
async function giveWayTo(earlier) {
  const { id } = state.round;
  await begin({ ...earlier, ...boardAgain(earlier, state.round) });
  state.rounds = state.rounds.filter((one) => one.id !== id);
}

/**
 * Makes a change that needs no answer, and so takes no time.
 * @param {Partial<Round>} patch
 * @param {string} what
 * @param {Partial<Undoing>} [more]
 */
export function step(patch, what, more) {
  dropJob();
  putBy(patch, what, more);
  Object.assign(state.round, patch);
}

/**
 * Notes for Undo the fields that a patch is about to change.
 * @param {Partial<Round>} patch
 * @param {string} what
 * @param {Partial<Undoing>} [more]
 */
function putBy(patch, what, more) {
  const changing = Object.entries(state.round).filter(([name]) => name in patch);
  if (state.round.text) state.earlier.push({ was: Object.fromEntries(changing), what, ...more });
  const boards = () => state.earlier.filter(({ was }) => "text" in was).length;
  while (state.earlier.length > MOST_UNDONE || boards() > MOST_BOARDS_UNDONE) state.earlier.shift();
}

/**
 * Puts the open round, and any letters left in the box, among the earlier rounds.
 * @param {Partial<Round>} coming
 */
function makeWayFor({ id, text }) {
  const typed = draft() && draft() !== text ? [draftRound()] : [];
  const rounds = [...typed, { ...state.round }, ...state.rounds];
  state.rounds = rounds.filter((one) => one.text && one.id !== id);
  while (state.rounds.length > MOST_ROUNDS) {
    // The oldest goes, but a round that nobody played goes before any that somebody did.
    // The two latest, and those in progress, never count as unplayed. With none, -1 is the last.
    const going = roundsInProgress();
    const unplayed = state.rounds.map(
      (one, at) => at > 1 && !isPlayed(one) && !going.includes(one),
    );
    state.rounds.splice(unplayed.lastIndexOf(true), 1);
  }
  return typed;
}

/** Drops the held answers, since the player's own lists of words may have changed. */
export const forgetAnswers = () => last.clear();

/** Says what Undo would take back. */
export const undoable = () =>
  state.typing && state.round.text ? "“Another board”" : state.earlier.at(-1)?.what;

/** Takes back the last thing that the player did, and says what that was. */
export async function undo() {
  const what = undoable();
  const latest = /** @type {Undoing} */ (state.earlier.at(-1));
  if (state.typing && state.round.text) await change({});
  else if (latest.seat) return undoSeat(latest.seat, latest.what);
  else if (latest.was.id) await undoBoard(/** @type {Round} */ (latest.was));
  else {
    if (latest.standing) await mark(latest.standing);
    await apply({ ...hidingTheWord(), ...latest.was }, (whole) => {
      state.earlier.pop();
      if ("text" in whole && draft()) keepDraft();
    });
  }
  announce(`Took back ${what}.`);
}

/** Puts the letters in the box among the earlier rounds, so that they are not lost. */
const keepDraft = () => state.rounds.unshift(draftRound());

/**
 * Takes back a player's coming or going. A new player who has words by now stays.
 * @param {NonNullable<Undoing["seat"]>} seat
 * @param {string} what
 */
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

/** Goes back to the round before, and says where the lists of this one are. @param {Round} was */
async function undoBoard(was) {
  const hasLists = state.round.players.some(({ words }) => words.trim());
  const round = state.rounds.find(({ id }) => id === was.id) ?? was;
  const leaving = state.round.id;
  await open(round, () => state.earlier.pop());
  const left = state.rounds.find(({ id }) => id === leaving);
  if (hasLists && left)
    tell("that board and its lists are kept under Another board", ["Reopen", () => begin(left)]);
}

/** Says whether the planner refused what it was given. @param {unknown} error */
export const isNoBoard = (error) => error instanceof Refusal && error.status === 400;

/**
 * Makes a round the open one. Letters that make no board come back as they were typed.
 * @param {Round} round
 * @param {(typed: Round[]) => unknown} before
 */
async function open(round, before) {
  try {
    await apply(round, () => before(makeWayFor(round)));
  } catch (error) {
    if (!isNoBoard(error) || state.round.id === round.id || !state.rounds.includes(round))
      throw error;
    if (draft()) keepDraft();
    state.rounds = state.rounds.filter((one) => one !== round);
    if (state.earlier.at(-1)?.was.id === round.id) state.earlier.pop();
    Object.assign(state, { text: round.text, refused: round.text, typing: true });
  }
}

/**
 * Opens a round. The last is put by for Undo, and so are typed letters that this one wipes.
 * @param {Round} round
 */
export const begin = (round) =>
  open(round, (typed) => {
    const what = "the new board";
    putBy(round, what);
    state.earlier.push(...typed.map((was) => ({ was, what })));
  });

/** Finds a game's latest round on a board. @param {string[]} layouts @param {string} rules */
const roundOn = (layouts, rules) =>
  everyRound().find(
    (one) => !one.asksGame && one.rules === rules && one.layouts.some((x) => layouts.includes(x)),
  );

/**
 * Gives the patch for a round whose board is given again. A second picture changes nothing, so that
 * the corrections to the first stay.
 * @param {Round} earlier
 * @param {Round} given
 * @returns {Partial<Round>}
 */
function boardAgain(earlier, given) {
  if (earlier.picture && given.picture) return {};
  const { text, grid, doubts, doubtfulEdges, picture, pictureNotes, inPlay, timer } = given;
  const board = { text, grid, doubts, doubtfulEdges, picture, pictureNotes };
  // Whoever types a board also says whether it is to be solved or timed.
  const afresh = !picture && (inPlay || isAtTable(earlier));
  return afresh ? { ...board, ...playing(given.rules), tab: given.tab, inPlay, timer } : board;
}

/**
 * Begins a round, unless its game has one on the same board, which is then taken up again.
 * @param {Round} given
 */
export async function beginOrResume(given) {
  const board = await slowly(FINDING, (signal) => asked("/boggle", boardOf(given), signal));
  const earlier = !given.asksGame && roundOn([layoutOf(board)], given.rules);
  if (!earlier) return begin(given);
  const patch = boardAgain(earlier, given);
  if (earlier !== state.round) return begin({ ...earlier, ...patch });
  return change(patch, "text" in patch ? "the change to the letters" : undefined);
}

/**
 * Begins a round from a picture. Its game is the one that it shows, or that the player has just
 * chosen. If there is neither, or they differ, the player is asked.
 * @param {BogglePicture} read
 * @param {string} picture
 */
export function beginPictured({ grid, doubts, doubtful_edges, notes = [], game }, picture) {
  /** @type {Record<number, Doubt>} */
  const byPlace = {};
  for (const { place, others, about = "letter" } of doubts) {
    const doubt = (byPlace[place] ??= { others: [], about: [] });
    doubt.others.push(...others);
    doubt.about.push(about);
  }
  const chosen = upcoming.gameChosen && location.hash.startsWith("#/boggle") && state.rules;
  const boxed = chosen && game && isBoxed(chosen) && isBoxed(game); // the dice tell which box
  const rules = boxed ? game : chosen || game;
  return beginOrResume({
    ...blankRound("", rules ?? state.rules),
    inPlay: true,
    grid,
    picture,
    pictureNotes: notes,
    doubts: byPlace,
    doubtfulEdges: doubtful_edges,
    asksGame: !rules || rules !== (game ?? rules),
  });
}

/**
 * Asks what a changed grid or text makes of the round's board.
 * @param {{ grid: BoggleGrid } | { text: string, rules: string }} board
 * @returns {Promise<BoggleCorrection>}
 */
export function corrected(board) {
  const question = { ...board, q: state.round.q, before: boardOf(state.round) };
  return ask("Reading the board…", "POST", "/boggle/corrections", question);
}

/**
 * Strikes a word out, or restores it.
 * @param {string[]} marking has the word, its standing, and the game that this holds for
 */
async function mark([word, standing, game]) {
  await call("PUT", `/words/${encodeURIComponent(word)}`, { standing, game });
  forgetAnswers();
}

/**
 * Leaves a word out of this game from now on, since the game would not take it.
 * @param {string} word
 */
export async function refuse(word) {
  const { rules } = state.round;
  await mark([word, "rejected", rules]);
  const standing = [word, "ordinary", rules];
  step({ chosen: "", ...hidingTheWord() }, `striking out ${word}`, { standing });
  // The clock may be running, so the next word does not wait for the board to be solved again.
  const view = /** @type {BoggleView} */ (answers.board);
  const words = view.words.filter((one) => one.word !== word);
  answers.board = { ...view, words, struck: [...view.struck, word] };
  if (["Hints", "Players"].includes(state.round.tab)) await change({});
  // Against the clock, a notice would cover the next word.
  if (state.round.tab === "Swipe") announce(`${word} is struck out.`);
  else tell(`${word} is struck out`, ["Restore", undo]);
}
