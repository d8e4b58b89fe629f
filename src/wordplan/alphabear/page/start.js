// The screen for a new game: getting a board in, and saying what the level is.
//
// A *sketch* is a board that is not in a game yet: see sketch.js. `state.entry` is the one being
// entered, and is kept in the browser's storage. A *look* is how a game draws its board, which the
// reader of screenshots can learn. A screen's *view* has a `top` line, a `pane` that scrolls and a
// `dock` of buttons, and a *sheet* is a dialog that covers it: see core/page/stage.js.

import { newId } from "../../core/page/api.js";
import {
  button,
  card,
  choiceField,
  field,
  form,
  numberField,
  primary,
  quiet,
  submitButton,
  textArea,
  undoButton,
} from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { icon } from "../../core/page/icons.js";
import { keypad, typeInto, untyped } from "../../core/page/keypad.js";
import { keepPicture, kept, recalled, remember } from "../../core/page/memory.js";
import { fields, heading, query, small, soft, wide } from "../../core/page/parts.js";
import { pictureButtons, takePicture } from "../../core/page/pictures.js";
import { announce, ask, attempt, complain, dropJob, slowly } from "../../core/page/stage.js";
import { bearSheets, loadRoster, onRoster, regrouped } from "./bears.js";
import { giveLesson } from "./lessons.js";
import {
  USUAL,
  asFields,
  asSettings,
  chosenVocabulary,
  levelView,
  numbersAllowed,
  vocabularyOf,
} from "./level.js";
import { deal, practiceCard } from "./practice.js";
import { openings, prepareLesson, sketchNotes, sketchSheet, sketchView } from "./sketch.js";

/** @import { Draft } from "wordplan-api" */
/** @import { Level } from "./level.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Screen, View } from "../../core/page/stage.js" */
/**
 * @typedef {Sketch & { own: Partial<Level> & { points?: string } }} Entered A sketch, with the
 *   settings that came with it.
 */

/** The sides on offer are 3 to 12 cells. Any other size can be typed. */
const SIDES = Array.from({ length: 10 }, (_, n) => [String(n + 3)]);
const UNREAD = "If that picture shows a board, enter it below, and we will learn to read its like.";
const TYPING =
  "Type a row on each line. C3 is a C with a timer of 3, ? is a hidden cell, @ a cleared one, and # a stone.";
const [BY_HAND, LEVEL] = ["Enter a board by hand", "Level and bears"];
const MOST_UNDONE = 12; // boards, to spare the browser's storage; letters take no room

const state = kept("start", {
  entry: /** @type {Entered | null} */ (null),
  /** Undo brings these back, from the last. */
  earlier: /** @type {{ was: Partial<Entered> | null, what: string }[]} */ ([]),
  /** The player's settings stay for the next board, apart from those of one level. */
  usual: recalled("settings", { ...USUAL, rows: "7", columns: "7", chosen: false }),
  /** This says, under each title, whether that part of the screen is unfolded. */
  unfolded: /** @type {Record<string, boolean>} */ ({}),
  text: "",
  /** This names a kept picture in a look that the reader does not know. */
  unread: "",
  /** This is the last Start that got no answer. */
  sent: { id: "", request: "" },
});

/** Gives the player's settings. @returns {Level} */
function usualLevel() {
  const { game, target, seconds, new_timer, area_bonus = "", hints, bears } = state.usual;
  const vocabulary = chosenVocabulary(state.usual);
  return {
    game,
    vocabulary,
    target,
    seconds,
    new_timer,
    area_bonus,
    hints,
    bears: onRoster(bears),
  };
}

/** Gives the level to play: the player's settings, under any that came with the board. */
const level = () => ({ ...usualLevel(), ...state.entry?.own });

/**
 * Changes some settings, for this board and the next.
 * @param {Partial<typeof state.usual>} change
 */
function choose(change) {
  const { entry } = state;
  if (entry) entry.own = { ...entry.own, ...change };
  Object.assign(state.usual, change, "vocabulary" in change && { chosen: true });
  remember("settings", state.usual);
}

/** Drops the target and the clock, which belong to the level that has just begun. */
function forgetLevel() {
  remember("settings", Object.assign(state.usual, { target: "", seconds: "" }));
}

/**
 * Replaces the board. Every change comes through here, so that it can be undone.
 * @param {Entered | null} entry
 * @param {string} what names the change, for the Undo button
 * @param {Partial<Entered> | null} was has the parts that change
 */
function replace(entry, what, was = state.entry) {
  dropJob();
  state.earlier.push({ was, what });
  while (state.earlier.filter(({ was }) => was?.draft).length > MOST_UNDONE) state.earlier.shift();
  state.entry = entry;
}

