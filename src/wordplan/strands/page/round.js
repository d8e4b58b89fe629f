// One puzzle with all that the player has done on it, which is a *round*, and the ways to change it.
//
// A round holds only what the player gave or asked for, so nothing else can reach the screen. A
// *strand* is a word with its path, and a *place* is a cell's number in reading order.

import { Refusal } from "../../core/page/api.js";
import { changeRound } from "../../core/page/hinting.js";
import { kept } from "../../core/page/memory.js";
import { announce, ask, closeSheets, dropJob, tell } from "../../core/page/stage.js";

/**
 * @typedef {{ word: string, path: number[][], sure: boolean, found: boolean }} Strand
 * @typedef {{ spangram: Strand | null, words: Strand[] }} Strands
 * @typedef {{ level: number, text: string, cells: number[][], word: string | null, is_spangram: boolean, sure: boolean }}
 *   Hint
 *
 * @typedef {object} Puzzle This is all that the player has told us, as the solver takes it.
 * @property {string} board
 * @property {number | null} count
 * @property {string} clue
 * @property {string[]} found
 * @property {string | null} spangram
 * @property {string[]} without
 *
 * @typedef {object} Round
 * @property {Puzzle} puzzle
 * @property {Strands & { board: string[][], solved: boolean, notes?: string[] }} own The player's words are placed here.
 * @property {number[]} doubtful These places were not plain in the picture.
 * @property {string[]} notes These are about the picture, or the typed board.
 * @property {{ hint: Hint | null, remark: string, rare?: string[] } | null} hinted This is the last hint asked for.
 * @property {Strands & { remark: string, partial: boolean, apart: string[], rare?: string[] } | null} whole This is the whole answer,
 *   if that was asked for. A `partial` one has only the best words so far. The words in `apart`
 *   are likely, and yet no part of it.
 */

const MOST_MISREAD = 6; // of 48 letters. Two different puzzles share far fewer than the rest

export const state = kept("strands", {
  /** This is what is typed in the form for a new puzzle. */
  typed: { board: "", count: "", clue: "" },
  round: /** @type {Round | null} */ (null),
  earlier: /** @type {import("../../core/page/hinting.js").Earlier<Round>[]} */ ([]),
});

/** Lists the strands of an answer, with the spangram first. @param {Strands} strands */
export const listed = ({ spangram, words }) => (spangram ? [spangram, ...words] : words);

/** Turns rows and columns into places. @param {number[][]} cells @param {number} width */
export const placesOf = (cells, width) => cells.map(([row, column]) => row * width + column);

/** Reads the fields for the count and the clue. @param {{ count: string, clue: string }} typed */
export const details = ({ count, clue }) => ({ count: count ? Number(count) : null, clue });

/** Changes the round, and drops any late answer about the old one. @param {Round | null} round @param {string} what */
export function change(round, what) {
  dropJob();
  changeRound(state, round, what);
}

/** Takes back the last change, and says what that was. */
export function undo() {
  const last = state.earlier.pop();
  dropJob();
  if (!last) return;
  state.round = last.round;
  announce(`Took back ${last.what}.`);
}

/**
 * Has a puzzle checked and the player's words placed. That solves nothing.
 * @param {Puzzle} puzzle
 * @returns {Promise<Round>}
 */
async function laidOut(puzzle) {
  const { board, count, found, spangram } = puzzle;
  const given = { board, count, found, spangram };
  /** @type {Round["own"]} */
  const own = await ask("Checking the board…", "POST", "/strands/board", given);
  // The words are kept as they came back, so that "Ice cream" and ICECREAM are one word.
  const words = { found: own.words.map(({ word }) => word), spangram: own.spangram?.word ?? null };
  const tidy = { ...puzzle, ...words, board: asText(own.board) };
  return { puzzle: tidy, own, doubtful: [], notes: [], hinted: null, whole: null };
}

const asText = (/** @type {string[][]} */ rows) => rows.map((row) => row.join("")).join("\n");

/** @param {object} question @returns {Promise<any>} */
const solve = (question) => ask("Looking for the words…", "POST", "/ask/strands", question);

/** Asks for the whole answer. @param {Puzzle} puzzle @returns {Promise<NonNullable<Round["whole"]>>} */
async function wholeAnswer(puzzle) {
  const { answers, likely = [], remark, rare } = await solve({ ...puzzle, top: 1 });
  /** @type {Strands} */
  const shown = answers[0] ?? { spangram: null, words: likely };
  const spelled = (/** @type {Strand[]} */ strands) => strands.map(({ word }) => word);
  const apart = spelled(likely).filter((word) => !spelled(listed(shown)).includes(word));
  return { ...shown, remark, partial: !answers.length, apart, rare };
}

/** Begins a round on the typed board. */
export async function beginTyped() {
  const { board } = state.typed;
  const puzzle = { board, ...details(state.typed), found: [], spangram: null, without: [] };
  const round = await laidOut(puzzle);
  const notes = (round.own.notes ?? []).map((note) => `${note}. Undo lets you correct it`);
  change({ ...round, notes }, "the new puzzle");
}

/** Says whether two boards are one puzzle, but for a few misread letters. @param {string} one @param {string} other */
const isSameBoard = (one, other) =>
  one.length === other.length &&
  [...one].filter((letter, at) => letter !== other[at]).length <= MOST_MISREAD;

/**
 * Lays a puzzle out with as many of some changes as it will take, and notes each that it will not.
 * @param {Puzzle} puzzle
 * @param {((puzzle: Puzzle) => Partial<Puzzle>)[]} changes
 */
