// A board, as a grid of buttons that the arrow keys move over.

import { h } from "./dom.js";

/** @import { CellView } from "wordplan-api" */
/** @typedef {{ kind?: string, order?: string, letters?: string, says?: string }} Marking */

const LOOSE_WIDTH = 10; // as the server names loose tiles

/** @type {Record<string, string>} */
const FACES = {
  star: "★",
  stone: "✕",
  opening: "+",
  hidden: "?",
  megaphone: "mega",
  cleared: "",
  void: "",
};
/** @type {Record<string, string>} */
const NAMES = { tile: "", die: "", ice: "iced", void: "no cell", opening: "letter wanted" };

/** @param {number} place @param {number | null} width */
export function placeName(place, width) {
  const columns = width ?? LOOSE_WIDTH;
  return `row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}`;
}

/**
 * @param {{ cells: CellView[], width: number | null }} board
 * @param {(place: number) => Marking[]} markings
 * @param {(place: number) => unknown} tapped
 */
export function boardView({ cells, width }, markings, tapped, size = "") {
  const columns = width ?? Math.max(Math.min(cells.length, LOOSE_WIDTH), 1);
  const buttons = cells.map((cell, place) =>
    cellView(cell, place, placeName(place, width), markings(place), () => tapped(place)),
  );
  const rows = [];
  for (let start = 0; start < cells.length; start += columns) {
    const row = buttons
      .slice(start, start + columns)
      .map((one) => h("div", { role: "gridcell" }, one));
    rows.push(h("div", { role: "row" }, ...row));
  }
  const grid = h("div", { class: `board ${size}`, role: "grid", "aria-label": "Board" }, ...rows);
  grid.style.setProperty("--columns", String(columns));
  grid.style.setProperty("--rows", String(rows.length));
  rove(grid, buttons, columns);
  return grid;
}

/** @param {CellView} cell @param {number} place @param {string} where @param {Marking[]} marks @param {() => unknown} onclick */
function cellView(cell, place, where, marks, onclick) {
  const letters = marks.find((mark) => mark.letters)?.letters ?? cell.letters;
  const face = letters || (FACES[cell.kind] ?? cell.kind);
  const order = marks.find((mark) => mark.order)?.order;
  const timer = cell.timer === null ? "" : String(cell.timer);
  const what = [
    NAMES[cell.kind] ?? cell.kind,
    letters,
    timer && `timer ${timer}`,
    cell.frozen && "stopped",
  ];
  const kinds = [cell.kind, cell.kind === "tile" && `timer-${timer}`, letters.length > 1 && "long"];
  return h(
    "button",
    {
      type: "button",
      class: ["cell", ...kinds, ...marks.map((mark) => mark.kind)].filter(Boolean).join(" "),
      "aria-label": [...what, where, ...marks.map((mark) => mark.says)].filter(Boolean).join(", "),
      "data-key": `cell ${place}`,
      tabindex: place ? -1 : 0,
      onclick,
    },
    h("span", face.length > 2 ? "face named" : "face", face),
    timer && h("span", "timer", timer + (cell.frozen ? "!" : "")),
    order && h("span", "order", order),
  );
}

/** The whole grid is one stop for Tab. @param {HTMLElement} grid @param {HTMLElement[]} buttons @param {number} columns */
function rove(grid, buttons, columns) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  grid.addEventListener("focusin", (event) => {
    for (const one of buttons) one.tabIndex = one === event.target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    if (!steps[event.key]) return;
    event.preventDefault();
    buttons[buttons.findIndex((one) => one === event.target) + steps[event.key]]?.focus();
  });
}

/** Cells to tap, numbered. @param {{ place: number, letters?: string }[]} taps @param {number} place @returns {Marking[]} */
export function tapMarks(taps, place) {
  const number = taps.findIndex((tap) => tap.place === place) + 1;
  return number
    ? [
        {
          kind: "tapped",
          order: String(number),
          letters: taps[number - 1].letters,
          says: `tap ${number}`,
        },
      ]
    : [];
}
