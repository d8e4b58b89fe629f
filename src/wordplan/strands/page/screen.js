// The screen of Strands. It opens with nothing given away, and each hint gives a little more.
// round.js has its terms.

import {
  button,
  field,
  iconButton,
  numberField,
  primary,
  quiet,
  textArea,
  textField,
  undoButton,
} from "../../core/page/controls.js";
import { counted, dotted, h, sentence } from "../../core/page/dom.js";
import { ownWordSheet, wordLine } from "../../core/page/hinting.js";
import { keptPicture } from "../../core/page/memory.js";
import { heading, palette, panel, query, small, soft } from "../../core/page/parts.js";
import { pictureButtons, takePicture } from "../../core/page/pictures.js";
import { closeSheet, complain, openSheet } from "../../core/page/stage.js";
import { onShow, strandsBoard } from "./board.js";
import {
  addWord,
  amend,
  askHint,
  beginTyped,
  change,
  correctLetter,
  details,
  forgetWord,
  listed,
  showWhole,
  state,
  strikeWord,
  undo,
} from "./round.js";

/** @import { Screen, Sheet, View } from "../../core/page/stage.js" */
/** @import { Shown } from "./board.js" */
/** @import { Round } from "./round.js" */

// The levels of hint that name a word, after its first cell and its cells, and the spangram.
const [WORD, SPANGRAM] = [3, 4];
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** Reads a picture. A bare grid is taken for this game's, but another game's board goes to that game. @param {File} file */
function takeFile(file) {
  const refuse = () => complain("no board was found in that picture. You can type its letters");
  return takePicture(file, () => takePicture(file, refuse), "strands");
}

/** Reads a kept picture again, now that the player has said whose it is. @param {string} picture */
export async function takeMisread(picture) {
  const file = await keptPicture(picture);
  const refuse = () => complain("that picture has no board of 8 rows of 6, as Strands has");
  if (file) await takePicture(file, refuse, "strands");
}

/** Makes the fields for the count and the clue. @param {{ count: string, clue: string }} typed */
const detailFields = (typed) => [
  numberField("Number of words, with the spangram", typed, "count", {
    placeholder: "Optional",
    min: 1,
  }),
  textField("Today's theme", typed, "clue", { placeholder: "Optional", maxlength: 200 }),
];

/** Draws the ways to get a puzzle in. @returns {View} */
function entering() {
  const { typed } = state;
  const letters = textArea(typed.board, (board) => (typed.board = board), {
    class: "rows",
    rows: Math.min(Math.max(typed.board.split("\n").length, 3), 10),
    placeholder: "8 rows of 6",
    autocapitalize: "characters",
  });
  const ways = panel(
    pictureButtons(takeFile, "primary"),
    soft("Nothing is given away until you ask."),
    field("Or type the letters, row by row", letters),
    ...detailFields(typed),
  );
  const draw = primary("Draw the board", !!typed.board.trim() && beginTyped);
  return { mode: "entering", pane: [ways], dock: [draw] };
}

/** Says what is in doubt about a picture, each with a button that settles it. @param {Round} round */
function pictureNotes(round) {
  const { doubtful, notes } = round;
  const dismiss = (/** @type {string} */ text) =>
    quiet("OK", () => (round.notes = notes.filter((other) => other !== text)));
  const confirm = quiet("All right", () =>
    change({ ...round, doubtful: [] }, "the check of the cells"),
  );
  const all = [
    doubtful.length > 0 &&
      query(`Check ${counted(doubtful.length, "ringed letter")}. Tap to correct.`, confirm),
    ...notes.map((text) => query(sentence(text), dismiss(text))),
  ];
  return all.some(Boolean) && h("div", { class: "stack", id: "board-notes" }, ...all);
}

