// Boggle and the games like it: getting a board in, and the tabs of a round.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import {
  button,
  card,
  choiceField,
  field,
  form,
  primary,
  quiet,
  submitButton,
  textArea,
  undoButton,
} from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { pictureButtons, takePicture } from "../../core/page/pictures.js";
import { heading, panel, small, wide } from "../../core/page/parts.js";
import { ask, attempt, complain, dropJob } from "../../core/page/stage.js";
import { boardNotes, boardTab, gameFields, gameQuestion } from "./board.js";
import { cellSheet, edgeSheet } from "./editor.js";
import { countsSheet, hintsTab } from "./hints.js";
import { FACTS, blankRound, firstTab, playing, prefer, state, usual } from "./kept.js";
import { playersTab, rulingSheet } from "./players.js";
import {
  answers,
  begin,
  change,
  corrected,
  forgetAnswers,
  undo,
  undoable,
  upcoming,
  wordsHad,
} from "./round.js";
import { swipeTab } from "./swipe.js";
import { wordsTab } from "./words.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Round } from "./kept.js" */
/** @import { Screen, Sheet, View } from "../../core/page/stage.js" */

const USUAL_CELLS = 16; // of a 4x4 board
const NOTATION =
  "A dot is a missing cell, and * is any letter. With commas: qu, re-, -ing, b/c. A value and a multiplier: c3, s1:dl.";
/** @type {Record<string, (view: BoggleView) => Tab>} */
const TABS = {
  Words: wordsTab,
  Swipe: swipeTab,
  Hints: hintsTab,
  Players: playersTab,
  Board: boardTab,
};

/** Reads a board from a picture. @param {File} file */
const takeFile = (file) =>
  takePicture(file, () => complain("no grid of letters was found in that picture"));

const undoing = () => undoButton(undoable(), undo);

/** Solves the typed letters. The round goes on if they are its own, or only correct its board. */
async function solveTyped() {
  const { text, rules, round } = state;
  const otherGame = rules !== round.rules;
  const game = { ...playing(rules), asksGame: false, ...(otherGame && { tab: firstTab(rules) }) };
  if (text === round.text) return change(game, otherGame ? "the change of game" : undefined);
  // Another game's board must not inherit this one's multipliers, however alike their letters.
  const mayCorrect = round.text && (!otherGame || round.asksGame);
  const { grid, changed = [] } = mayCorrect ? await corrected({ text, rules }) : { grid: null };
  if (!grid) return begin(blankRound(text, rules));
  const doubts = Object.entries(round.doubts).filter(([at]) => !changed.includes(Number(at)));
  const board = { text, grid: round.grid && grid, doubts: Object.fromEntries(doubts) };
  return change({ ...game, ...board, chosen: "" }, "the change to the letters");
}

/** Describes an earlier round, with a button to reopen it. @param {Round} round */
function roundLine(round) {
  const lists = round.players.filter(({ words }) => words.trim()).length;
  const facts = dotted(
    !round.asksGame && FACTS.games[round.rules],
    round.done.length && `${round.done.length} done`,
    lists && counted(lists, "list"),
  );
  const letters = round.grid?.cells.map(({ tile }) => tile).join("") ?? round.text.toUpperCase();
  const reopen = quiet("Reopen", () => begin(round));
  return h("li", { "data-key": round.id }, wide(h("b", "letters", letters), small(facts)), reopen);
}

/** Rolls the chosen dice, and begins a round on that board. */
async function roll() {
  /** @type {BoggleView} */
  const { text, rules } = await ask("Rolling…", "POST", "/boggle/rolls", { dice: usual.dice });
  await begin(blankRound(text, rules));
}

/**
 * Guesses whether the player has finished typing, so that Enter solves and does not begin a row.
 * That is so after a whole board on one line, an empty line, or as many rows as each has letters.
 * This is no rule of the game: only Python reads the text, and Solve and Shift+Enter overrule it.
 * @param {string} text
 */
function looksWhole(text) {
  const rows = text.split("\n").map((row) => row.replace(/\s/g, ""));
  // One line with commas may be only the first row of a CSV.
  if (rows.length === 1)
    return !text.includes(",") && (text.includes("/") || rows[0].length >= USUAL_CELLS);
  return rows.at(-1) === "" || (rows.length > 2 && rows.every((row) => row.length === rows.length));
}

/** Makes the box for typing a board. It grows from 4 rows to 12, and Enter solves a whole board. */
function lettersBox() {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !looksWhole(state.text))
      return;
    event.preventDefault();
    return solveTyped();
  };
  return textArea(state.text, (text) => (dropJob(), Object.assign(state, { text, typing: true })), {
    class: "rows",
    rows: Math.min(Math.max(state.text.split("\n").length, 4), 12),
    placeholder: "pers\nlatg\nsine\nters",
    onkeydown,
  });
}

