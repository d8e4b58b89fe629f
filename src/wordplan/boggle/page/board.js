// Drawing a round's board, and correcting it.

import { boardView, placeName } from "../../core/page/board.js";
import { GAMES, playing, prefer, preferFor, state } from "./kept.js";
import { change, corrected } from "./round.js";
import {
  VOCABULARIES,
  button,
  field,
  input,
  numberInput,
  primary,
  select,
} from "../../core/page/controls.js";
import { counted, h, sentence } from "../../core/page/dom.js";
import { entries } from "../../core/page/entries.js";
import { closeSheets, openSheet } from "../../core/page/stage.js";

/** @import { BoggleCell, BoggleView } from "wordplan-api" */
/** @import { Marking } from "../../core/page/board.js" */
/** @import { Child } from "../../core/page/dom.js" */
/** @import { Sheet, View } from "../../core/page/stage.js" */
/** @typedef {{ path: number[], letters?: string[] }} Trace */
/** @typedef {{ name: string, place: number, tile: string, value: string }} Editing */
/** @typedef {Pick<View, "board" | "pane" | "dock" | "mode">} Tab */

/** @type {Record<string, string>} */
const MULTIPLIERS = {
  dl: "double letter",
  tl: "triple letter",
  dw: "double word",
  tw: "triple word",
};
const EDGES = ["top", "bottom", "left", "right"];

export const anotherBoard = () => button("Another board", () => (state.typing = true));

/** @param {string} rules @param {(rules: string) => unknown} chosen @param {string} [picture] which may be of another kind of game after all */
function gameChoice(rules, chosen, picture) {
  const games = Object.entries(GAMES).map(([key, { name }]) => [key, name]);
  const others = Object.entries(entries).filter(
    ([, other]) => picture && other.pictures?.takeMisread,
  );
  return select([...games, ...others.map(([key, { title }]) => [key, title])], rules, (rules) => {
    if (picture && !(rules in GAMES)) return entries[rules].pictures?.takeMisread?.(picture);
    prefer({ rules });
    return chosen(rules);
  });
}

/** @param {string} rules @param {(rules: string) => unknown} chosen @param {(vocabulary: string) => unknown} worded */
export function gameFields(rules, chosen, worded, vocabulary = playing(rules).vocabulary) {
  const words = select([["", "Its own words"], ...VOCABULARIES], vocabulary, (vocabulary) => {
    preferFor(rules, { vocabulary });
    return worded(vocabulary);
  });
  return h(
    "div",
    "fields",
    field("Game", gameChoice(rules, chosen, state.typing ? "" : state.round.picture)),
    field("Vocabulary", words),
  );
}

/** @param {BoggleView} view @param {number} place */
function editCell({ cells }, place) {
  const { tile, value } = cells[place];
  openSheet({ name: "cell", place, tile, value: String(value ?? "") });
}

/**
 * A tap opens the cell's sheet, unless the tab has another use for a cell that is not in doubt.
 * @param {BoggleView} view
 * @param {{ trace?: Trace | null, marks?: (place: number) => Marking[], tapped?: (place: number) => unknown }} how
 */
export function drawn(view, { trace, marks = () => [], tapped } = {}) {
  const { doubts, doubtfulEdges } = state.round;
  const faces = view.tiles.map((letters) => ({ letters, kind: letters ? "cube" : "stone" }));
  const path = trace?.path ?? [];
  /** @param {number} place @returns {Marking[]} */
  const markings = (place) => {
    const [step, { multiplier }, value] = [
      path.indexOf(place),
      view.cells[place],
      view.values[place],
    ];
    const kind = step ? "traced" : "tapped";
    return [
      place in doubts && { kind: "doubtful", order: "?", says: "doubtful" },
      step >= 0 && {
        kind,
        letters: trace?.letters?.[step],
        says: `step ${step + 1}`,
        follow: !step,
      },
      !!multiplier && {
        tag: [`multiplier ${multiplier}`, multiplier.toUpperCase()],
        says: MULTIPLIERS[multiplier] ?? multiplier,
      },
      typeof value === "number" && { tag: ["timer", String(value)], says: `worth ${value}` },
      ...marks(place),
    ].filter((mark) => mark !== false);
  };
  const tap = (/** @type {number} */ place) =>
    tapped && !(place in doubts) ? tapped(place) : editCell(view, place);
  const tray = boardView({ cells: faces, width: view.width }, markings, tap, path);
  tray.classList.add(...doubtfulEdges.map((edge) => `doubtful-${edge}`));
  return tray;
}