/** Says what the last hint or the answer allows, and how far to trust it. @param {Round} round */
function told({ own, hinted, whole }) {
  const say = (/** @type {string} */ text, warns = false) =>
    h(
      "p",
      { class: warns ? "note" : "note calm", id: "told", "data-key": text, "data-follow": true },
      text,
    );
  if (own.solved) return say("Solved: your words use every letter.");
  if (whole) return say(whole.remark, listed(whole).some(({ sure }) => !sure) || whole.partial);
  if (!hinted)
    return h("p", { class: "soft", id: "told" }, "Ask for a hint, or give a word of yours.");
  const { hint, remark } = hinted;
  const rare = hinted.rare?.length && "It is a rare word.";
  return say([hint?.text, rare, remark].filter(Boolean).join(" "), !hint?.sure);
}

/** Makes the button that strikes out one of our words. @param {Round} round @param {string} word */
const strikeButton = (round, word) =>
  button("Not taken", () => strikeWord(round, word), {
    "aria-label": `${word.toUpperCase()} was not taken`,
  });

/** Draws a word on show. Ours can be confirmed or struck, and the player's removed. @param {Round} round @param {Shown} strand */
function strandLine(round, { word, mark, kind, sure, found }) {
  const [name, isSpangram] = [word.toUpperCase(), kind.includes("spangram")];
  const about = dotted(isSpangram && "spangram", found ? "found" : sure ? "sure" : "not sure");
  const buttons = found
    ? [iconButton("bin", `Remove ${name}`, () => forgetWord(round, word))]
    : [
        iconButton("tick", `I found ${name}`, () => addWord(round, word, isSpangram)),
        iconButton("stone", `${name} was not taken`, () => strikeWord(round, word)),
      ];
  const rare = round.whole?.rare?.includes(word);
  return wordLine(h("span", `mark ${kind}`, mark), { word, rare }, about, ...buttons);
}

/** Lists the words on show, and then those that are struck out. @param {Round} round */
function wordsView(round) {
  const shown = onShow(round).filter(({ found }) => found || round.whole);
  const struck = round.puzzle.without.map((word) => {
    const restore = iconButton("undo", `Restore ${word.toUpperCase()}`, () =>
      forgetWord(round, word),
    );
    return wordLine(h("span", "mark", "–"), { word }, "not taken", restore);
  });
  const lines = [...shown.map((strand) => strandLine(round, strand)), ...struck];
  return lines.length > 0 && h("ul", { class: "card lines", id: "strands" }, ...lines);
}

/** Puts the puzzle away, and empties the form for the next. */
function putAway() {
  change(null, "putting the puzzle away");
  state.typed = { board: "", count: "", clue: "" };
}

/** Chooses the two buttons at the foot. @param {Round} round */
function dock(round) {
  const hint = round.hinted?.hint;
  const myWord = button("My word", () => openSheet({ name: "word", word: "", isSpangram: false }));
  if (round.own.solved) return [primary("Another puzzle", putAway)];
  if (round.whole) {
    const hide = () => change({ ...round, whole: null }, "hiding the answer");
    return [myWord, primary("Hide the answer", hide)];
  }
  if (hint?.word) {
    const { word, is_spangram } = hint;
    const found = primary("Found it", () => addWord(round, word, is_spangram));
    return [strikeButton(round, word), found];
  }
  const level = (hint?.level ?? 0) + 1;
  return [myWord, primary(`Hint ${level} of ${WORD}`, () => askHint(round, level))];
}

