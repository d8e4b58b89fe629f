// The screen of Letter Boxed. It opens with nothing given away, and each hint gives a little more.

import { call } from "../../core/page/api.js";
import {
  button,
  card,
  field,
  form,
  input,
  primary,
  quiet,
  undoButton,
} from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { changeRound, ownWordSheet, wordLine } from "../../core/page/hinting.js";
import { kept } from "../../core/page/memory.js";
import { fields, heading, item, rareBadge, soft } from "../../core/page/parts.js";
import { announce, ask, attempt, closeSheet, openSheet, tell } from "../../core/page/stage.js";
import { boxView } from "./box.js";

/** @import { Earlier } from "../../core/page/hinting.js" */
/** @import { Screen, Sheet, View } from "../../core/page/stage.js" */
/**
 * @typedef {object} Answer what `wordplan letterboxed --json` prints
 * @property {string} status
 * @property {string[]} words
 * @property {string[][]} others
 * @property {string[]} rarer
 * @property {string[]} [rare]
 * @property {string[]} sides
 * @property {number} found
 *
 * @typedef {object} Round
 * @property {Answer} answer
 * @property {number} hints how many have been given since the last word that was played
 * @property {boolean} [whole] the whole chain is shown
 */

// The hints about the next word: how many words are left, its start and length, and the word.
const [COUNT, START, WORD] = [1, 2, 3];

const state = kept("letterboxed", {
  text: "",
  round: /** @type {Round | null} */ (null),
  earlier: /** @type {Earlier<Round>[]} */ ([]),
});

const played = (/** @type {Answer} */ { words, found }) => words.slice(0, found);

/**
 * Changes the round in a way that Undo can take back.
 * @param {Round | null} round @param {string} what @param {string} [struck]
 */
const change = (round, what, struck) => changeRound(state, round, what, struck);

async function undo() {
  const { round = null, what, struck } = state.earlier.pop() ?? {};
  state.round = round;
  if (struck) {
    await mark(struck, "ordinary");
    tell(`${struck.toUpperCase()} is no longer struck out`);
  }
  await solveAgain();
  announce(`Took back ${what}.`);
}

/** @param {string} sides @param {string[]} found @returns {Promise<Answer>} */
const solve = (sides, found) =>
  ask("Solving the box…", "POST", "/ask/letterboxed", { sides, found });

/** Brings the round's chain up to date, since words may have been struck or restored meanwhile. */
async function solveAgain() {
  const { round } = state;
  if (round) round.answer = await solve(round.answer.sides.join("/"), played(round.answer));
}

/** @param {string} word @param {"rejected" | "ordinary"} standing */
const mark = (word, standing) =>
  call("PUT", `/words/${encodeURIComponent(word)}`, { standing, game: "letterboxed" });

/** Adds the player's word to the chain, and finds the best way on from it. @param {Answer} answer @param {string} word */
async function play(answer, word) {
  const next = await solve(answer.sides.join("/"), [...played(answer), word]);
  change({ answer: next, hints: 0, whole: state.round?.whole }, word.toUpperCase());
}

/** Strikes a word out of this game for good, and finds a chain without it. @param {Round} round @param {string} word */
async function strike(round, word) {
  await mark(word, "rejected");
  change({ ...round, hints: 0 }, `striking ${word.toUpperCase()}`, word);
  await solveAgain();
  tell(`${word.toUpperCase()} is struck out of Letter Boxed`);
}

/** Draws the form for a box's sides. @returns {View} */
function entering() {
  const start = async () =>
    change({ answer: await solve(state.text, []), hints: 0 }, "the new box");
  const more = { required: true, placeholder: "NLB KGE URO WCA", autocapitalize: "characters" };
  const pane = form(
    start,
    "card stack",
    field(
      "The sides: top, right, bottom, left",
      input(state.text, (value) => (state.text = value), more),
    ),
    h("button", "primary", "Draw the box"),
    soft("Nothing is given away until you ask."),
  );
  return { mode: "entering", pane: [pane] };
}

/** Says all that the hints so far allow. @param {Round} round */
function told({ answer, hints, whole }) {
  const [next, ...later] = answer.words.slice(answer.found);
  if (answer.status === "unknown") return "Time ran out before we found any chain.";
  if (answer.status === "infeasible")
    return `No chain of our words can use every letter${answer.found ? " from here. Undo a word" : ""}.`;
  if (!next) return `Solved, in ${counted(answer.found, "word")}.`;
  if (hints < COUNT && !whole) return "Ask for a hint, or type a word that you have found.";
  const left = counted(later.length + 1, answer.found ? "more word" : "word");
  const count = `It can be done in ${left}.`;
  if (hints !== START || whole) return count;
  const length = counted([...next].length, "letter");
  return `${count} The next has ${length}, and begins with ${beginning(answer).toUpperCase()}.`;
}

