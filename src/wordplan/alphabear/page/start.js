// Getting a board in, and saying what the level is.

import { call, newId } from "../../core/page/api.js";
import { bearSheets, loadRoster, onRoster, regrouped } from "./bears.js";
import { takePicture } from "../../core/page/entries.js";
import { giveLesson } from "./lessons.js";
import {
  button,
  card,
  field,
  fileButton,
  form,
  numberInput,
  primary,
  select,
  textArea,
  undoButton,
} from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { keypad, typeInto, untyped } from "../../core/page/keypad.js";
import { USUAL, asFields, asSettings, levelView } from "./level.js";
import { keepPicture, kept, recalled, remember } from "../../core/page/memory.js";
import { loadKinds, practiceCard } from "./practice.js";
import { openings, prepareLesson, sketchNotes, sketchSheet, sketchView } from "./sketch.js";
import { announce, attempt, complain, dropJob, slowly } from "../../core/page/stage.js";

/** @import { Draft } from "wordplan-api" */
/** @import { Level } from "./level.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Screen, View } from "../../core/page/stage.js" */
/** @typedef {Sketch & { own: Partial<Level> & { points?: string } }} Entry a sketch, and the settings that came with it */

const SIDES = Array.from({ length: 10 }, (_, n) => [String(n + 3)]);
const MOST_UNDONE = 12; // boards; letters take no room

/** A board that an earlier version of the page left half entered. @returns {Entry | null} */
function leftOver() {
  const { draft, typed } = recalled("draft", {
    draft: /** @type {Draft | null} */ (null),
    typed: [""],
  });
  if (!draft) return null;
  remember("draft", {});
  const letters = openings({ draft, typed: {} }).map((place, number) => [place, typed[number]]);
  return { draft, typed: Object.fromEntries(letters), own: {} };
}

const state = kept("start", {
  entry: leftOver(),
  /** What Undo brings back, the latest last. */
  earlier: /** @type {{ was: Partial<Entry> | null, what: string }[]} */ ([]),
  /** The player's settings, which stay for the next board. */
  usual: recalled("settings", { ...USUAL, rows: "7", columns: "7" }),
  text: "",
  /** A kept picture in a look that the reader does not know. */
  unread: "",
  /** The last Start that got no answer. */
  sent: { id: "", request: "" },
});

/** @returns {Level} */
function level() {
  const { game, vocabulary, target, seconds, new_timer, hints, bears } = state.usual;
  return {
    game,
    vocabulary,
    target,
    seconds,
    new_timer,
    hints,
    bears: onRoster(bears),
    ...state.entry?.own,
  };
}

/** @param {Partial<typeof state.usual>} change */
function choose(change) {
  const { entry } = state;
  if (entry) entry.own = { ...entry.own, ...change };
  Object.assign(state.usual, change);
  remember("settings", state.usual);
}

/** Every change of board comes through here, so that it can be undone. @param {Entry | null} entry @param {string} what @param {Partial<Entry> | null} was the parts that change */
function replace(entry, what, was = state.entry) {
  dropJob();
  state.earlier.push({ was, what });
  while (state.earlier.filter(({ was }) => was?.draft).length > MOST_UNDONE) state.earlier.shift();
  state.entry = entry;
}

function undo() {
  const { was, what } = state.earlier.pop() ?? {};
  const sameBoard = was?.own ? null : state.entry;
  dropJob();
  state.entry = was ? /** @type {Entry} */ ({ ...sameBoard, ...was }) : null;
  announce(`Took back ${what}.`);
}

/** @param {Sketch} sketch */
function take(sketch) {
  const { bears, ...own } = asFields(sketch.draft.settings);
  replace({ ...sketch, own: bears?.length ? { ...own, bears } : own }, "the new board");
  state.unread = "";
  announce(`Board ready, with ${counted(sketch.draft.doubtful.length, "doubtful cell")}.`);
}

/** @param {string} text */
async function takeText(text) {
  /** @type {Draft} */
  const draft = await slowly("Laying out the board…", (signal) =>
    call("POST", "/boards", { text }, signal),
  );
  take({ draft, typed: {}, picture: state.unread, corrected: true });
}

/** @param {Draft} draft @param {string} picture */
export const takePictured = (draft, picture) => take({ draft, typed: {}, picture });

/** Takes a picture of any game. One that shows no board is kept, to learn from. @param {File} file */
const takeFile = (file) =>
  takePicture(file, async () => {
    if (state.entry) return complain("no board was found in that picture, so yours is kept");
    state.unread = await keepPicture(file);
    complain("no board was found in that picture");
  });

/** A look of Alphabear that has not been taught yet may pass for a grid game. @param {string} picture */
export function takeMisread(picture) {
  if (state.entry) replace(null, "putting the board away");
  state.unread = picture;
  location.hash = "#/";
}

