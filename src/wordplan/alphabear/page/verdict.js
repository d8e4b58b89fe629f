// What a word cost and why, with the board that it was played on.

import { boardView, tapMarks } from "../../core/page/board.js";
import { figure, h, sentence } from "../../core/page/dom.js";

/** @import { Verdict } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */

/** @param {Verdict} verdict @returns {Child[]} */
export function verdictView(verdict) {
  const reasons = (verdict.reasons ?? []).map(({ points, text }) =>
    h(
      "li",
      {},
      h("span", "grow", sentence(text)),
      h("span", points > 0 ? "points lost" : "points", signed(-points)),
    ),
  );
  return [
    h("p", {}, verdict.says),
    !!verdict.cells?.length && bothWords(verdict),
    reasons.length > 0 && h("ul", "lines reasons", ...reasons),
  ];
}

const signed = (/** @type {number} */ points) =>
  (points < 0 ? "−" : "+") + figure(Math.abs(points));

/** @param {Verdict} verdict */
function bothWords({ word, better, cells = [], width = null, taps = [], better_taps = [] }) {
  const marks = (/** @type {number} */ place) => {
    const order = taps.findIndex((tap) => tap.place === place) + 1;
    const own = order ? [{ kind: "own", tag: ["own-order", String(order)] }] : [];
    return [...tapMarks(better_taps, place).map((mark) => ({ ...mark, follow: false })), ...own];
  };
  return h(
    "figure",
    "still stack",
    h(
      "div",
      { inert: true },
      boardView({ cells, width }, marks, () => {}),
    ),
    h(
      "figcaption",
      "legend",
      h("span", {}, h("i", "own"), `Yours: ${word}`),
      better && h("span", {}, h("i", "better"), `Better: ${better}`),
    ),
  );
}
