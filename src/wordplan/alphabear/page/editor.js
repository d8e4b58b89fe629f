// The sheet that changes one cell. It offers only what that cell can be.

import { placeName } from "../../core/page/board.js";
import { button, field, input, numberInput } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { icon } from "../../core/page/icons.js";
import { closeSheets, openSheet } from "../../core/page/stage.js";

/** @import { CellView } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */
/** @typedef {{ name: string, place: number, cell: CellView, letters: string, timer: string, bonus: string }} Editing */

export const DIE_FACES = [1, 4, 7, 10, 13];
const TIMERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const TIMED = ["tile", "ice", "opening", "hidden", "star", "egg", "megaphone"];
const OTHERS = {
  Hidden: "?",
  Cleared: "@",
  Stone: "#",
  "No cell": ".",
  Star: "*",
  Sun: "?sun",
  Moon: "?moon",
  Egg: "?egg",
  Dice: "?dice",
  Megaphone: "?megaphone",
  Bulb: "?bulb",
  Key: "?key",
  Lock: "?lock",
  Skull: "?1",
};

/** @param {CellView} cell @param {number} place */
export function editCell(cell, place) {
  const [timer, bonus] = [cell.timer, cell.bonus].map((number) => String(number || ""));
  openSheet({ name: "cell", place, cell, letters: cell.letters, timer, bonus });
}

/** The first number in a cell's text is its timer. @param {string} text @param {number | string} timer */
function withTimer(text, timer) {
  if (text === "*") return `?${timer}`;
  return /\d/.test(text) ? text.replace(/\d+/, String(timer)) : text + timer;
}

/**
 * One tap here finishes.
 * @param {Editing} editing
 * @param {number | null} width
 * @param {(place: number, text: string) => unknown} chosen
 * @param {Record<string, string>} more other choices, by their labels
 * @returns {Sheet}
 */
export function cellSheet(editing, width, chosen, more = {}) {
  const { place, cell } = editing;
  const choose = async (/** @type {string} */ text) => {
    await chosen(place, text);
    closeSheets();
  };
  /** @param {string} name @param {string[][]} keys each a label, then the cell's text */
  const palette = (name, keys, kind = "") =>
    keys.length > 0 &&
    h(
      "div",
      { class: `palette ${kind}`, role: "group", "aria-label": name },
      ...keys.map(([label, text]) =>
        button(label, () => choose(text), {}, !!kind && icon(label.toLowerCase()), label),
      ),
    );
  const ice = cell.text.startsWith("~") ? "~" : "";
  const timers = cell.kind === "dice" ? DIE_FACES : TIMED.includes(cell.kind) ? TIMERS : [];
  const others = { ...more, ...(width ? OTHERS : { Remove: "@" }), ...variants(cell, width) };
  const spelled = () => {
    const { letters, timer, bonus } = editing;
    if (!letters.trim()) return withTimer(cell.text, timer);
    return `${ice}${letters.trim()}${timer}${cell.frozen && timer ? "!" : ""}${Number(bonus) ? `+${bonus}` : ""}`;
  };
  const needsLetters = !TIMED.includes(cell.kind) || !editing.timer || Boolean(editing.bonus);
  return {
    title: `The cell at ${placeName(place, width)}`,
    body: [
      palette(
        "Letter",
        [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((x) => [x === "Q" ? "QU" : x, ice + x]),
      ),

      timers.length > 0 && h("h3", {}, cell.kind === "dice" ? "It shows" : "Its timer"),
      palette(
        "Timer",
        timers.map((timer) => [String(timer), withTimer(cell.text, timer)]),
      ),
      h("h3", {}, "Or it is"),
      palette("Other cells", Object.entries(others), "named"),
      h("h3", {}, "Any other tile"),
      h(
        "div",
        "fields narrow",
        field(
          "Letters",
          input(editing.letters, (value) => (editing.letters = value), {
            required: needsLetters,
            pattern: "\\s*[\\p{L}\\p{M}]+\\s*",
            title: "Letters only",
            maxlength: 12,
          }),
        ),
        field(
          "Timer",
          numberInput(editing.timer, (value) => (editing.timer = value), {
            min: 1,
            max: 9999,
            required: Boolean(editing.bonus),
          }),
        ),
        field(
          "Bonus",
          numberInput(editing.bonus, (value) => (editing.bonus = value), { max: 9999 }),
        ),
        h("button", {}, "Set"),
      ),
    ],
    submit: () => choose(spelled()),
  };
}

/** The same tile with its ice, or the stop on its timer, put on or taken off. @param {CellView} cell @param {number | null} width */
function variants({ kind, text, frozen }, width) {
  /** @type {Record<string, string>} */
  const found = {};
  if (text.startsWith("~")) found.Thawed = text.slice(1);
  else if (width && (kind === "tile" || kind === "opening")) found.Iced = `~${text}`;
  if (frozen) found["Timer runs"] = text.replace("!", "");
  else if (kind === "tile" || kind === "ice") found["Timer stopped"] = text.replace(/\d+/, "$&!");
  return found;
}
