// What the page's frame knows of Letter Boxed.

import { illustration } from "../../core/page/board.js";
import { boxView } from "./box.js";
import { boxScreen, unfinishedBox } from "./screen.js";

/** Draws some words on a box of our own. @param {string[]} words */
const box = (...words) => illustration(boxView(["nlb", "kge", "uro", "wca"], words));

const howToPlay = () => [
  {
    picture: box("clown"),
    text: "Spell a word of three letters or more, such as CLOWN. Each letter must come from another side than the one before.",
  },
  {
    picture: box("clown", "neck"),
    text: "The next word begins with the last letter: after CLOWN, NECK. You may use a letter again.",
  },
  { text: "Use all the letters, in as few words as you can." },
];

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  games: {
    letterboxed: {
      title: "Letter Boxed",
      address: "#/letterboxed",
      about: "Hints for the shortest chain",
      emblem: "M4 4h16v16h-16zM9 4l11 9-16 2 10 5",
      howToPlay,
    },
  },
  screens: { letterboxed: ["Letter Boxed", boxScreen] },
  styles: [new URL("box.css", import.meta.url)],
  unfinished: unfinishedBox,
};
