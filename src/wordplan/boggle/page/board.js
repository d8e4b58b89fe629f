// Drawing a round's board, with what is in doubt about it, and choosing which game it is from.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import { boardView } from "../../core/page/board.js";
import { VOCABULARIES, button, choiceField, primary, quiet } from "../../core/page/controls.js";
import { counted, h, sentence } from "../../core/page/dom.js";
import { entries, gameInForce } from "../../core/page/entries.js";
import { fields, palette, query, small, soft, subheading } from "../../core/page/parts.js";
import { openSheet, tell } from "../../core/page/stage.js";
import { GAMES } from "./games.js";
import { gridView } from "./grid.js";
import { FACTS, firstTab, isAtTable, isBoxed, isCovered, state } from "./kept.js";
import { setVocabulary } from "./listed.js";
import { change, playAs, wanted } from "./round.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Marking } from "../../core/page/board.js" */
/** @import { View } from "../../core/page/stage.js" */
/** @import { Child } from "../../core/page/dom.js" */
/** @import { Trace } from "./grid.js" */
/**
 * @typedef {Pick<View, "board" | "pane" | "mode"> & { main?: Child, chosen?: Child, status?: string[], above?: number }}
 *   Tab What one of a round's tabs shows. Its `main` button goes in the dock, the line of a `chosen`
 *   word above the tabs, and the two lines of its `status` at the top. So many parts of its pane
 *   stay `above` the notes on the board, which would push them out of sight.
 */

const EDGES = ["Top", "Bottom", "Left", "Right"];

/** Names the kind of line that lies along an edge. @param {string} edge */
const lineAt = (edge) => (edge === "top" || edge === "bottom" ? "row" : "column");

/**
 * Draws the board. A tap opens the cell's sheet, unless the tab has another use for a cell that is
 * not in doubt.
 * @param {BoggleView} view
 * @param {{ trace?: Trace | null, mark?: (place: number) => Marking | false, tapped?: (place: number) => unknown }}
 *   how
 */
export function drawn(view, { trace, mark, tapped } = {}) {
  const { round } = state;
  const { doubts, doubtfulEdges } = round;
  // To ask for hints, or to correct the board, is to ask for its letters.
  if (isCovered(round) && !["Hints", "Board"].includes(round.tab)) return covered(view);
  const doubt = { kind: "doubtful", order: "?", says: "doubtful" };
  const tap = (/** @type {number} */ place) => {
    if (tapped && !(place in doubts)) return tapped(place);
    const { tile, value } = view.cells[place];
    openSheet({ name: "cell", place, tile, value: `${value ?? ""}` });
  };
  // A cell shows its first number, so the doubt comes last. Its ring shows in any case.
  const tray = gridView(view, trace, (place) => [mark?.(place), place in doubts && doubt], tap);
  tray.classList.add(...doubtfulEdges.map((edge) => `doubtful-${edge}`));
  return tray;
}

/** Draws the board with its letters hidden. @param {BoggleView} view */
function covered({ tiles, width }) {
  const cells = tiles.map(() => ({ letters: "", kind: "covered" }));
  const explain = () => tell("the letters show while the timer runs");
  return boardView({ cells, width }, () => [], explain, []);
}

/**
 * Asks which game a picture shows. It may also be of any other kind that can take the picture.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function gameQuestion(view) {
  const { picture } = state.round;
  const ours = Object.entries(GAMES).map(([key, { title }]) => button(title, () => playAs(key)));
  const others = Object.entries(entries).map(
    ([folder, { pictures }]) =>
      pictures?.takeMisread &&
      button(gameInForce(folder).title, () => pictures.takeMisread?.(picture)),
  );
  const games = { class: "palette choices", role: "group", "aria-label": "Games" };
  return { mode: "asking", board: drawn(view), pane: [h("div", games, ...ours, ...others)] };
}

/**
 * Says what is in doubt and how the board was read, each with a button that settles it.
 * @param {BoggleView} view
 */
export function boardNotes({ notes }) {
  const { doubts, doubtfulEdges, pictureNotes } = state.round;
  const ringed = Object.keys(doubts).length;
  const dismiss = (/** @type {string} */ text) =>
    quiet("OK", () => change({ pictureNotes: pictureNotes.filter((other) => other !== text) }));
  const check = (/** @type {string} */ edge) =>
    quiet("Check", () => openSheet({ name: "edge", edge }));
  const confirm = quiet(ringed > 1 ? "All are right" : "It is right", () =>
    change({ doubts: {} }, "the check of the cells"),
  );
  const remedy = (/** @type {string | null | undefined} */ option) =>
    option === "q"
      ? quiet("Plain Q", () => change({ q: "plain" }, "the plain Q"))
      : option && quiet("Change game", () => openSheet({ name: "games" }));
  // A note on the vocabulary holds for every board of a game, and so is under Board.
  const readings = notes.filter(({ option }) => option !== "vocabulary");
  const all = [
    ...pictureNotes.map((text) => query(sentence(text), dismiss(text))),
    ringed > 0 && query(`Check ${counted(ringed, "ringed cell")}.`, confirm),
    ...doubtfulEdges.map((edge) =>
      query(`Is a ${lineAt(edge)} missing or extra at the ${edge}?`, check(edge)),
    ),
    ...readings.map(({ text, option }) => query(sentence(text), remedy(option))),
  ];
  return all.some(Boolean) && h("div", { class: "stack", id: "board-notes" }, ...all);
}

/**
 * Draws the tab in which the game and the board are changed.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function boardTab(view) {
  const round = wanted();
  const edges = EDGES.map((edge) =>
    button(edge, () => openSheet({ name: "edge", edge: edge.toLowerCase() })),
  );
  const vocabularies = [["", "The game's own"], ...VOCABULARIES];
  const boxes = Object.entries(FACTS.games).filter(([rules]) => isBoxed(rules));
  const back = isAtTable(round) && round.timer ? "Timer" : firstTab(round.rules);
  return {
    board: drawn(view),
    pane: [
      soft("Tap a cell to change its letters, its multiplier or its value."),
      fields(
        choiceField("Vocabulary", vocabularies, round.vocabulary, setVocabulary),
        isBoxed(round.rules) && choiceField("Score as in", boxes, round.rules, playAs),
      ),
      ...view.notes.map(({ text, option }) => option === "vocabulary" && small(sentence(text))),
      subheading("Add or remove a line of cells"),
      palette("Edges", edges, "edges"),
      round.picture &&
        button("The picture is of another game", () => change({ asksGame: true }, "the question")),
    ],
    main: primary("Done", () => change({ tab: back })),
  };
}
