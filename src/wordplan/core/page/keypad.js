// Typing the letters of new tiles, on our own keys: a phone's keyboard would hide the board.
//
// A *place* is a cell's number in reading order. `asked` lists those that need a letter, in the
// order in which they are typed.

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";

/** @import { Marking } from "./board.js" */
/**
 * @typedef {Record<number, string>} Typed Letters are kept under their cells' places, so that none
 *   can slip to another cell.
 */

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** Draws the keys. @param {(key: string) => unknown} pressed is given a letter, or "Backspace" */
export function keypad(pressed) {
  const rows = ROWS.map((row) => [...row].map((key) => button(key, () => pressed(key))));
  rows[2].push(
    iconButton("erase", "Take back a letter", () => pressed("Backspace"), { class: "wide" }),
  );
  const group = { class: "keypad", role: "group", "aria-label": "Letters", "data-repeats": true };
  return h("div", group, ...rows.map((keys) => h("div", "keys", ...keys)));
}

/** Lists the places that still lack their letter. @param {number[]} asked @param {Typed} typed */
export const untyped = (asked, typed) => asked.filter((place) => !typed[place]);

/**
 * Puts a letter in the first empty cell. Backspace empties the one before that.
 * @param {number[]} asked
 * @param {Typed} typed
 * @param {string} key
 */
export function typeInto(asked, typed, key) {
  const [next] = untyped(asked, typed);
  if (key === "Backspace")
    delete typed[asked[(next === undefined ? asked.length : asked.indexOf(next)) - 1]];
  else if (key.length === 1 && next !== undefined) typed[next] = key;
}

/**
 * Marks a cell that awaits its letter with its number, and with the letter if that is typed.
 * @param {number[]} asked
 * @param {Typed} typed
 * @param {number} place
 * @returns {Marking[]}
 */
export function askMarks(asked, typed, place) {
  const number = asked.indexOf(place) + 1;
  if (!number) return [];
  const follow = place === untyped(asked, typed)[0];
  const kind = follow ? "asked next" : "asked";
  return [
    { kind, follow, letters: typed[place], order: String(number), says: `new letter ${number}` },
  ];
}
