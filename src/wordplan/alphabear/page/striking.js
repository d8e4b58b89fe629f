// The button that strikes out a listed word, so that it is not suggested again.

import { button } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";

/**
 * Makes the button, or nothing for a turn that has no word.
 * @param {string} word
 * @param {(word: string) => unknown} strike
 */
export const strikeButton = (word, strike) =>
  word &&
  button(
    `strike ${word}`,
    () => strike(word),
    { class: "quiet strike", "aria-label": `Strike out ${word}` },
    "Strike",
  );

/**
 * Puts a word's own button on a line with the one that strikes it out.
 * @param {Node} choice @param {string} word @param {(word: string) => unknown} strike
 */
export const strikable = (choice, word, strike) =>
  h("div", "row strikable", choice, strikeButton(word, strike));

/**
 * Makes the function that strikes a word out as a move of a game, which Undo takes back.
 * @param {import("./table.js").Table} table
 * @param {boolean} quietly leaves the sheets open
 */
export const striker =
  (table, quietly = false) =>
  (/** @type {string} */ word) =>
    table.send({ do: "reject", word }, quietly);
