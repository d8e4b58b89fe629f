// What the page's frame knows of Strands.

import { sample } from "./board.js";
import { beginPictured } from "./round.js";
import { strandsScreen, takeMisread, unfinishedPuzzle } from "./screen.js";

// A small puzzle of our own, with the paths of its answer as cells' numbers.
const ROWS = ["PEAR", "FRIT", "AUOT", "PRIC"];
const PEAR = { places: [0, 1, 2, 3], kind: "theme" };
const APRICOT = { places: [8, 12, 13, 14, 15, 10, 11], kind: "theme" };
const FRUIT = { places: [4, 5, 9, 6, 7], kind: "spangram" };

const howToPlay = () => [
  {
    picture: sample(ROWS, [APRICOT]),
    text: "Each puzzle has a theme, such as fruit. Join touching letters, at a side or a corner, into its words: here, APRICOT.",
  },
  {
    picture: sample(ROWS, [APRICOT, FRUIT]),
    text: "One word, the spangram, sums up the theme and touches two opposite sides: FRUIT.",
  },
  {
    picture: sample(ROWS, [APRICOT, FRUIT, PEAR]),
    text: "You have won when every letter is used, once. No two paths cross.",
  },
];

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  games: {
    strands: {
      title: "Strands",
      address: "#/strands",
      about: "Hints, a step at a time",
      emblem:
        "M2.5 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0M15.5 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0M9 18a3 3 0 1 0 6 0a3 3 0 1 0-6 0M8.5 6h7M17 8.7l-3.5 6.6",
      howToPlay,
    },
  },
  screens: { strands: ["Strands", strandsScreen] },
  styles: [new URL("strands.css", import.meta.url)],
  unfinished: unfinishedPuzzle,
  pictures: { screen: "strands", take: beginPictured, takeMisread },
};
