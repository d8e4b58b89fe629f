// What a word cost and why, with the board that it was played on.

import { tapMarks } from "../../core/page/board.js";
import { figure, h, sentence } from "../../core/page/dom.js";
import { item, rareBadge, row, small, wide } from "../../core/page/parts.js";
import { explain, unlocated, withAims } from "./cells.js";
import { FACTS, gameBoard } from "./facts.js";
import { strikeButton } from "./striking.js";

/** @import { Verdict } from "wordplan-api" */

const NAMED = { tag: ["flag", "!"], says: "named below" };
const AVERAGED =
  "These are averages over the letters that could come, so your own game may go otherwise.";

/**
 * Shows the verdict's sentence, the better play, its board, and a line for each reason.
 * @param {Verdict} verdict
 * @param {(word: string) => unknown} strike strikes the better word out
 */
export function verdictView(verdict, strike) {
  const reasons = (verdict.reasons ?? []).map(({ points, text }) => {
    const [kind, sign] = points > 0 ? ["points lost", "−"] : ["points", "+"];
    return item(wide(sentence(unlocated(text))), h("span", kind, sign + figure(Math.abs(points))));
  });
  return [
    h("p", {}, unlocated(verdict.says ?? "")),
    betterView(verdict, strike),
    !!verdict.cells?.length && bothWords(verdict),
    reasons.length > 0 && !!verdict.error && small(AVERAGED),
    reasons.length > 0 && h("ul", "lines reasons", ...reasons),
  ];
}

/** Names the better play, if that may be shown. @param {Verdict} verdict @param {(word: string) => unknown} strike */
function betterView({ word, better, better_word, cells = [], width = null }, strike) {
  if (!better) return null;
  const name = h("b", {}, withAims(better.replace(FACTS.rare_sign, ""), { cells, width }));
  const badge = rareBadge({ rare: better.includes(FACTS.rare_sign) });
  const other = better_word?.toUpperCase() ?? "";
  return row(
    h("p", "grow better", "Better: ", name, " ", badge),
    other !== word && strikeButton(other, strike),
  );
}

/**
 * Draws the board with the player's word ringed, the better one filled, and a flag on the cells
 * that the reasons name.
 * @param {Verdict} verdict
 */
function bothWords({ cells = [], width = null, taps = [], better_taps = [], reasons = [] }) {
  const named = reasons.flatMap(({ places = [] }) => places);
  const marks = (/** @type {number} */ place) => [
    ...tapMarks(better_taps, place).map((mark) => ({ ...mark, follow: false, says: "better" })),
    ...tapMarks(taps, place).map(({ order = "" }) => ({
      kind: "own",
      tag: ["own-order", order],
      says: "yours",
    })),
    named.includes(place) && NAMED,
  ];
  const board = gameBoard({ cells, width }, marks, (place) => explain(cells[place]));
  const keys = [
    key("own", "Your word"),
    better_taps.length > 0 && key("better", "Better word"),
    named.length > 0 && key("named", "Named below", "!"),
  ];
  return h("figure", "still stack", board, h("figcaption", "legend", ...keys));
}

/** Explains one colour or sign. @param {string} kind is its class @param {string} meaning */
export const key = (kind, meaning, sign = "") => h("span", {}, h("i", kind, sign), meaning);
