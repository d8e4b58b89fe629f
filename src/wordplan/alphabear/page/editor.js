// The sheet that changes one cell. It offers only what that cell can be, and Python writes the
// changed cell's text.
//
// A *sheet* is a dialog that covers the screen: see core/page/stage.js. A *place* is a cell's
// number in reading order, from 0. Loose tiles have no board, and so no `width`.

import { call } from "../../core/page/api.js";
import { button, numberField, submitButton, textField } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { icon } from "../../core/page/icons.js";
import { narrowFields, palette, subheading } from "../../core/page/parts.js";
import { closeSheets, openSheet } from "../../core/page/stage.js";
import { explanations, named } from "./cells.js";
import { FACTS } from "./facts.js";

/** @import { CellChange, CellView } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */
/**
 * @typedef {{ name: string, place: number, cell: CellView, letters: string, timer: string, bonus: string }}
 *   Editing The sheet's state: a cell, and what is typed in the fields.
 */
/** @typedef {[string, Partial<CellChange>]} Key A key has a label, and the change that it makes. */

const LETTERS_ONLY = { pattern: "\\s*[\\p{L}\\p{M}]+\\s*", title: "Letters only", maxlength: 12 };

/** Opens the sheet for a cell. @param {CellView} cell @param {number} place */
export function editCell(cell, place) {
  const [timer, bonus] = [cell.timer, cell.bonus].map((number) => String(number || ""));
  openSheet({ name: "cell", place, cell, letters: cell.letters, timer, bonus });
}

/**
 * Lists the keys for cells that are not tiles, and those that ice a tile or stop its timer.
 * @param {CellView} cell
 * @param {number | null} width
 * @param {Record<string, string>} more
 */
function otherKeys({ kind, iced, frozen }, width, more) {
  const texts = Object.entries({ ...more, ...(width ? FACTS.board_cells : FACTS.loose_cells) });
  const keys = texts.map(([label, cell]) => /** @type {Key} */ ([label, { cell }]));
  if (width && FACTS.may_be_iced.includes(kind))
    keys.push([iced ? "Thawed" : "Iced", { iced: !iced }]);
  if (FACTS.may_be_stopped.includes(kind))
    keys.push([frozen ? "Timer runs" : "Timer stopped", { frozen: !frozen }]);
  return keys;
}

/**
 * Makes the sheet, in which one tap on any key finishes.
 * @param {Editing} editing
 * @param {number | null} width
 * @param {(text: string, change: Partial<CellChange>) => unknown} chosen is given the cell's new
 *   text
 * @param {Record<string, string>} more has the texts of further choices, under their labels
 * @returns {Sheet}
 */
export function cellSheet(editing, width, chosen, more = {}) {
  const { cell } = editing;
  const choose = async (/** @type {Partial<CellChange>} */ change) => {
    await chosen(await call("POST", "/boards/cell", { cell: cell.text, ...change }), change);
    closeSheets();
  };
  const key = (/** @type {Key} */ [label, change]) =>
    button(label, () => choose(change), {}, icon(label.toLowerCase()), label);
  const timers = (FACTS.timers[cell.kind] ?? []).map((timer) => key([`${timer}`, { timer }]));
  // The form needs letters, unless all that it changes is the timer.
  const required = !timers.length || !editing.timer || Boolean(editing.bonus);
  const { letters, timer, bonus } = editing;
  return {
    title: `Change ${named(cell)}`,
    body: [
      ...explanations(cell).map((text) => h("p", "tip", text)),
      palette(
        "Letter",
        FACTS.tiles.map((letters) => key([letters, { letters }])),
      ),
      timers.length > 0 && subheading(cell.kind === "dice" ? "It shows" : "Its timer"),
      palette("Timer", timers),
      subheading("Or it is"),
      palette("Other cells", otherKeys(cell, width, more).map(key), "named"),
      subheading("Any other tile"),
      narrowFields(
        textField("Letters", editing, "letters", { ...LETTERS_ONLY, required }),
        numberField("Timer", editing, "timer", { min: 1, max: 9999, required: Boolean(bonus) }),
        numberField("Bonus", editing, "bonus", { max: 9999 }),
        submitButton("Set"),
      ),
    ],
    submit: () => choose({ letters, timer: Number(timer) || null, bonus: Number(bonus) }),
  };
}