/** Gives one more letter of the next word than the player knows. @param {Answer} answer */
const beginning = ({ words, found }) => [...words[found]].slice(0, found ? 2 : 1).join("");

/** Lists the words that are shown. One of ours can be struck there. @param {Round} round @param {string[]} words */
function chainView(round, words) {
  const lines = words.map((word, number) =>
    wordLine(
      h("span", "soft", String(number + 1)),
      { word, rare: round.answer.rare?.includes(word) },
      number < round.answer.found ? "played" : "",
      number >= round.answer.found &&
        quiet("Refused?", () => strike(round, word), `The game refused ${word.toUpperCase()}`),
    ),
  );
  return lines.length > 0 && h("ol", { class: "card lines", id: "chain" }, ...lines);
}

/** Lists other chains, in which a tap strikes a word. @param {Round} round @param {string} title @param {string[][]} chains */
function chainsCard(round, title, chains) {
  const { found, rare } = round.answer;
  const wordButton = (/** @type {string} */ word) => {
    const name = word.toUpperCase();
    const face = [name, rareBadge({ rare: rare?.includes(word) })];
    return button(word, () => openSheet({ name: "listed", word }), { class: "quiet" }, ...face);
  };
  const lines = chains.map((chain) => item(...chain.slice(found).map(wordButton)));
  return chains[0]?.length > 0 && card(title, h("ul", "lines", ...lines));
}

/** Makes the sheet for a word of another chain. @param {Round} round @param {string} word @returns {Sheet} */
const listedSheet = (round, word) => ({
  title: word.toUpperCase(),
  body: [soft("If the game does not take this word, we will not suggest it again.")],
  action: ["The game refused it", () => (closeSheet(), strike(round, word))],
});

/** Draws the box, with as much as has been given away. @param {Round} round @returns {View} */
function playing(round) {
  const { answer, hints, whole } = round;
  const next = answer.words.at(answer.found);
  const shown = whole ? answer.words : answer.words.slice(0, answer.found + Number(hints >= WORD));
  const drawn = hints === START && !whole ? [...shown, beginning(answer)] : shown;
  const hint = () => {
    round.hints += 1;
    announce(round.hints < WORD ? told(round) : `The next word is ${next}.`);
  };
  const main =
    hints >= WORD || whole
      ? primary(`Played ${next?.toUpperCase()}`, () => play(answer, next ?? ""))
      : primary(`Hint ${hints + 1} of ${WORD}`, hint);
  const shorter = answer.rarer.length < answer.words.length ? "Shorter" : "Fewer letters";
  const another = button("Another box", () => change(null, "putting the box away"));
  const showAll = whole
    ? button("Hide the answer", () => change({ ...round, whole: false }, "hiding the chain"))
    : button("Show it all", () => change({ ...round, whole: true }, "showing the chain"));
  return {
    mode: `playing ${answer.found}`,
    board: boxView(answer.sides, drawn),
    pane: [
      h("p", { class: answer.words.length ? "note calm" : "note", id: "told" }, told(round)),
      chainView(round, shown),
      whole && chainsCard(round, `${shorter}, in rarer words`, [answer.rarer]),
      whole && chainsCard(round, "Others with as few words", answer.others),
      next && fields(showAll, another),
    ],
    dock: next ? [button("My word", () => openSheet({ name: "word", word: "" })), main] : [another],
  };
}

/** @type {Screen} */
const screen = {
  view: () => ({
    top: [heading("Hints"), undoButton(state.earlier.at(-1)?.what, undo)],
    ...(state.round ? playing(state.round) : entering()),
  }),
  sheets: {
    word: (typed) => ownWordSheet(typed, () => state.round && play(state.round.answer, typed.word)),
    listed: ({ word }) => (state.round ? listedSheet(state.round, word) : { title: word }),
  },
};

/** Lists the open box, for the first screen, unless it is solved. */
export function unfinishedBox() {
  const answer = state.round?.answer;
  if (!answer || (answer.found > 0 && answer.found === answer.words.length)) return [];
  const about = dotted(
    answer.sides.join(" ").toUpperCase(),
    `${counted(answer.found, "word")} played`,
  );
  return [{ game: "letterboxed", about, address: "#/letterboxed" }];
}

/** Opens the screen at once, and checks its chain meanwhile. */
export function boxScreen() {
  attempt(solveAgain);
  return screen;
}
