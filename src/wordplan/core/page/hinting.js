// What the screens that give hints for one puzzle share: Undo, and the player's own words.
//
// A *round* is one puzzle with all that the player has done on it. It is plain data, and is kept.

import { field, input } from "./controls.js";
import { h } from "./dom.js";
import { rareBadge, small, wide } from "./parts.js";
import { closeSheet } from "./stage.js";

/** @import { Child } from "./dom.js" */
/** @import { Sheet } from "./stage.js" */
/**
 * @template Round
 * @typedef {object} Earlier This is what Undo brings back.
 * @property {Round | null} round
 * @property {string} what It names the change that is taken back.
 * @property {string} [struck] This is a word that the change struck out of the game for good.
 */

const MOST_UNDONE = 30; // all tabs share about 5 MB of storage

/**
 * Changes the round in a way that Undo can take back. The latest change is last in `earlier`.
 * @template Round
 * @param {{ round: Round | null, earlier: Earlier<Round>[] }} state
 * @param {Round | null} round
 * @param {string} what
 * @param {string} [struck]
 */
export function changeRound(state, round, what, struck) {
  state.earlier = [...state.earlier, { round: state.round, what, struck }].slice(-MOST_UNDONE);
  state.round = round;
}

/**
 * Makes the sheet in which the player types a word of their own. It closes once that is added.
 * @param {{ word: string }} typed
 * @param {() => unknown} add
 * @param {Child[]} more goes under the word
 * @returns {Sheet}
 */
export function ownWordSheet(typed, add, ...more) {
  const box = input(typed.word, (word) => (typed.word = word), { required: true, autofocus: true });
  return {
    title: "My word",
    body: [field("A word that the game took", box), ...more],
    action: ["Add it", async () => (await add(), closeSheet())],
  };
}

/**
 * Draws one line of a list of words.
 * @param {Child} mark goes before the word, such as its number
 * @param {{ word: string, rare?: boolean }} listed
 * @param {string} about goes under the word
 * @param {Child[]} ending
 */
export const wordLine = (mark, { word, rare }, about, ...ending) =>
  h(
    "li",
    { "data-key": word },
    mark,
    wide(h("b", {}, word.toUpperCase()), rareBadge({ rare }), about && small(about)),
    ...ending,
  );
