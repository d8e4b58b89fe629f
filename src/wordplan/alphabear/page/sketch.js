// A sketch is a board that is not in a game yet. It is plain data, so that it can be kept.
//
// Its `draft` is the board as Python describes it. An *opening* is a cell that opens at the start,
// and awaits its letters. A *place* is a cell's number in reading order, from 0. A *sheet* is a
// dialog that covers the screen: see core/page/stage.js.

import { call } from "../../core/page/api.js";
import { counted, sentence } from "../../core/page/dom.js";
import { askMarks } from "../../core/page/keypad.js";
import { note, soft, stack } from "../../core/page/parts.js";
import { cellSheet, editCell } from "./editor.js";
import { FACTS, gameBoard } from "./facts.js";
import { waiting } from "./lessons.js";

/** @import { CellChange, Draft } from "wordplan-api" */
/** @import { Editing } from "./editor.js" */
/** @import { Typed } from "../../core/page/keypad.js" */
/**
 * @typedef {object} Sketch
 * @property {Draft} draft
 * @property {Typed} typed These are the letters of its open cells.
 * @property {string} [picture] This names the kept picture that it was read from.
 * @property {boolean} [corrected] If true, the reader has something to learn from it.
 */

const DOUBT = { kind: "doubtful", order: "?", says: "doubtful" };

/** Lists the places that await their letters. @param {Sketch} sketch */
export const openings = ({ draft }) =>
  draft.cells.flatMap((cell, place) => (cell.kind === "opening" ? [place] : []));

/**
 * Asks for a board with one cell replaced.
 * @param {string} text
 * @param {number} place
 * @param {string} cell
 * @returns {Promise<Draft>}
 */
const fixed = (text, place, cell) => call("POST", "/boards", { text, fix: { place, cell } });

/**
 * Gives a sketch with one cell replaced, and no longer in doubt.
 * @template {Sketch} S
 * @param {S} sketch
 * @param {number} place
 * @param {string} cell
 * @returns {Promise<S>}
 */
async function withCell(sketch, place, cell) {
  const { text, doubtful, notes, look, another_game } = sketch.draft;
  const draft = await fixed(text, place, cell);
  const typed = { ...sketch.typed };
  if (draft.cells[place]?.kind !== "opening") delete typed[place];
  Object.assign(draft, {
    notes,
    look,
    another_game,
    doubtful: doubtful.filter((other) => other !== place),
  });
  return { ...sketch, typed, draft, corrected: sketch.corrected || draft.text !== text };
}

/**
 * Makes the sheet for a cell of a sketch. Only a game's first board has cells that open by
 * themselves.
 * @template {Sketch} S
 * @param {S} sketch
 * @param {Editing} editing
 * @param {(sketch: S) => void} changed is given the sketch after the change
 * @param {boolean} first says that it is a game's first board
 */
export function sketchSheet(sketch, editing, changed, first = false) {
  const [{ doubtful, width }, { place, cell }] = [sketch.draft, editing];
  const more = {
    ...(doubtful.includes(place) && { "It is right": cell.text }),
    ...(first && width && cell.kind !== "opening" && FACTS.starting_cells),
  };
  /**
   * A plain letter for an open cell counts as typed, so that the rules still give its timer.
   * @param {string} text
   * @param {Partial<CellChange>} change
   */
  const chosen = async (text, { letters = "", timer }) => {
    const plain = cell.kind === "opening" && !timer && FACTS.tiles.includes(letters.toUpperCase());
    const typed = { ...sketch.typed, [place]: letters.toUpperCase() };
    changed(plain ? { ...sketch, typed } : await withCell(sketch, place, text));
  };
  return cellSheet(editing, width, chosen, more);
}

/** Draws a sketch, in which a tap on a cell opens its sheet. @param {Sketch} sketch */
export function sketchView(sketch) {
  const [{ draft, typed }, asked] = [sketch, openings(sketch)];
  const marks = (/** @type {number} */ place) =>
    draft.doubtful.includes(place) ? [DOUBT] : askMarks(asked, typed, place);
  return gameBoard(draft, marks, (place) => editCell(draft.cells[place], place));
}

/** Says what the player should check in a sketch. @param {Sketch} sketch */
export function sketchNotes({ draft: { doubtful, notes } }) {
  const check = `We are not sure of ${counted(doubtful.length, "ringed cell")}. Tap to confirm or correct.`;
  const first = doubtful.length
    ? note(check)
    : soft("Does it match your game? Tap any cell to change it.");
  return stack(first, ...notes.map((text) => note(sentence(text))));
}

/** Notes what the reader is to learn from a sketch, if anything. @param {Sketch} sketch */
export async function prepareLesson(sketch) {
  if (!sketch.picture || !sketch.corrected) return;
  let board = sketch.draft.text;
  for (const at of openings(sketch)) board = (await fixed(board, at, sketch.typed[at])).text;
  Object.assign(waiting, { picture: sketch.picture, board });
}
