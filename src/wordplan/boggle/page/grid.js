// Drawing a grid of letters, with its values, its multipliers and a word's numbered path.

import { boardView } from "../../core/page/board.js";
import { FACTS } from "./kept.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Marking } from "../../core/page/board.js" */
/**
 * @typedef {{ path: number[], letters?: string[] }} Trace A word's cells, and the letters that it
 *   reads on each.
 */

/**
 * Draws a grid.
 * @param {Pick<BoggleView, "tiles" | "cells" | "values" | "width">} grid
 * @param {Trace | null} [trace]
 * @param {(place: number) => (Marking | false | undefined)[]} marks gives any further markings
 * @param {(place: number) => unknown} tapped
 */
export function gridView(
  { tiles, cells, values, width },
  trace,
  marks = () => [],
  tapped = () => {},
) {
  const faces = tiles.map((letters) => ({ letters, kind: letters ? "cube" : "stone" }));
  const path = trace?.path ?? [];
  const markings = (/** @type {number} */ place) => {
    const [step, { multiplier = "" }, value] = [path.indexOf(place), cells[place], values[place]];
    const traced = { kind: step ? "traced" : "tapped", letters: trace?.letters?.[step] };
    const tag = [`multiplier ${multiplier}`, multiplier.toUpperCase()];
    return [
      step >= 0 && { ...traced, order: `${step + 1}`, says: `step ${step + 1}`, follow: true },
      ...marks(place),
      !!multiplier && { tag, says: FACTS.multipliers[multiplier] ?? multiplier },
      typeof value === "number" && { tag: ["timer", `${value}`], says: `worth ${value}` },
    ];
  };
  const tray = boardView({ cells: faces, width }, markings, tapped, [{ places: path }]);
  tray.classList.add("lettered");
  return tray;
}
