// What the page's frame knows of Strands.

import { beginPictured } from "./round.js";
import { strandsScreen } from "./screen.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  title: "Strands",
  screens: { strands: ["Strands", strandsScreen] },
  tabs: { strands: "Strands" },
  styles: [new URL("strands.css", import.meta.url)],
  pictures: { screen: "strands", games: ["Strands"], take: beginPictured },
};
