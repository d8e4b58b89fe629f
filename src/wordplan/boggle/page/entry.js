// What the page's frame knows of Boggle and the games like it.

import { boggleScreen } from "./boggle.js";
import { FACTS } from "./kept.js";
import { beginPictured } from "./round.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  title: "Boggle",
  screens: { boggle: ["Boggle", boggleScreen] },
  tabs: { boggle: "Boggle" },
  variants: FACTS.games,
  styles: [new URL("boggle.css", import.meta.url)],
  pictures: { screen: "boggle", take: beginPictured },
};