/** Nothing is scored until the player has said which game a picture shows. @param {BoggleView} view @returns {Tab} */
export function gameQuestion(view) {
  const { rules, picture } = state.round;
  const play = (/** @type {string} */ rules) =>
    change({ ...playing(rules), tab: GAMES[rules].tab, asksGame: false }, "the choice of game");
  return {
    mode: "asking",
    board: drawn(view),
    pane: [
      field("Which game is it?", gameChoice(rules, play, picture)),
      h("div", { class: "stack", id: "board-notes" }, ...boardNotes({ ...view, notes: [] })),
    ],
    dock: [anotherBoard(), primary("That one", () => play(rules))],
  };
}

/** What is in doubt, and how the board was read. @param {BoggleView} view */
export function boardNotes({ notes }) {
  const { doubts, doubtfulEdges, pictureNotes } = state.round;
  /** @param {string} text @param {string} [label] @param {() => unknown} [action] */
  const note = (text, label, action) =>
    h(
      "div",
      "note row",
      h("p", "grow", text),
      label && action && button(label, action, { class: "quiet" }),
    );
  const ringed = Object.keys(doubts).length;
  const dismiss = (/** @type {string} */ text) =>
    change({ pictureNotes: pictureNotes.filter((other) => other !== text) });
  return [
    ...pictureNotes.map((text) => note(sentence(text), "OK", () => dismiss(text))),
    ringed > 0 &&
      note(
        `Check ${counted(ringed, "ringed cell")}.`,
        ringed > 1 ? "All are right" : "It is right",
        () => change({ doubts: {} }, "the check of the cells"),
      ),
    ...doubtfulEdges.map((edge) =>
      note(`The ${edge} edge may be wrong.`, "Check", () => openSheet({ name: "edge", edge })),
    ),
    // A note on the vocabulary holds for every board of a game, and so is under Board.
    ...notes
      .filter(({ option }) => option !== "vocabulary")
      .map(({ text, option }) =>
        option === "q"
          ? note(sentence(text), "Plain Q", () => change({ q: "plain" }, "the plain Q"))
          : note(sentence(text), option && "Game", () => change({ tab: "Board" })),
      ),
  ].filter(Boolean);
}

/** @param {BoggleView} view @returns {Tab} */
export function boardTab(view) {
  const { rules, vocabulary } = state.round;
  const { tab } = GAMES[rules];
  const edges = EDGES.map((edge) =>
    button(sentence(edge).slice(0, -1), () => openSheet({ name: "edge", edge })),
  );
  return {
    board: drawn(view),
    pane: [
      gameFields(
        rules,
        (rules) => change(playing(rules), "the change of game"),
        (vocabulary) => change({ vocabulary }, "the change of vocabulary"),
        vocabulary,
      ),
      ...view.notes.map(
        ({ text, option }) => option === "vocabulary" && h("small", {}, sentence(text)),
      ),
      h("p", "soft", "Tap a cell to change its letters, its multiplier or its value."),
      h("h3", {}, "Add or remove a line of cells"),
      h("div", "palette edges", ...edges),
    ],
    dock: [anotherBoard(), primary("Done", () => change({ tab }))],
  };
}

