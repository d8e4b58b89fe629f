// Cells in a player's words: what each kind does, and how a message names one.

import { placeName } from "../../core/page/board.js";
import { tell, withdraw } from "../../core/page/stage.js";
import { FACTS } from "./facts.js";

/** @import { CellView } from "wordplan-api" */

/** The planner's messages locate cells as in " at 2,3 and 4,1", for a terminal's numbered board. */
const LOCATIONS = / at \d+,\d+(?:(?: and| onto)? \d+,\d+)*/g;

/** Drops the rows and columns from a message. Our board marks those cells. @param {string} text */
export const unlocated = (text) => text.replace(LOCATIONS, "");

/** Names a cell by what it shows, as in "the E" or "the stone". @param {CellView} cell */
export const named = ({ kind, letters }) =>
  `the ${letters || FACTS.cells[kind].name.toLowerCase()}`;

/**
 * Names the cells at which a message aims a bear, as in "swap at the E and the T". One that is yet
 * to hold a tile can only be named by its place.
 * @param {string} text
 * @param {{ cells: CellView[], width: number | null }} board
 */
export function withAims(text, { cells, width }) {
  const columns = width ?? FACTS.loose_width;
  return text.replace(/\b(\d+),(\d+)\b/g, (_, row, column) => {
    const place = (row - 1) * columns + (column - 1);
    return cells[place] ? named(cells[place]) : placeName(place, columns);
  });
}

/** Says what a cell does, in a line for each thing that is special about it. @param {CellView} cell */
export function explanations({ kind, frozen, bonus }) {
  const kinds = [kind === "tile" ? "" : kind, frozen ? "frozen" : "", bonus ? "bonus" : ""];
  return kinds.filter(Boolean).map((one) => `${FACTS.cells[one].name}: ${FACTS.cells[one].does}`);
}

/** Says at the foot of the screen what a cell does, until the next tap. @param {CellView} cell */
export function explain(cell) {
  const text = explanations(cell).join(" ") || FACTS.cells.tile.does;
  tell(text);
  addEventListener("click", () => withdraw(text), { once: true, capture: true });
}
