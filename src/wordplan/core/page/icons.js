// Small line drawings, on a square of 24. A font cannot be relied on for these.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  moon: "M10 3.5a8.8 8.8 0 1 0 10.5 10.5a8 8 0 0 1-10.5-10.5z",
  egg: "M12 3c-4 0-7 7-7 11a7 7 0 0 0 14 0c0-4-3-11-7-11z",
  dice: "M4 4h16v16h-16zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  megaphone: "M3 9v6h5l11 5v-16l-11 5zM8 9v11M22 10v4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  key: "M2 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 12h12v4M17 12v3",
  lock: "M5 11h14v10h-14zM8 11v-4a4 4 0 0 1 8 0v4M12 15v2",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4-4.8-4.3 6.3-.6z",
  skull:
    "M8 21v-4c-2.5-1.5-4-3.5-4-6a8 8 0 0 1 16 0c0 2.5-1.5 4.5-4 6v4zM12 18v3M8 11.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0M14 11.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  stone: "M7 7l10 10M17 7l-10 10",
  undo: "M8 5l-5 5 5 5M3 10h12a5 5 0 0 1 0 10h-4",
  erase: "M9 5h13v14h-13l-7-7zM12 9l6 6M18 9l-6 6",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7v-3h6v3M6 7l1 14h10l1-14",
  down: "M6 9l6 6 6-6",
  home: "M3 11l9-8 9 8M5.5 9.5v11h4.5v-6h4v6h4.5v-11",
  help: "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5h.1",
  tick: "M4 13l5 5 11-12",
};

/** Draws the lines of an SVG path as an icon. @param {string} path */
export const drawing = (path) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: path }),
  );

/** Draws an icon, or gives false if none has that name. @param {string} name */
export const icon = (name) => name in PATHS && drawing(PATHS[name]);