/** One tap here finishes. @param {BoggleView} view @param {Editing} editing @returns {Sheet} */
export function cellSheet({ cells, width }, editing) {
  const { place } = editing;
  const { [place]: doubt, ...doubts } = state.round.doubts;
  const set = async (/** @type {Partial<BoggleCell>} */ part) => {
    const changed = cells.map((x, at) => (at === place ? { ...x, ...part } : x));
    const { grid } = await corrected({ grid: { width, cells: changed } });
    await change({ grid, doubts, chosen: "" }, "the change to a cell");
    closeSheets();
  };
  /** @param {string} name @param {[string, Partial<BoggleCell>][]} keys each a label, and what it sets */
  const palette = (name, keys, kind = "") =>
    h(
      "div",
      { class: `palette ${kind}`, role: "group", "aria-label": name },
      ...keys.map(([label, part]) => {
        const [[key, value]] = Object.entries(part);
        const pressed = cells[place][/** @type {keyof BoggleCell} */ (key)] === value;
        return button(label, () => set(part), { "aria-pressed": pressed });
      }),
    );
  /** @param {string} tile @returns {[string, Partial<BoggleCell>]} */
  const asTile = (tile) => [tile || "Hole", { tile }];
  const letters = input(editing.tile, (tile) => (editing.tile = tile), {
    maxlength: 12,
    placeholder: "re-, b/c, *",
  });
  const value = numberInput(editing.value, (value) => (editing.value = value), { max: 9999 });
  /** @param {string} multiplier @returns {[string, Partial<BoggleCell>]} */
  const asMultiplier = (multiplier) => [multiplier.toUpperCase() || "None", { multiplier }];
  const { others = [], about = [] } = doubt ?? {};
  /** @type {Record<string, Child[]>} */
  const parts = {
    letter: [
      ...(about.includes("letter")
        ? [
            h("h3", {}, "The picture may show"),
            palette("Likely", [cells[place].tile, ...others].map(asTile), "likely"),
            h("h3", {}, "Or"),
          ]
        : [doubt && h("h3", {}, "Its letter")]),
      palette("Letter", [..."ABCDEFGHIJKLMNOPQ", "QU", ..."RSTUVWXYZ", ""].map(asTile)),
    ],
    multiplier: [
      h("h3", {}, about.includes("multiplier") ? "Check its multiplier" : "Its multiplier"),
      palette("Multiplier", ["", ...Object.keys(MULTIPLIERS)].map(asMultiplier), "five"),
    ],
    value: [
      about.includes("value") && h("h3", {}, "Check its value"),
      h(
        "div",
        "fields narrow",
        field("Any other tile", letters),
        field("Its own value", value),
        h("button", {}, "Set"),
      ),
    ],
  };
  return {
    title: `The cell at ${placeName(place, width)}`,
    // What is in doubt comes first.
    body: [...new Set([...about, ...Object.keys(parts)])].flatMap((part) => parts[part]),
    submit: () => set({ tile: editing.tile, value: editing.value ? Number(editing.value) : null }),
  };
}

/** @param {BoggleView} view @param {{ edge: string }} sheet @returns {Sheet} */
export function edgeSheet({ cells, width }, { edge }) {
  const [height, across] = [cells.length / width, edge === "top" || edge === "bottom"];
  const [line, size] = across ? ["row", height] : ["column", width];
  const doubtfulEdges = state.round.doubtfulEdges.filter((other) => other !== edge);
  /** New cells are in doubt, so that each is ringed until it has its letter. @param {number} more */
  const resize = async (more) => {
    const [rows, columns] = across ? [height + more, width] : [height, width + more];
    const origins = Array.from({ length: rows * columns }, (_, place) => {
      const row = Math.floor(place / columns) - (edge === "top" ? more : 0);
      const column = (place % columns) - (edge === "left" ? more : 0);
      return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : -1;
    });
    const doubts = origins.flatMap((origin, place) => {
      const doubt = origin < 0 ? { others: [], about: ["letter"] } : state.round.doubts[origin];
      return doubt ? [[place, doubt]] : [];
    });
    const grid = { width: columns, cells: origins.map((origin) => cells[origin] ?? { tile: "" }) };
    await change(
      { grid, doubts: Object.fromEntries(doubts), doubtfulEdges, chosen: "", from: null },
      `the change at the ${edge}`,
    );
    closeSheets();
  };
  return {
    title: `The ${edge} edge`,
    body: [
      state.round.doubtfulEdges.includes(edge) && button("It is right", () => resize(0)),
      button(`Add a ${line}`, () => resize(1)),
      size > 1 && button(`Remove the ${line}`, () => resize(-1)),
    ],
  };
}
