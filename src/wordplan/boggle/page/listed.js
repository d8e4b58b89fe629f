// A word wherever a tab lists it: its mark if it is rare, and the way to strike it out.

import { placeName } from "../../core/page/board.js";
import { button } from "../../core/page/controls.js";
import { figure, h } from "../../core/page/dom.js";
import { points, rareBadge, soft } from "../../core/page/parts.js";
import { announce, closeSheets, openSheet } from "../../core/page/stage.js";
import { FACTS, isBoxed, preferFor, state } from "./kept.js";
import { answers, change, refuse, wanted } from "./round.js";

/** @import { BoggleTrace } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */

/** Marks a word of the board if few people know it. @param {string} word */
export const rarity = (word) => rareBadge({ rare: answers.board?.rare.includes(word) });

/** Changes the vocabulary, for this game's later boards too. @param {string} vocabulary */
export function setVocabulary(vocabulary) {
  preferFor(state.round.rules, { vocabulary });
  return change({ vocabulary }, "the change of vocabulary");
}

/** Makes the switch that leaves out the rare words. */
export function commonOnly() {
  const on = ["common", "everyday"].includes(wanted().vocabulary);
  return button("No rare words", () => setVocabulary(on ? "" : "common"), { "aria-pressed": on });
}

/** Strikes a word out from wherever it is shown. @param {string} word */
const strike = (word) => (closeSheets(), refuse(word));

/** Names the button that strikes a word out. At a table there is no game to refuse it. */
const strikeLabel = () => (isBoxed(state.round.rules) ? "Strike it out" : "The game refused it");

/** @param {string} word */
export const strikeButton = (word) => button(strikeLabel(), () => strike(word));

/** Draws the line of the word that was chosen in a list. @param {string} word */
export const chosenLine = (word) =>
  h("div", "row given", h("b", {}, word), rarity(word), strikeButton(word));

/** Makes the button that opens a word's sheet. @param {string} word */
export const wordButton = (word) =>
  button(word, () => openSheet({ name: "word", word }), {}, word, rarity(word));

/** Offers to strike a word out. @param {{ word: string }} sheet @returns {Sheet} */
export const wordSheet = ({ word }) => ({
  title: `Strike out ${word}?`,
  body: [soft(`It will not be suggested again in ${FACTS.games[state.round.rules]}.`)],
  action: ["Strike it out", () => strike(word)],
});

/**
 * Has a screen reader say a word and its cells.
 * @param {{ word: string, path: number[] } | undefined} trace
 * @param {number} width
 */
export function announceTrace(trace, width) {
  if (trace) announce(`${trace.word}: ${trace.path.map((x) => placeName(x, width)).join("; ")}`);
}

/** Makes the button for one word of a list. @param {BoggleTrace} one @param {() => unknown} tapped */
export function chip({ word, score }, tapped, done = false) {
  const chosen = word === state.round.chosen;
  const face = [done && h("span", "unseen", "done: "), `${word} `, points(figure(score))];
  const more = { class: done && "done", "aria-pressed": chosen, "data-follow": chosen };
  return button(word, tapped, more, ...face, rarity(word));
}
