// What a word cost and why, with the board that it was played on.

import { tapMarks } from "../../core/page/board.js";
import { figure, h, sentence } from "../../core/page/dom.js";
import { item, wide } from "../../core/page/parts.js";
import { gameBoard } from "./facts.js";

/** @import { Verdict } from "wordplan-api" */

/** Shows the verdict's sentence, its board, and a line for each reason. @param {Verdict} verdict */
export function verdictView(verdict) {
  const reasons = (verdict.reasons ?? []).map(({ points, text }) => {
    const [kind, sign] = points > 0 ? ["points lost", "−"] : ["points", "+"];
    return item(wide(sentence(text)), h("span", kind, sign + figure(Math.abs(points))));
  });
  const list = reasons.length > 0 && h("ul", "lines reasons", ...reasons);
  return [h("p", {}, verdict.says), !!verdict.cells?.length && bothWords(verdict), list];
}

/**
 * Draws the board with the player's word ringed, and the better one filled.
 * @param {Verdict} verdict
 */
function bothWords({ word, better, cells = [], width = null, taps = [], better_taps = [] }) {
  const marks = (/** @type {number} */ place) => [
    ...tapMarks(better_taps, place).map((mark) => ({ ...mark, follow: false })),
    ...tapMarks(taps, place).map(({ order = "" }) => ({ kind: "own", tag: ["own-order", order] })),
  ];
  const board = gameBoard({ cells, width }, marks, () => {});
  const yours = h("span", {}, h("i", "own"), `Yours: ${word}`);
  const ours = better && h("span", {}, h("i", "better"), `Better: ${better}`);
  const legend = h("figcaption", "legend", yours, ours);
  return h("figure", "still stack", h("div", { inert: true }, board), legend);
}
