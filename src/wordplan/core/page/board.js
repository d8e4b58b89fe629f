// A board, as a grid of buttons that the arrow keys move over.

import { h, svg } from "./dom.js";
import { icon } from "./icons.js";

/** @import { CellView, Rectangle } from "wordplan-api" */
/** @typedef {Pick<CellView, "kind" | "letters"> & Partial<CellView>} Face */
/**
 * @typedef {{ kind?: string, order?: string, letters?: string, says?: string, follow?: boolean, tag?: string[] }}
 *   Marking Something shown on a cell: a class, a number, other letters, words for a screen reader,
 *   or a `tag`, which is a label's class and its text. A cell with `follow` is scrolled into view.
 */

/** @typedef {{ places: number[], kind?: string }} Path A line joins these cells, and has this class. */

/** @type {Record<string, string>} */
const SIGNS = { opening: "+", hidden: "?" };
/**
 * A screen reader calls a cell by its kind, unless that has another name here.
 * @type {Record<string, string>}
 */
const NAMES = { tile: "", cube: "", ice: "iced", void: "no cell", opening: "open", dice: "die" };

/** Names a cell by its row and column. @param {number} place @param {number} width */
export const placeName = (place, width) =>
  `row ${Math.floor(place / width) + 1}, column ${(place % width) + 1}`;

/**
 * Draws a board.
 * @param {{ cells: Face[], width: number, rectangles?: Rectangle[] }} board Its rectangles are outlined.
 * @param {(place: number) => (Marking | false | undefined)[]} markings
 * @param {(place: number) => unknown} tapped
 * @param {Path[]} [paths] A game of paths gives the lines to draw.
 */
export function boardView({ cells, width, rectangles = [] }, markings, tapped, paths) {
  // The whole grid is one stop for Tab.
  const focused = Number(document.activeElement?.getAttribute("data-place"));
  const buttons = cells.map((cell, place) => {
    const tabindex = place === Math.min(focused, cells.length - 1) ? 0 : -1;
    const more = { "data-place": place, tabindex, onclick: () => tapped(place) };
    const marks = markings(place).filter((mark) => !!mark);
    return h("div", { role: "gridcell" }, cellView(cell, placeName(place, width), marks, more));
  });
  const rows = [];
  for (let start = 0; start < cells.length; start += width) {
    rows.push(h("div", { role: "row" }, ...buttons.slice(start, start + width)));
  }
  /** Moves the focus from cell to cell with the arrow keys. */
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const next = `[data-place="${Number(event.target.dataset.place) + step}"]`;
    /** @type {HTMLElement} */ (event.target.closest(".board")?.querySelector(next))?.focus();
  };
  const grid = h("div", { role: "grid", "aria-label": "Board", onkeydown }, ...rows);
  const lines = (paths ?? []).map((path) => pathView(path, width, rows.length));
  const board = h("div", "board", grid, ...lines, ...rectangles.map(outline));
  const style = `--columns: ${width}; --rows: ${rows.length || 1};`;
  return h("div", { class: paths ? "tray traceable" : "tray", style }, board);
}

/** Outlines a rectangle of cells. On a board, an em is a cell's side. @param {Rectangle} rectangle */
function outline([top, left, bottom, right]) {
  const size = `width: ${right - left}em; height: ${bottom - top}em;`;
  return h("div", { class: "rectangle", style: `top: ${top}em; left: ${left}em; ${size}` });
}

/**
 * Makes a board into a small picture, which takes no taps. The text beside it must say what it shows.
 * @param {Element} tray
 */
export const illustration = (tray) => h("div", { class: "illustration", inert: true }, tray);

/**
 * Draws one cell, with a name that tells a screen reader all that it shows.
 * @param {Face} cell
 * @param {string} where
 * @param {Marking[]} marks
 * @param {import("./dom.js").Attributes} more
 */
function cellView(cell, where, marks, more) {
  const letters = marks.find((mark) => mark.letters)?.letters ?? cell.letters;
  const order = marks.find((mark) => mark.order)?.order;
  const { kind, timer, frozen, bonus } = cell;
  const says = [
    NAMES[kind] ?? kind,
    letters,
    timer && `timer ${timer}`,
    frozen && "stopped",
    bonus && `bonus ${bonus}`,
    where,
    ...marks.map((mark) => mark.says),
  ];
  const kinds = [kind, kind === "tile" && `timer-${timer}`, ...marks.map((mark) => mark.kind)];
  const long = letters.length > 1 && `--letters: ${letters.length};`;
  return h(
    "button",
    {
      type: "button",
      class: ["cell", ...kinds].filter(Boolean).join(" "),
      "aria-label": says.filter(Boolean).join(", "),
      "data-follow": marks.some((mark) => mark.follow),
      title: !letters && (NAMES[kind] ?? kind),
      ...more,
    },
    h("span", { class: "face", style: long }, letters || SIGNS[kind] || icon(kind)),
    !!timer &&
      h("span", timer > 9 || frozen ? "timer long" : "timer", `${timer}${frozen ? "!" : ""}`),
    !!bonus && h("span", "bonus", `+${bonus}`),
    order && h("span", "order", order),
    ...marks.flatMap(({ tag }) => (tag ? [h("span", tag[0], tag[1])] : [])),
  );
}

/**
 * Draws a line through the middles of some cells.
 * @param {Path} path
 * @param {number} width
 * @param {number} height
 */
function pathView({ places, kind = "" }, width, height) {
  const points = places.map((at) => `${(at % width) + 0.5},${Math.floor(at / width) + 0.5}`);
  const frame = { class: `path ${kind}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  return svg("svg", frame, svg("polyline", { points: points.join(" ") }));
}

/**
 * Marks a cell with its number, if it is one of those to tap.
 * @param {{ place: number, letters?: string }[]} taps
 * @param {number} place
 * @returns {Marking[]}
 */
export function tapMarks(taps, place) {
  const number = taps.findIndex((tap) => tap.place === place) + 1;
  if (!number) return [];
  const { letters } = taps[number - 1];
  return [
    { kind: "tapped", order: String(number), letters, says: `tap ${number}`, follow: number === 1 },
  ];
}
