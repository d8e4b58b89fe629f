// The grid games, as the first screen and the header show them.

import { FACTS } from "./kept.js";
import { howToPlay } from "./lessons.js";

/** @import { Game } from "../../core/page/entries.js" */

const DIE = "M4 4h16v16h-16zM8.5 16l3.5-8 3.5 8M10 13.5h4";
const PATH = "M5 6h7l-7 6 7 6h7v-12M5 6h.1";
/** The games that have a card, each with its few words and its emblem. @type {Record<string, string[]>} */
const CARDS = {
  standard: ["Roll, time and score a round", DIE],
  "word-hunt": ["What to swipe, in order", PATH],
  squaredle: ["Hints for the day's words", "M4 4h7v7h-7zM13 4h7v7h-7zM4 13h7v7h-7zM13 13h7v7h-7z"],
  ruzzle: ["What to swipe, in order", PATH],
  wordament: ["What to swipe, in order", PATH],
  "word-blitz": ["What to swipe, in order", "M13 2l-8 12h6l-1 8 9-13h-6z"],
};

/** @type {Record<string, Game>} */
export const GAMES = {};
for (const key of new Set([...Object.keys(CARDS), ...Object.keys(FACTS.games)])) {
  const [about, emblem] = CARDS[key] ?? ["", DIE];
  GAMES[key] = {
    title: FACTS.games[key],
    address: `#/boggle/${key}`,
    about,
    emblem,
    howToPlay: () => howToPlay(key),
  };
}