/** Draws the board, with as much as has been given away. @param {Round} round @returns {View} */
function playing(round) {
  const { own, whole, hinted, puzzle } = round;
  const [hiding, named] = [!whole && !own.solved, hinted?.hint?.word];
  const typed = { count: `${puzzle.count ?? ""}`, clue: puzzle.clue };
  const choices = h(
    "div",
    "fields strands-choices",
    hiding &&
      !own.spangram &&
      hinted?.hint?.level !== SPANGRAM &&
      button("Show the spangram", () => askHint(round, SPANGRAM)),
    hiding && button("Show the answer", () => showWhole(round)),
    named && button("My word", () => openSheet({ name: "word", word: "", isSpangram: false })),
    button("Count and theme", () => openSheet({ name: "details", ...typed })),
    !own.solved && button("Another puzzle", putAway),
  );
  return {
    mode: `playing ${Boolean(whole)} ${hinted?.hint?.level}`,
    board: strandsBoard(round, (place) => openSheet({ name: "cell", place })),
    pane: [
      pictureNotes(round),
      told(round),
      wordsView(round),
      !!whole?.apart.length &&
        soft(`If that is wrong, try: ${whole.apart.join(", ").toUpperCase()}.`),
      choices,
      soft("Tap a letter to correct it. A later screenshot adds the words that you have found."),
      pictureButtons(takeFile),
    ],
    dock: dock(round),
  };
}

/** Says how many words the player has. @param {Round} round */
const progress = ({ own, puzzle }) =>
  `${listed(own).length}${puzzle.count ? ` of ${puzzle.count}` : ""} found`;

/** Lists the open puzzle, for the first screen, unless it is solved. */
export function unfinishedPuzzle() {
  const { round } = state;
  if (!round || round.own.solved) return [];
  return [
    { game: "strands", about: dotted(round.puzzle.clue, progress(round)), address: "#/strands" },
  ];
}

/** Draws the top line: how far the player is, and Undo. */
function topLine() {
  const undoing = undoButton(state.earlier.at(-1)?.what, undo);
  if (!state.round) return [heading("Hints for Strands"), undoing];
  const [found, clue] = [
    progress(state.round),
    state.round.puzzle.clue && small(state.round.puzzle.clue),
  ];
  const standing = h("p", { class: "grow strands-top", id: "standing" }, h("b", {}, found), clue);
  return [h("h1", "unseen", "Strands"), standing, undoing];
}

/** Makes the sheet for a word that the player found. @param {Round} round @param {{ word: string, isSpangram: boolean }} typed */
function wordSheet(round, typed) {
  const choice = (/** @type {string} */ label, /** @type {boolean} */ isSpangram) =>
    button(label, () => Object.assign(typed, { isSpangram }), {
      "aria-pressed": typed.isSpangram === isSpangram,
    });
  const add = () => addWord(round, typed.word, typed.isSpangram);
  const kinds = h("div", "row even", choice("A theme word", false), choice("The spangram", true));
  return ownWordSheet(typed, add, kinds);
}

/** Makes the sheet for the count and the clue. @param {Round} round @param {{ count: string, clue: string }} typed @returns {Sheet} */
function detailsSheet(round, typed) {
  const save = () => amend(round, details(typed), "the count and theme").then(closeSheet);
  return { title: "Count and theme", body: detailFields(typed), action: ["Save", save] };
}

/** Makes the sheet that corrects a letter with one tap. @param {Round} round @param {{ place: number }} cell @returns {Sheet} */
function cellSheet(round, { place }) {
  const { board } = round.own;
  const keys = ALPHABET.map((letter) =>
    button(letter.toUpperCase(), () => correctLetter(round, place, letter).then(closeSheet), {
      "aria-pressed": letter === board.flat()[place],
    }),
  );
  const title = `Change this ${board.flat()[place].toUpperCase()} to`;
  return { title, body: [palette("Letter", keys)] };
}

/**
 * Gives a sheet the open round.
 * @param {(round: Round, typed: any) => Sheet} sheet
 * @returns {(typed: any) => Sheet}
 */
const onRound = (sheet) => (typed) =>
  state.round ? sheet(state.round, typed) : { title: "There is no puzzle" };

/** Opens the screen where the player left it. That needs no request. @returns {Screen} */
export const strandsScreen = () => ({
  view: () => ({ top: topLine(), ...(state.round ? playing(state.round) : entering()) }),
  onFile: takeFile,
  sheets: { word: onRound(wordSheet), details: onRound(detailsSheet), cell: onRound(cellSheet) },
});
