// A board, as a grid of buttons that the arrow keys move over.

import { h, svg } from "./dom.js";
import { icon } from "./icons.js";

/** @import { CellView } from "wordplan-api" */
/** @typedef {Pick<CellView, "kind" | "letters"> & Partial<CellView>} Face */
/** @typedef {{ kind?: string, order?: string, letters?: string, says?: string, follow?: boolean, tag?: string[] }} Marking `tag` is a label's class and text */

const LOOSE_WIDTH = 10; // as the server names loose tiles

/** @type {Record<string, string>} */
const SIGNS = { opening: "+", hidden: "?" };
/** @type {Record<string, string>} */
const NAMES = { tile: "", cube: "", ice: "iced", void: "no cell", opening: "open", dice: "die" };

/** @param {number} place @param {number | null} width */
export function placeName(place, width) {
  const columns = width ?? LOOSE_WIDTH;
  return `row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}`;
}

/**
 * @param {{ cells: Face[], width: number | null }} board
 * @param {(place: number) => Marking[]} markings
 * @param {(place: number) => unknown} tapped
 * @param {number[]} [path] for Boggle: the places that a line joins
 */
export function boardView({ cells, width }, markings, tapped, path) {
  const columns = width ?? Math.max(Math.min(cells.length, LOOSE_WIDTH), 1);
  // The whole grid is one stop for Tab.
  const stop = Math.min(
    Number(document.activeElement?.getAttribute("data-place")),
    cells.length - 1,
  );
  const buttons = cells.map((cell, place) => {
    const more = {
      "data-place": place,
      tabindex: place === stop ? 0 : -1,
      onclick: () => tapped(place),
    };
    return h(
      "div",
      { role: "gridcell" },
      cellView(cell, placeName(place, width), markings(place), more),
    );
  });
  const rows = [];
  for (let start = 0; start < cells.length; start += columns) {
    rows.push(h("div", { role: "row" }, ...buttons.slice(start, start + columns)));
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const next = `[data-place="${Number(event.target.dataset.place) + step}"]`;
    /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus();
  };
  return h(
    "div",
    {
      class: path ? "tray boggle" : "tray",
      style: `--columns: ${columns}; --rows: ${rows.length || 1};`,
    },
    h(
      "div",
      "board",
      h("div", { role: "grid", "aria-label": "Board", onkeydown }, ...rows),
      path && pathView(path, columns, rows.length),
    ),
  );
}

/** @param {Face} cell @param {string} where @param {Marking[]} marks @param {import("./dom.js").Attributes} more */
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
  const kinds = [
    "cell",
    kind,
    kind === "tile" && `timer-${timer}`,
    ...marks.map((mark) => mark.kind),
  ];
  const long = letters.length > 1 && `--letters: ${letters.length};`;
  return h(
    "button",
    {
      type: "button",
      class: kinds.filter(Boolean).join(" "),
      "aria-label": says.filter(Boolean).join(", "),
      "data-follow": marks.some((mark) => mark.follow),
      title: !letters && (NAMES[kind] ?? kind),
      ...more,
    },
    h("span", { class: "face", style: long }, letters || SIGNS[kind] || icon(kind)),
    !!timer && h("span", "timer", `${timer}${frozen ? "!" : ""}`),
    !!bonus && h("span", "bonus", `+${bonus}`),
    order && h("span", "order", order),
    ...marks.flatMap(({ tag }) => (tag ? [h("span", tag[0], tag[1])] : [])),
  );
}

/** @param {number[]} path @param {number} columns @param {number} rows */
function pathView(path, columns, rows) {
  const points = path.map(
    (place) => `${(place % columns) + 0.5},${Math.floor(place / columns) + 0.5}`,
  );
  return svg(
    "svg",
    { class: "path", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true },
    svg("polyline", { points: points.join(" ") }),
  );
}

/** Cells to tap, numbered. @param {{ place: number, letters?: string }[]} taps @param {number} place @returns {Marking[]} */
export function tapMarks(taps, place) {
  const number = taps.findIndex((tap) => tap.place === place) + 1;
  if (!number) return [];
  const { letters } = taps[number - 1];
  return [
    { kind: "tapped", order: String(number), letters, says: `tap ${number}`, follow: number === 1 },
  ];
}
