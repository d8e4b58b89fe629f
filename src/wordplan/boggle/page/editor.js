// The sheets that correct a round's board: one for a cell, and one for an edge.
//
// A *sheet* is a dialog, and a *place* is a cell's number in reading order. A *doubt* is about a
// cell that a picture did not show plainly. entry.js has the page's other terms.

import { button, numberField, submitButton, textField } from "../../core/page/controls.js";
import { narrowFields, palette, subheading } from "../../core/page/parts.js";
import { closeSheets } from "../../core/page/stage.js";
import { FACTS, state } from "./kept.js";
import { change, corrected } from "./round.js";

/** @import { BoggleCell, BoggleView } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/** @import { Sheet } from "../../core/page/stage.js" */
/**
 * @typedef {{ place: number, tile: string, value: string }} Editing A cell's place, and what is
 *   typed in the fields.
 */

/**
 * Makes the sheet for a cell, in which one tap on any key finishes.
 * @param {BoggleView} view
 * @param {Editing} editing
 * @returns {Sheet}
 */
export function cellSheet({ cells, width }, editing) {
  const { place } = editing;
  const { [place]: doubt, ...doubts } = state.round.doubts;
  const { others = [], about = [] } = doubt ?? {};
  /** Changes some parts of this cell, and closes the sheet. */
  const set = async (/** @type {Partial<BoggleCell>} */ part) => {
    const changed = cells.map((cell, at) => (at === place ? { ...cell, ...part } : cell));
    const { grid } = await corrected({ grid: { width, cells: changed } });
    await change({ grid, doubts, chosen: "" }, "the change to a cell");
    closeSheets();
  };
  /**
   * Makes a key for each value of one part of the cell.
   * @param {"tile" | "multiplier"} part
   * @param {string[]} values
   */
  const keys = (part, values) =>
    values.map((value) => {
      const label = value.toUpperCase() || (part === "tile" ? "Gap" : "None");
      return button(label, () => set({ [part]: value }), {
        "aria-pressed": cells[place][part] === value,
      });
    });
  const likely = palette("Likely", keys("tile", [cells[place].tile, ...others]), "likely");
  const lead = about.includes("letter")
    ? [subheading("The picture may show"), likely, subheading("Or")]
    : [doubt && subheading("Its letter")];
  /** @type {Record<string, Child[]>} */
  const parts = {
    letter: [...lead, palette("Letter", keys("tile", [...FACTS.tiles, ""]))],
    multiplier: [
      subheading(about.includes("multiplier") ? "Check its multiplier" : "Its multiplier"),
      palette("Multiplier", keys("multiplier", ["", ...Object.keys(FACTS.multipliers)]), "five"),
    ],
    value: [
      about.includes("value") && subheading("Check its value"),
      narrowFields(
        textField("Any other tile", editing, "tile", { maxlength: 12, placeholder: "re-, b/c, *" }),
        numberField("Its own value", editing, "value", { max: 9999 }),
        submitButton("Set"),
      ),
    ],
  };
  return {
    title: `Change this ${cells[place].tile || "empty cell"}`,
    // What is in doubt comes first.
    body: [...new Set([...about, ...Object.keys(parts)])].flatMap((part) => parts[part]),
    submit: () => set({ tile: editing.tile, value: editing.value ? Number(editing.value) : null }),
  };
}

/**
 * Makes the sheet that adds or removes a row or a column at one edge.
 * @param {BoggleView} view
 * @param {{ edge: string }} sheet
 * @returns {Sheet}
 */
export function edgeSheet({ cells, width }, { edge }) {
  const [height, across] = [cells.length / width, edge === "top" || edge === "bottom"];
  const [line, size] = across ? ["row", height] : ["column", width];
  const doubtfulEdges = state.round.doubtfulEdges.filter((other) => other !== edge);
  /**
   * Adds so many lines. New cells are in doubt, so that each is ringed until it has its letter.
   * @param {number} more
   */
  const resize = async (more) => {
    const [rows, columns] = across ? [height + more, width] : [height, width + more];
    // Each place of the new board comes from a place of the old one, or from -1 if it is new.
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
    const board = { grid, doubts: Object.fromEntries(doubts), doubtfulEdges };
    await change({ ...board, chosen: "", from: null }, `the change at the ${edge}`);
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
