// Spelling a word on a practice board from a keyboard.

import { part } from "../../core/page/dom.js";
import { complain } from "../../core/page/stage.js";

/** @import { Table } from "./table.js" */

/** These letters of the last tile are still to be typed, such as the U of QU. */
let owed = "";

/**
 * Taps in a tile with this letter, or takes the last one out. Of several, it is the one with the
 * lowest number, and a tap can change that.
 * @param {Table} table
 * @param {string} key is a capital letter, or "Backspace"
 */
export function typeTile(table, key) {
  const [{ spelling }, { cells }] = [table.hand, table.game];
  const continues = spelling.length > 0 && owed.startsWith(key);
  owed = continues ? owed.slice(1) : "";
  part("screen").focus({ preventScroll: true }); // so that Enter plays the word
  if (continues) return;
  if (key === "Backspace") return table.reset({ spelling: spelling.slice(0, -1) });
  const [place] = [...cells.keys()]
    .filter((at) => cells[at].kind === "tile" && !spelling.includes(at))
    .filter((at) => cells[at].letters.startsWith(key))
    .sort((one, other) => (cells[one].timer ?? 0) - (cells[other].timer ?? 0));
  if (place === undefined) return complain(`there is no ${key} left to play`);
  owed = cells[place].letters.slice(1);
  table.reset({ spelling: [...spelling, place] });
}