/** Takes back the last change. A whole board has `own`; anything else is a part of this board. */
function undo() {
  const { was, what } = state.earlier.pop() ?? {};
  const sameBoard = was?.own ? null : state.entry;
  dropJob();
  state.entry = was ? /** @type {Entered} */ ({ ...sameBoard, ...was }) : null;
  announce(`Took back ${what}.`);
}

/** Puts a new board on the screen. @param {Sketch} sketch */
function take(sketch) {
  const { bears, ...own } = asFields(sketch.draft.settings);
  replace({ ...sketch, own: bears?.length ? { ...own, bears } : own }, "the new board");
  state.unread = "";
  announce(`Board ready, with ${counted(sketch.draft.doubtful.length, "doubtful cell")}.`);
}

/** Puts a typed board, or an empty one of a size, on the screen. @param {string} text */
async function takeText(text) {
  /** @type {Draft} */
  const draft = await ask("Laying out the board…", "POST", "/boards", { text, rows: true });
  take({ draft, typed: {}, picture: state.unread, corrected: true });
}

/** Puts a pictured board on the screen. @param {Draft} draft @param {string} picture */
export const takePictured = (draft, picture) => take({ draft, typed: {}, picture });

/**
 * Takes a picture of any game. One that shows no board is kept, to learn from.
 * @param {File} file
 */
const takeFile = (file) =>
  takePicture(file, async () => {
    if (state.entry) return complain("no board was found in that picture, so yours is kept");
    state.unread = await keepPicture(file);
    state.unfolded[BY_HAND] = true;
    complain("no board was found in that picture");
  });

/** Goes to this screen with a board that was given to another game. @param {Sketch} sketch */
export function startAfresh(sketch) {
  take(sketch);
  location.hash = "#/alphabear";
}

/** Takes a picture of the level that follows a finished game. @param {File} file */
export const takeNextLevel = (file) =>
  takePicture(file, () => complain("no board was found in that picture"));

/**
 * Keeps a picture to learn from, which passed for another game's because its look is new.
 * @param {string} picture
 */
export function takeMisread(picture) {
  if (state.entry) replace(null, "putting the board away");
  state.unread = picture;
  state.unfolded[BY_HAND] = true;
  location.hash = "#/alphabear";
}

/**
 * Makes a game, and gives a function that goes to it. If an answer is lost, the same request sent
 * again makes the same game.
 * @param {object} game
 */
async function begin(game) {
  const request = JSON.stringify(game);
  if (state.sent.request !== request) state.sent = { id: newId(), request };
  const { id } = state.sent;
  await ask("Starting…", "PUT", `/games/${id}`, game);
  return () => {
    state.sent = { id: "", request: "" };
    location.hash = `#/game/${id}`;
  };
}

/** Starts the game, and has the reader learn from any corrections. @param {Entered} entry */
async function start(entry) {
  if (!numbersAllowed()) return;
  await slowly("Starting…", loadRoster); // the team is chosen from it
  const letters = openings(entry).map((place) => entry.typed[place]);
  const board = { board: entry.draft.text, letters: letters.join(" "), own_settings: false };
  const vocabulary = vocabularyOf(level().vocabulary, level().hints);
  const enter = await begin({ ...board, ...asSettings(level()), vocabulary });
  await prepareLesson(entry);
  Object.assign(state, { entry: null, earlier: [], text: "" });
  forgetLevel();
  addEventListener("hashchange", () => attempt(giveLesson), { once: true });
  enter();
}

/** Deals a practice game under the player's settings. */
export async function practise() {
  if (!numbersAllowed()) return;
  await slowly("Dealing…", loadRoster);
  const { vocabulary, ...chosen } = usualLevel();
  await deal({ ...asSettings(chosen), vocabulary: vocabularyOf(vocabulary, true) });
  forgetLevel();
}

/** Starts a game on the example board. */
async function tryExample() {
  /** @type {Draft} */
  const { text } = await ask("Starting…", "GET", "/boards/example");
  (await begin({ board: text, vocabulary: "common" }))();
}

/** Types a letter into the next open cell. @param {string} key */
function press(key) {
  const { entry } = state;
  if (!entry) return;
  const typed = { ...entry.typed };
  typeInto(openings(entry), typed, key);
  if (JSON.stringify(typed) === JSON.stringify(entry.typed)) return;
  replace({ ...entry, typed }, "the last key", { typed: entry.typed });
}

