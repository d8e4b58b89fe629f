// What the page's frame knows of Letter Boxed.

import { boxScreen } from "./screen.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  title: "Letter Boxed",
  screens: { letterboxed: ["Letter Boxed", boxScreen] },
  tabs: { letterboxed: "Letter Boxed" },
  styles: [new URL("box.css", import.meta.url)],
};