/** Sent again, the same request makes the same game; any other makes another. @param {object} game */
async function begin(game) {
  const request = JSON.stringify(game);
  if (state.sent.request !== request) state.sent = { id: newId(), request };
  const { id } = state.sent;
  await slowly("Starting…", (signal) => call("PUT", `/games/${id}`, game, signal));
  return () => {
    state.sent = { id: "", request: "" };
    location.hash = `#/game/${id}`;
  };
}

/** @param {Entry} entry */
async function start(entry) {
  const wrong = document.querySelector("main input:invalid");
  if (wrong instanceof HTMLInputElement) return wrong.reportValidity();
  await slowly("Starting…", loadRoster); // the team is chosen from it
  const letters = openings(entry)
    .map((place) => entry.typed[place])
    .join(" ");
  const enter = await begin({
    board: entry.draft.text,
    letters,
    own_settings: false,
    ...asSettings(level()),
  });
  await prepareLesson(entry);
  Object.assign(state, { entry: null, earlier: [], text: "" });
  addEventListener("hashchange", () => attempt(giveLesson), { once: true });
  enter();
}

/** What a practice game takes from the player's settings. */
async function team() {
  await slowly("Dealing…", loadRoster);
  const { bears, vocabulary } = level();
  return { bears, vocabulary };
}

async function tryExample() {
  /** @type {Draft} */
  const { text } = await slowly("Starting…", (signal) =>
    call("GET", "/boards/example", undefined, signal),
  );
  (await begin({ board: text, vocabulary: "common" }))();
}

/** @param {string} key */
function press(key) {
  const { entry } = state;
  if (!entry) return;
  const typed = { ...entry.typed };
  typeInto(openings(entry), typed, key);
  if (JSON.stringify(typed) === JSON.stringify(entry.typed)) return;
  replace({ ...entry, typed }, "the last key", { typed: entry.typed });
}

const undoing = () => undoButton(state.earlier.at(-1)?.what, undo);

/** @returns {View} */
function ways() {
  const { usual } = state;
  const side = (/** @type {string} */ label, /** @type {"rows" | "columns"} */ name) =>
    field(
      label,
      select(SIDES, usual[name], (value) => choose({ [name]: value })),
    );
  const text = textArea(state.text, (value) => (state.text = value), {
    rows: 2,
    required: true,
    placeholder: "? ? * / C3 A3 T2 / @ @ #",
  });
  const pane = [
    state.unread &&
      h(
        "div",
        "note row",
        h(
          "p",
          "grow",
          "If that picture shows a board, enter it below, and its look will be learned.",
        ),
        button("Skip", () => (state.unread = ""), { class: "quiet" }),
      ),
    h(
      "section",
      "card drop stack",
      h("h2", {}, "The best word for your Alphabear board"),
      fileButton("Choose a screenshot", "image/*", takeFile, { class: "primary" }),
      h("p", "soft", "Or paste or drop one here. Word Hunt, Squaredle and Boggle work too."),
      button("Try an example", tryExample, { class: "quiet" }),
    ),
    practiceCard(team),
    form(
      () => takeText(`${usual.rows}x${usual.columns}`),
      "card stack",
      h("h2", {}, "Tap it in"),
      h("div", "fields", side("Rows", "rows"), side("Columns", "columns")),
      h("button", {}, "Lay out the board"),
    ),
    form(
      () => takeText(state.text),
      "card stack",
      h("h2", {}, "Type it"),
      field("Rows, tiles or a position file", text),
      h("button", {}, "Read the text"),
    ),
    card("The level", levelView(level(), choose)),
  ];
  return { mode: `ways ${state.unread}`, top: [h("h1", "grow", "New game"), undoing()], pane };
}

/** @param {Entry} entry @returns {View} */
function editing(entry) {
  const asked = openings(entry);
  const missing = untyped(asked, entry.typed).length;
  const known = entry.draft.points_known !== false;
  const points = numberInput(
    entry.own.points ?? "",
    (value) => (entry.own = { ...entry.own, points: value }),
    { placeholder: known ? "0" : "not known" },
  );
  const pointsField = field("Points so far", points);
  const asking = h("p", {}, "We do not read the score from a picture. What does your game show?");
  return {
    mode: "editing",
    top: [h("h1", "grow", "New game"), undoing()],
    board: sketchView(entry),
    pane: [
      sketchNotes(entry),
      !known && h("div", { class: "note stack", id: "unscored" }, asking, pointsField),
      card("The level", levelView(level(), choose, { more: known && pointsField })),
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

/** It waits for nothing, since the app's planner may still be loading. @returns {Screen} */
export function startScreen() {
  attempt(loadTeam);
  attempt(loadKinds);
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
        const changed = (/** @type {Entry} */ entry) =>
          replace(entry, "the change to a cell", { draft, typed, corrected });
        return sketchSheet(state.entry, editing, changed, true);
      },
    },
  };
}
