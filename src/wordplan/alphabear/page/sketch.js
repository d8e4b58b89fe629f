// A sketch is a board that is not in a game yet. It is plain data, so that it can be kept.

import { call } from "../../core/page/api.js";
import { boardView } from "../../core/page/board.js";
import { counted, h, sentence } from "../../core/page/dom.js";
import { cellSheet, editCell } from "./editor.js";
import { askMarks } from "../../core/page/keypad.js";
import { keepPicture } from "../../core/page/memory.js";
import { waiting } from "./lessons.js";
import { slowly } from "../../core/page/stage.js";

/** @import { Draft } from "wordplan-api" */
/** @import { Editing } from "./editor.js" */
/** @import { Typed } from "../../core/page/keypad.js" */
/**
 * @typedef {object} Sketch
 * @property {Draft} draft
 * @property {Typed} typed the letters of its open cells
 * @property {string} [picture] the kept picture that it shows
 * @property {boolean} [corrected] whether the reader has something to learn from it
 */

/** @param {Blob} file @param {string} game @returns {Promise<Sketch>} */
export const readPicture = (file, game) =>
  slowly("Reading the picture…", async (signal) => {
    /** @type {Draft} */
    const draft = await call("POST", `/screenshots?game=${game}`, file, signal);
    return { draft, typed: {}, picture: await keepPicture(file) };
  });

/** The places that await their letters. @param {Sketch} sketch */
export const openings = ({ draft }) =>
  draft.cells.flatMap((cell, place) => (cell.kind === "opening" ? [place] : []));

/** @param {string} text @param {number} place @param {string} cell @returns {Promise<Draft>} */
const fixed = (text, place, cell) => call("POST", "/boards", { text, fix: { place, cell } });

/** @template {Sketch} S @param {S} sketch @param {number} place @param {string} cell @returns {Promise<S>} */
async function withCell(sketch, place, cell) {
  const { text, cells, doubtful, notes, look } = sketch.draft;
  if (cells[place].kind === "opening" && /^~?(QU|\p{L})$/u.test(cell)) {
    return { ...sketch, typed: { ...sketch.typed, [place]: cell.replace("~", "")[0] } };
  }
  const draft = await fixed(text, place, cell);
  const typed = { ...sketch.typed };
  if (draft.cells[place]?.kind !== "opening") delete typed[place];
  return {
    ...sketch,
    typed,
    corrected: sketch.corrected || draft.text !== text,
    draft: { ...draft, notes, look, doubtful: doubtful.filter((other) => other !== place) },
  };
}

/** @template {Sketch} S @param {S} sketch @param {Editing} editing @param {(sketch: S) => void} changed */
export function sketchSheet(sketch, editing, changed, mayOpen = false) {
  const { doubtful, width } = sketch.draft;
  const more = {
    ...(doubtful.includes(editing.place) && { "It is right": editing.cell.text }),
    ...(mayOpen && width && editing.cell.kind !== "opening" && { Open: "+" }),
  };
  return cellSheet(
    editing,
    width,
    (place, cell) => withCell(sketch, place, cell).then(changed),
    more,
  );
}

/** @param {Sketch} sketch */
export function sketchView(sketch) {
  const { draft, typed } = sketch;
  const [asked, doubt] = [openings(sketch), { kind: "doubtful", order: "?", says: "doubtful" }];
  return boardView(
    draft,
    (place) => (draft.doubtful.includes(place) ? [doubt] : askMarks(asked, typed, place)),
    (place) => editCell(draft.cells[place], place),
  );
}

/** @param {Sketch} sketch */
export function sketchNotes({ draft: { doubtful, notes } }) {
  const check = `Check ${counted(doubtful.length, "ringed cell")}. A correction teaches the reader.`;
  return h(
    "div",
    "stack",
    doubtful.length ? h("p", "note", check) : h("p", "soft", "Tap any cell to change it."),
    ...notes.map((note) => h("p", "note", sentence(note))),
  );
}

/** Note what the reader is to learn from a sketch, if anything. @param {Sketch} sketch */
export async function prepareLesson(sketch) {
  if (!sketch.picture || !sketch.corrected) return;
  let board = sketch.draft.text;
  for (const place of openings(sketch))
    board = (await fixed(board, place, sketch.typed[place])).text;
  Object.assign(waiting, { picture: sketch.picture, board });
}
