// The screen of Boggle and the games like it: the form for a board, or else the tabs of a round.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import { button, primary, undoButton } from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { heading, small } from "../../core/page/parts.js";
import { attempt } from "../../core/page/stage.js";
import { boardNotes, boardTab, gameQuestion } from "./board.js";
import { cellSheet, edgeSheet } from "./editor.js";
import { countsSheet, hintsTab } from "./hints.js";
import {
  FACTS,
  isAtTable,
  isBoxed,
  isPuzzle,
  isSecret,
  lettersOf,
  roundsInProgress,
  state,
} from "./kept.js";
import { wordSheet } from "./listed.js";
import { playersTab, rulingSheet } from "./players.js";
import {
  answers,
  begin,
  change,
  draft,
  forgetAnswers,
  playAs,
  totalsOf,
  undo,
  undoable,
  upcoming,
  wordsHad,
} from "./round.js";
import { chooseGame, leaveRound, startView, takeFile } from "./start.js";
import { swipeTab } from "./swipe.js";
import { clockFace, timerTab, watchTimer } from "./timer.js";
import { wordsTab } from "./words.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Screen, Sheet, View } from "../../core/page/stage.js" */

const LETTERS_LISTED = 25; // on the first screen
/** @type {Record<string, (view: BoggleView) => Tab>} */
const TABS = {
  Timer: timerTab,
  Words: wordsTab,
  Swipe: swipeTab,
  Hints: hintsTab,
  Players: playersTab,
  Board: boardTab,
};

/** Names the tabs that are of use in the open round. */
function tabNames() {
  const { round } = state;
  const names = isAtTable(round)
    ? ["Timer", "Players", "Words", "Hints", "Board"]
    : isPuzzle(round.rules)
      ? ["Hints", "Words", "Board"]
      : ["Words", "Swipe", "Hints", "Players", "Board"];
  return [...new Set([...names, round.tab])];
}

const undoing = () => undoButton(undoable(), undo);

/** Every tab has this button, and in the same place. */
const anotherBoard = () => button("Another board", () => leaveRound());

/** Gives the two lines that say how a round stands. A secret one has no totals. @param {BoggleView} view */
function standing(view) {
  const [{ round }, done] = [state, wordsHad().length];
  const time = round.timer?.ends ? `${clockFace()} left` : round.timer?.left === 0 && "Time is up";
  if (!isSecret(round)) return [totalsOf(view), dotted(time, done && `${done} done`)];
  const had = isPuzzle(round.rules) ? `You have ${counted(done, "word")}` : "Ready to play";
  return [time || had, "No spoilers unless you ask."];
}

/** Draws the open tab of a round. @param {BoggleView} view @returns {View} */
function roundView(view) {
  const { rules, tab, asksGame } = state.round;
  if (asksGame) {
    const top = [heading("Which game is it?"), undoing()];
    return { ...gameQuestion(view), top, dock: [anotherBoard(), primary("Tap its name")] };
  }
  const { mode, board, pane, above = 0, main, chosen, status = standing(view) } = TABS[tab](view);
  const tabs = tabNames().map((name) =>
    button(name, () => change({ tab: name }), { "aria-current": name === tab }),
  );
  const tabBar = h("div", { class: "tabs", role: "group", "aria-label": "Kinds of help" }, ...tabs);
  return {
    mode: `${tab} ${mode}`,
    top: [
      h("h1", "unseen", FACTS.games[rules]),
      h("h2", "unseen", tab),
      h("p", { class: "grow", id: "standing" }, h("b", "totals", status[0]), small(status[1])),
      undoing(),
    ],
    board,
    pane: [...pane.slice(0, above), boardNotes(view), ...pane.slice(above)],
    keys: h("div", {}, chosen, tabBar),
    dock: [anotherBoard(), main],
  };
}

/** @returns {View} */
function view() {
  watchTimer(); // Start, Undo and Reopen may each have brought a running one
  if (state.typing) return { ...startView(), top: [heading("A new board"), undoing()] };
  const board = answers.board ?? (state.round.tab === "Timer" && state.timedBoard);
  if (board) return roundView(board);
  const dock = [anotherBoard(), primary("Open it", () => change({}))];
  return { top: [heading("Your last board")], pane: [h("p", {}, lettersOf(state.round))], dock };
}

/**
 * Holds a sheet back until the board is solved, as after a reload.
 * @param {(view: BoggleView, sheet: any) => Sheet} sheet
 * @returns {(sheet: any) => Sheet}
 */
const onBoard = (sheet) => (given) =>
  answers.board ? sheet(answers.board, given) : { title: "Finding the words…" };

/** Lists each game's round in progress, for the first screen. */
export const unfinishedRounds = () =>
  roundsInProgress().map((round) => ({
    game: round.rules,
    about: lettersOf(round).slice(0, LETTERS_LISTED),
    address: `#/boggle/${round.id}`,
  }));

/**
 * Finds the round that an address leads back to. A game leads to its round in progress, unless its
 * next board is half typed. The boxes of dice share one card, and so count as one game.
 * @param {string} name is a round's id or a game
 */
function roundNamed(name) {
  const alike = (/** @type {string} */ rules) =>
    rules === name || (isBoxed(rules) && isBoxed(name));
  if (state.typing && draft() && alike(state.rules)) return;
  return roundsInProgress().find(({ id, rules }) => id === name || alike(rules));
}

/**
 * Plays the open board, or else the next, by another game's rules. A secret board goes back to the
 * form, since that game might show its words at once.
 * @param {string} rules
 */
export function switchTo(rules) {
  const { round } = state;
  if (isSecret(round) && !round.asksGame && rules !== round.rules) leaveRound();
  return state.typing ? chooseGame(rules) : playAs(rules);
}

/**
 * Opens the screen: on the round or the game that is named, or else where it was left.
 * @param {AbortSignal} _left
 * @param {string} name is a round's id or a game, or is empty
 * @returns {Screen}
 */
export function boggleScreen(_left, name) {
  forgetAnswers();
  upcoming.gameChosen = false;
  const round = roundNamed(name);
  if (round === state.round) state.typing = false;
  else if (round || Object.hasOwn(FACTS.games, name)) {
    const rules = round?.rules ?? name;
    if (round || rules !== state.round.rules || state.round.asksGame) leaveRound(false);
    if (state.typing) chooseGame(rules);
    if (round) attempt(() => begin(round));
  }
  if (name) history.replaceState(history.state, "", "#/boggle"); // so a reload keeps a later choice
  if (!state.typing) attempt(() => change({}));
  return {
    view,
    onFile: takeFile,
    sheets: {
      cell: onBoard(cellSheet),
      edge: onBoard(edgeSheet),
      counts: onBoard(countsSheet),
      ruling: rulingSheet,
      word: wordSheet,
    },
  };
}