/** Lists the board that is being entered, for the first screen. */
export const unstarted = () =>
  state.entry
    ? [{ game: "alphabear", about: "A board that you were entering", address: "#/alphabear" }]
    : [];

const topLine = () => [heading("New game"), undoButton(state.earlier.at(-1)?.what, undo)];

/** This part was tapped last, and is scrolled into view as it unfolds. */
let opened = "";

/**
 * Draws a part of the screen that shows only its title until that is tapped.
 * @param {string} title @param {import("../../core/page/dom.js").Child[]} children
 */
function fold(title, ...children) {
  const open = Boolean(state.unfolded[title]);
  const more = { class: "offer", "aria-expanded": open };
  const flip = () => ((state.unfolded[title] = !open), (opened = title));
  const toggle = button(title, flip, more, wide(title), icon("down"));
  const body = open && h("div", { class: "stack" }, ...children);
  return h(
    "section",
    { class: "card fold", "data-follow": open && opened === title },
    toggle,
    body,
  );
}

/** Draws the forms that lay out an empty board, and that read a typed one. */
function byHand() {
  const { usual } = state;
  /** @param {string} label @param {"rows" | "columns"} name */
  const side = (label, name) =>
    choiceField(label, SIDES, usual[name], (to) => choose({ [name]: to }));
  const rules = { rows: 3, required: true, placeholder: "? ? ?\nC3 A3 T2\n@ @ #" };
  const text = textArea(state.text, (value) => (state.text = value), rules);
  return [
    form(
      () => takeText(`${usual.rows}x${usual.columns}`),
      "stack",
      fields(side("Rows", "rows"), side("Columns", "columns")),
      submitButton("Lay out the board"),
    ),
    form(
      () => takeText(state.text),
      "stack",
      field("Or type the whole board", text),
      small(TYPING),
      submitButton("Read the text"),
    ),
  ];
}

/** Draws the ways to begin, with the rarer ones folded away. @returns {View} */
function ways() {
  const { unread } = state;
  const skip = quiet("Skip", () => (state.unread = ""));
  const usual = [
    card(
      "Get the best word for your game",
      pictureButtons(takeFile, "primary"),
      h("div", "row example", soft("No screenshot?"), quiet("Try an example", tryExample)),
    ),
    practiceCard(level(), practise),
  ];
  const hand = fold(BY_HAND, ...byHand());
  const pane = [
    ...(unread ? [query(UNREAD, skip), hand, ...usual] : [...usual, hand]),
    fold(LEVEL, levelView(level(), choose)),
  ];
  return { mode: `ways ${unread}`, top: topLine(), pane };
}

/** Draws a board that is being entered, above its level. @param {Entered} entry @returns {View} */
function editing(entry) {
  const missing = untyped(openings(entry), entry.typed).length;
  const known = entry.draft.points_known !== false;
  const placeholder = known ? "0" : "not known";
  const points = numberField("Points so far", entry.own, "points", { placeholder });
  const asking = h("p", {}, "We cannot read the score from a picture. What does your game show?");
  return {
    mode: "editing",
    top: topLine(),
    board: sketchView(entry),
    pane: [
      sketchNotes(entry),
      !known && h("div", { class: "note stack", id: "unscored" }, asking, points),
      card(LEVEL, levelView(level(), choose, { more: known && points })),
    ],
    keys: missing > 0 && keypad(press),
    dock: [
      button("Another board", () => replace(null, "putting the board away")),
      missing
        ? primary(`Type ${counted(missing, "open letter")}`)
        : primary("Start", () => start(entry)),
    ],
  };
}

/** Loads the roster, and notes the team by its bears' ids, which outlast their names. */
async function loadTeam() {
  await loadRoster();
  state.usual.bears = state.usual.bears.map((member) => onRoster([member])[0] ?? member);
}

/**
 * Opens the screen. It waits for nothing, since the app's planner may still be loading.
 * @returns {Screen}
 */
export function startScreen() {
  attempt(loadTeam);
  opened = "";
  return {
    view: () => (state.entry ? editing(state.entry) : ways()),
    onFile: takeFile,
    onKey: press,
    sheets: {
      ...bearSheets((old, now) => {
        const team = state.entry?.own.bears ?? (old ? state.usual.bears : level().bears);
        choose({ bears: regrouped(team, old, now?.id) });
      }),
      cell(editing) {
        if (!state.entry) return { title: "There is no board" };
        const { draft, typed, corrected } = state.entry;
        const changed = (/** @type {Entered} */ entry) =>
          replace(entry, "the change to a cell", { draft, typed, corrected });
        return sketchSheet(state.entry, editing, changed, true);
      },
    },
  };
}
