// Alphabear's rules and names, as Python states them, and a board drawn by those rules.

import { loadFacts } from "../../core/page/api.js";
import { boardView, placeName } from "../../core/page/board.js";

/** @type {import("wordplan-api").AlphabearFacts} */
export const FACTS = await loadFacts("alphabear");

/**
 * Names a cell of a board or, with no width, a loose tile.
 * @param {number} place
 * @param {number | null} width
 */
export const cellName = (place, width) => placeName(place, width ?? FACTS.loose_width);

/**
 * Draws a board or, with no width, loose tiles.
 * @param {{ cells: import("../../core/page/board.js").Face[], width: number | null, rectangles?: import("wordplan-api").Rectangle[] }} board
 * @param {Parameters<typeof boardView>[1]} marks @param {(place: number) => unknown} tapped
 */
export function gameBoard({ cells, width, rectangles }, marks, tapped) {
  width ??= Math.min(cells.length || 1, FACTS.loose_width);
  return boardView({ cells, width, rectangles }, marks, tapped);
}
