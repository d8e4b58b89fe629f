// Drawing a round's board, with what is in doubt about it, and choosing which game it is from.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import { boardView } from "../../core/page/board.js";
import { VOCABULARIES, button, choiceField, primary, quiet } from "../../core/page/controls.js";
import { counted, h, sentence } from "../../core/page/dom.js";
import { entries, gameInForce } from "../../core/page/entries.js";
import { fields, palette, query, small, soft, subheading } from "../../core/page/parts.js";
import { openSheet } from "../../core/page/stage.js";
import { FACTS, firstTab, playing, prefer, preferFor, state } from "./kept.js";
import { change, wanted } from "./round.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Marking } from "../../core/page/board.js" */
/** @import { View } from "../../core/page/stage.js" */
/**
 * @typedef {{ path: number[], letters?: string[] }} Trace A word's cells, and the letters that it
 *   reads on each.
 */
/**
 * @typedef {Pick<View, "board" | "pane" | "dock" | "mode">} Tab What one of a round's tabs shows.
 */

const EDGES = ["Top", "Bottom", "Left", "Right"];

export const anotherBoard = () => button("Another board", () => (state.typing = true));

/**
 * Makes the list of games. For a pictured board it also has any other kind of game that can learn
 * from the picture.
 * @param {string} label
 * @param {string} rules
 * @param {(rules: string) => unknown} chosen
 */
function gameChoice(label, rules, chosen) {
  const picture = !state.typing && state.round.picture;
  const others = Object.entries(entries).filter(([, one]) => picture && one.pictures?.takeMisread);
  const games = [
    ...Object.entries(FACTS.games),
    ...others.map(([key]) => [key, gameInForce(key).title]),
  ];
  return choiceField(label, games, rules, (rules) => {
    if (picture && !(rules in FACTS.games)) return entries[rules].pictures?.takeMisread?.(picture);
    prefer({ rules });
    return chosen(rules);
  });
}

/**
 * Makes the lists of games and of vocabularies. Each choice is remembered, then passed on.
 * @param {{ rules: string, vocabulary: string }} now
 * @param {(rules: string) => unknown} onGame
 * @param {(vocabulary: string) => unknown} onVocabulary
 */
export function gameFields({ rules, vocabulary }, onGame, onVocabulary) {
  const options = [["", "Its own words"], ...VOCABULARIES];
  const words = choiceField("Vocabulary", options, vocabulary, (vocabulary) => {
    preferFor(rules, { vocabulary });
    return onVocabulary(vocabulary);
  });
  return fields(gameChoice("Game", rules, onGame), words);
}

/**
 * Draws the board. A tap opens the cell's sheet, unless the tab has another use for a cell that is
 * not in doubt.
 * @param {BoggleView} view
 * @param {{ trace?: Trace | null, mark?: (place: number) => Marking | false, tapped?: (place: number) => unknown }}
 *   how
 */
export function drawn({ tiles, cells, values, width }, { trace, mark, tapped } = {}) {
  const { doubts, doubtfulEdges } = state.round;
  const faces = tiles.map((letters) => ({ letters, kind: letters ? "cube" : "stone" }));
  const path = trace?.path ?? [];
  /** Lists all that may be drawn on one cell: its doubt, its step, its multiplier and its value. */
  const markings = (/** @type {number} */ place) => {
    const [step, { multiplier = "" }, value] = [path.indexOf(place), cells[place], values[place]];
    const traced = { kind: step ? "traced" : "tapped", letters: trace?.letters?.[step] };
    const tag = [`multiplier ${multiplier}`, multiplier.toUpperCase()];
    return [
      place in doubts && { kind: "doubtful", order: "?", says: "doubtful" },
      step >= 0 && { ...traced, says: `step ${step + 1}`, follow: !step },
      !!multiplier && { tag, says: FACTS.multipliers[multiplier] ?? multiplier },
      typeof value === "number" && { tag: ["timer", `${value}`], says: `worth ${value}` },
      mark?.(place),
    ];
  };
  const tap = (/** @type {number} */ place) => {
    if (tapped && !(place in doubts)) return tapped(place);
    const { tile, value } = cells[place];
    openSheet({ name: "cell", place, tile, value: `${value ?? ""}` });
  };
  const tray = boardView({ cells: faces, width }, markings, tap, [{ places: path }]);
  tray.classList.add(...doubtfulEdges.map((edge) => `doubtful-${edge}`));
  return tray;
}

/**
 * Asks which game a picture shows. Nothing is scored until the player has said.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function gameQuestion(view) {
  const { rules } = wanted();
  const play = (/** @type {string} */ rules) =>
    change({ ...playing(rules), tab: firstTab(rules), asksGame: false }, "the choice of game");
  return {
    mode: "asking",
    board: drawn(view),
    pane: [gameChoice("Which game is it?", rules, play), boardNotes({ ...view, notes: [] })],
    dock: [anotherBoard(), primary("That one", () => play(rules))],
  };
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
      : option && quiet("Game", () => change({ tab: "Board" }));
  // A note on the vocabulary holds for every board of a game, and so is under Board.
  const readings = notes.filter(({ option }) => option !== "vocabulary");
  const all = [
    ...pictureNotes.map((text) => query(sentence(text), dismiss(text))),
    ringed > 0 && query(`Check ${counted(ringed, "ringed cell")}.`, confirm),
    ...doubtfulEdges.map((edge) => query(`The ${edge} edge may be wrong.`, check(edge))),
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
  return {
    board: drawn(view),
    pane: [
      gameFields(
        round,
        (rules) => change(playing(rules), "the change of game"),
        (vocabulary) => change({ vocabulary }, "the change of vocabulary"),
      ),
      ...view.notes.map(({ text, option }) => option === "vocabulary" && small(sentence(text))),
      soft("Tap a cell to change its letters, its multiplier or its value."),
      subheading("Add or remove a line of cells"),
      palette("Edges", edges, "edges"),
    ],
    dock: [anotherBoard(), primary("Done", () => change({ tab: firstTab(round.rules) }))],
  };
}