/** Draws the ways to get a board in. @returns {View} */
function typingView() {
  const choose = (/** @type {string} */ rules) => {
    state.rules = rules;
    upcoming.gameChosen = true;
  };
  const dice = choiceField("Or roll the dice", Object.entries(FACTS.dice), usual.dice, (dice) =>
    prefer({ dice }),
  );
  const earlier = state.rounds.map(roundLine);
  return {
    mode: "typing",
    top: [heading("Boggle and more"), undoing()],
    pane: [
      panel(
        gameFields(playing(state.rules), choose, () => {}),
        pictureButtons(takeFile, "", "Choose a picture of the board"),
        field("The letters, row by row", lettersBox()),
        small(NOTATION),
      ),
      form(roll, "card fields", dice, submitButton("Roll")),
      earlier.length > 0 && card("Earlier rounds", h("ul", "lines", ...earlier)),
    ],
    dock: [primary("Solve", !!state.text.trim() && solveTyped)],
  };
}

/** Draws the open tab of a round, under its totals. @param {BoggleView} view @returns {View} */
function roundView(view) {
  const { rules, tab, asksGame } = state.round;
  if (asksGame) return { ...gameQuestion(view), top: [heading("Boggle and more"), undoing()] };
  const { mode, pane, ...rest } = TABS[tab](view);
  const [{ words, struck }, done] = [view, wordsHad()];
  const points = words.reduce((sum, { score }) => sum + score, 0);
  const totals = h("b", "totals", `${counted(words.length, "word")}, ${counted(points, "point")}`);
  const facts = dotted(
    `${FACTS.games[rules]} rules`,
    done.length && `${done.length} done`,
    struck.length && `${struck.length} refused`,
  );
  const tabs = Object.keys(TABS).map((name) =>
    button(name, () => change({ tab: name }), { "aria-current": name === tab }),
  );
  // Against the clock, the word comes first. Doubts show on the board too.
  const above = tab === "Swipe" ? 1 : 0;
  return {
    ...rest,
    mode: `${tab} ${mode}`,
    top: [
      h("h1", "unseen", "Boggle"),
      h("p", { class: "grow", id: "standing" }, totals, small(facts)),
      undoing(),
    ],
    pane: [...pane.slice(0, above), boardNotes(view), ...pane.slice(above)],
    keys: h("div", { class: "tabs", role: "group", "aria-label": "Kinds of help" }, ...tabs),
  };
}

/**
 * Holds a sheet back until the board is solved, as after a reload.
 * @param {(view: BoggleView, sheet: any) => Sheet} sheet
 * @returns {(sheet: any) => Sheet}
 */
const onBoard = (sheet) => (given) =>
  answers.board ? sheet(answers.board, given) : { title: "Finding the words…" };

/** Lists the open round, for the first screen. */
export function unfinishedRound() {
  const { text, rules, grid } = state.round;
  const about = grid?.cells.map(({ tile }) => tile).join("") ?? text.toUpperCase();
  return text && !state.typing
    ? [{ game: rules, about: about.slice(0, 25), address: "#/boggle" }]
    : [];
}

/** Plays the open board, or else the next, by another game's rules. @param {string} rules */
export function switchTo(rules) {
  prefer({ rules });
  if (!state.typing)
    return change(
      { ...playing(rules), tab: firstTab(rules), asksGame: false },
      "the change of game",
    );
  state.rules = rules;
  upcoming.gameChosen = true;
}

/**
 * Opens the screen: on the last round, unless a board was being typed or another game is asked for.
 * @param {AbortSignal} _left
 * @param {string} rules names a game, or is empty
 * @returns {Screen}
 */
export function boggleScreen(_left, rules) {
  forgetAnswers();
  upcoming.gameChosen = false;
  if (Object.hasOwn(FACTS.games, rules)) {
    state.typing ||= rules !== state.round.rules;
    if (state.typing) switchTo(rules);
    history.replaceState(history.state, "", "#/boggle"); // so that a reload keeps a later choice
  }
  if (!state.typing) attempt(() => change({}));
  return {
    view: () => (answers.board && !state.typing ? roundView(answers.board) : typingView()),
    onFile: takeFile,
    sheets: {
      cell: onBoard(cellSheet),
      edge: onBoard(edgeSheet),
      counts: onBoard(countsSheet),
      ruling: rulingSheet,
    },
  };
}
