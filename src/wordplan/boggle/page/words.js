// The Words tab: the list of a board's words, to search, sort and tick off.
//
// A *trace* is a word with its path. entry.js has the page's other terms.

import { button, input, primary, select } from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { small, soft } from "../../core/page/parts.js";
import { drawn } from "./board.js";
import { isAtTable, isSecret, prefer, state, usual } from "./kept.js";
import { announceTrace, chip, chosenLine, commonOnly } from "./listed.js";
import { change, step } from "./round.js";

/** @import { BoggleView, BoggleWord } from "wordplan-api" */
/** @import { Tab } from "./board.js" */

/** @type {Record<string, (a: BoggleWord, b: BoggleWord) => number>} */
const ORDERS = {
  Score: (a, b) => b.score - a.score || b.word.length - a.word.length,
  Length: (a, b) => b.word.length - a.word.length,
  "A–Z": (a, b) => a.word.localeCompare(b.word),
};
/** So many words are shown at first. With many more, each tap takes a phone noticeably long. */
const AT_A_TIME = 150;

/**
 * This says how many words are listed, and of which board.
 * @type {{ view?: BoggleView, count: number }}
 */
let shown = { count: AT_A_TIME };

/**
 * Gives the word with its path from the chosen cell, or nothing if it has none.
 * @param {BoggleWord} word
 * @returns {BoggleWord[]}
 */
function fromCell(word) {
  const { from } = state.round;
  if (from === null || word.path[0] === from) return [word];
  const path = word.starts.find((path) => path[0] === from);
  // What a wild cell stands for is known only along the word's first path.
  return path ? [{ ...word, path, letters: [] }] : [];
}

/** Draws the tab with no word in it, until all are asked for. @param {BoggleView} view @returns {Tab} */
function secretTab(view) {
  const [label, tab] = isAtTable(state.round)
    ? ["Go to the timer", "Timer"]
    : ["Just a hint", "Hints"];
  return {
    mode: "secret",
    board: drawn(view),
    pane: [
      soft("The answers are hidden, so that nothing is spoiled."),
      button("Show all the words", () => change({ revealed: true }, "showing the words")),
    ],
    main: primary(label, () => change({ tab })),
  };
}

/**
 * Draws the tab. Its main button goes through the listed words in order.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function wordsTab(view) {
  const { round } = state;
  if (isSecret(round)) return secretTab(view);
  if (shown.view !== view) shown = { view, count: AT_A_TIME };
  const [done, search] = [new Set(round.done), round.search.trim().toUpperCase()];
  const listed = view.words
    .filter(({ word }) => word.includes(search))
    .flatMap(fromCell)
    .sort(ORDERS[usual.order]);
  const at = listed.findIndex(({ word }) => word === round.chosen);
  const chosen = at < 0 ? undefined : listed[at];
  const following = [...listed.slice(at + 1), ...listed.slice(0, Math.max(at, 0))];
  const next = following.find(({ word }) => !done.has(word));
  const choose = (/** @type {BoggleWord | undefined} */ word) => {
    round.chosen = word?.word ?? "";
    announceTrace(word, view.width);
  };
  const finish = () => {
    step({ done: [...done, round.chosen], chosen: round.chosen }, round.chosen);
    choose(next);
  };
  const reopen = () => step({ done: round.done.filter((x) => x !== round.chosen) }, "“not done”");
  const main = !chosen
    ? primary(next ? "Next word" : "No word left", next && (() => choose(next)))
    : done.has(chosen.word)
      ? primary("Not done after all", reopen)
      : primary(next ? "Done, next word" : "Done", finish);
  // The list always runs some way past the chosen word.
  const chips = listed
    .slice(0, Math.max(shown.count, at + AT_A_TIME / 3))
    .map((one) => chip(one, () => choose(one), done.has(one.word)));
  const orders = Object.keys(ORDERS).map((order) => [order]);
  const searching = { type: "search", placeholder: "Search", "aria-label": "Search" };
  const searchBox = input(round.search, (text) => (round.search = text), searching);
  const sorter = select(orders, usual.order, (order) => prefer({ order }), {
    "aria-label": "Order",
  });
  return {
    mode: `${round.from} ${usual.order}`,
    board: drawn(view, {
      trace: chosen,
      mark: (place) => place === round.from && { kind: "aimed", says: "words start here" },
      tapped: (place) =>
        Object.assign(round, { from: round.from === place ? null : place, chosen: "" }),
    }),
    pane: [
      h("div", "row sifting", searchBox, sorter, commonOnly()),
      round.from !== null && small(`${counted(listed.length, "word")} from that cell`),
      listed.length ? h("div", "found", ...chips) : soft("No word fits."),
      listed.length > chips.length &&
        button("More words", () => (shown.count = chips.length + 4 * AT_A_TIME)),
      view.struck.length > 0 &&
        small(`Struck out: ${view.struck.join(", ")}. You can restore them under Mine.`),
    ],
    chosen: chosen && chosenLine(chosen.word),
    main,
  };
}