async function laidOutWith(puzzle, changes) {
  let round = await laidOut(puzzle);
  for (const changed of changes) {
    const { notes } = round;
    try {
      round = { ...(await laidOut({ ...round.puzzle, ...changed(round.puzzle) })), notes };
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 400) throw error;
      notes.push(`Part of the picture was left out: ${error.message}`);
    }
  }
  return round;
}

/**
 * Begins a round on a board that was read from a picture. A later picture of the open puzzle adds
 * to what the player has told us, and leaves their letters and words as they are.
 * @param {{ board: string[], count: number | null, found: string[], spangram: string | null, doubtful: number[][], notes: string[] }} read
 */
export async function beginPictured({ board: rows, count, found, spangram, doubtful, notes }) {
  const board = rows.join("\n");
  const open = state.round && isSameBoard(state.round.puzzle.board, board) ? state.round : null;
  const fresh = { board, count: null, clue: "", found: [], spangram: null, without: [] };
  const had = open ? listed(open.own).map(({ word }) => word) : [];
  /** A path can be read either way, so a word is no news if the player has it backwards. */
  const isNews = (/** @type {string} */ word) =>
    !had.includes(word) && !had.includes([...word].reverse().join(""));
  const words = [...(spangram ? [spangram] : []), ...found].filter(isNews);
  const round = await laidOutWith(open?.puzzle ?? fresh, [
    ...(count ? [() => ({ count })] : []),
    ...words.map(
      (word) => (/** @type {Puzzle} */ puzzle) => adding(puzzle, word, word === spangram),
    ),
  ]);
  const unclear = placesOf(doubtful, rows[0].length);
  // Where this picture plainly shows another letter, one of the two is a slip.
  const differing = (open?.own.board.flat() ?? []).flatMap((letter, place) =>
    letter === rows.join("")[place] || unclear.includes(place) ? [] : [place],
  );
  const unchecked = open ? [...new Set([...open.doubtful, ...differing])] : unclear;
  closeSheets();
  change({ ...round, doubtful: unchecked, notes: [...round.notes, ...notes] }, "the picture");
}

/**
 * Changes what we are told of the puzzle. Hints begin again, and an answer on show is worked out anew.
 * @param {Round} round
 * @param {Partial<Puzzle>} changes
 * @param {string} what
 */
export async function amend(round, changes, what) {
  const { puzzle, own } = await laidOut({ ...round.puzzle, ...changes });
  const whole = round.whole && (await wholeAnswer(puzzle));
  change({ ...round, puzzle, own, whole, hinted: null }, what);
  if (!round.whole || !whole) return;
  const known = [...listed(round.whole), ...listed(own)].map(({ word }) => word);
  const fresh = listed(whole).filter(({ word }) => !known.includes(word));
  const news = `The answer now has ${fresh.map(({ word }) => word.toUpperCase()).join(", ")}`;
  // A notice with an offer goes at the next tap, and so cannot outlast the answer that it names.
  if (fresh.length) tell(news, ["Undo", undo]);
}

/** Gives the changes that add a found word to a puzzle. @param {Puzzle} puzzle @param {string} word @param {boolean} isSpangram */
function adding(puzzle, word, isSpangram) {
  const others = (/** @type {string[]} */ words) => words.filter((x) => x !== word.toLowerCase());
  const [found, without] = [others(puzzle.found), others(puzzle.without)];
  return isSpangram ? { spangram: word, found, without } : { found: [...found, word], without };
}

/** Adds a word that the player found. @param {Round} round @param {string} word @param {boolean} isSpangram */
export const addWord = (round, word, isSpangram) =>
  amend(round, adding(round.puzzle, word, isSpangram), word.toUpperCase());

/** Forgets that a word was found, or that it was struck out. @param {Round} round @param {string} word */
export function forgetWord(round, word) {
  const others = (/** @type {string[]} */ words) => words.filter((other) => other !== word);
  const { found, spangram, without } = round.puzzle;
  const left = { found: others(found), without: others(without) };
  const what = `forgetting ${word.toUpperCase()}`;
  return amend(round, { ...left, spangram: spangram === word ? null : spangram }, what);
}

/** Strikes a word out of this puzzle alone. @param {Round} round @param {string} word */
export const strikeWord = (round, word) =>
  amend(round, { without: [...round.puzzle.without, word] }, `striking ${word.toUpperCase()}`);

/**
 * Corrects a cell's letter. A found word that runs through it was misread too, and is spelled anew.
 * @param {Round} round @param {number} place @param {string} letter
 */
export async function correctLetter(round, place, letter) {
  const { board, words, spangram } = round.own;
  const rows = board.map((row, y) =>
    row.map((old, x) => (y * row.length + x === place ? letter : old)),
  );
  const spelled = (/** @type {Strand} */ { path }) => path.map(([y, x]) => rows[y][x]).join("");
  const doubtful = round.doubtful.filter((other) => other !== place);
  if (asText(rows) === round.puzzle.board)
    return change({ ...round, doubtful }, "the check of a cell");
  const changes = { board: asText(rows), found: words.map(spelled) };
  const what = "the change to a letter";
  await amend(
    { ...round, doubtful },
    { ...changes, spangram: spangram && spelled(spangram) },
    what,
  );
}

/** Asks for one step of a hint. @param {Round} round @param {number} level */
export async function askHint(round, level) {
  const { hint, remark, rare } = await solve({ ...round.puzzle, hint: level });
  change({ ...round, hinted: { hint, remark, rare } }, "the hint");
  announce(hint?.text ?? remark);
}

/** Asks for the whole answer, and shows it. @param {Round} round */
export async function showWhole(round) {
  const whole = await wholeAnswer(round.puzzle);
  change({ ...round, whole, hinted: null }, "showing the answer");
  announce(whole.remark);
}
