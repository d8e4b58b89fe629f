// "How to play" for each grid game. Every figure comes from the game's rules in Python.

import { illustration } from "../../core/page/board.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { gridView } from "./grid.js";
import { FACTS, isBoxed, isPuzzle } from "./kept.js";

/** @import { BoggleRules } from "wordplan-api" */
/** @import { Lesson } from "../../core/page/entries.js" */

const TILES = [..."SOETANLIR"];
const STAR = { path: [0, 3, 4, 8] };
const RAIN = { path: [8, 4, 7, 5] };
/** The sample has these multipliers, by place, in a game that has any. @type {Record<number, string>} */
const MULTIPLIERS = { 0: "dl", 8: "tw" };
const MOST_LENGTHS = 7; // rows of a table; more would not fit beside its text

/**
 * Draws the sample board.
 * @param {{ path: number[] } | null} trace
 * @param {BoggleRules["letters"]} letters has the values to show
 * @param {Record<number, string>} multipliers
 */
function sample(trace, letters = {}, multipliers = {}) {
  const cells = TILES.map((tile, place) => ({
    tile,
    multiplier: multipliers[place] ?? "",
    value: null,
  }));
  const values = TILES.map((tile) => letters[tile.toLowerCase()] ?? null);
  return illustration(gridView({ tiles: TILES, cells, values, width: 3 }, trace));
}

/**
 * Draws a table of figures by a word's length.
 * @param {string} title
 * @param {Record<string, number>} byLength
 * @param {string} sign goes before each figure
 */
function lengthTable(title, byLength, sign = "") {
  const rows = Object.entries(byLength).slice(0, MOST_LENGTHS);
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ ...texts) =>
    h("tr", {}, ...texts.map((text) => h(tag, {}, text)));
  const figures = rows.map(([length, number]) => line("td", length, sign + figure(number)));
  return h("table", "points-table", line("th", "Letters", title), ...figures);
}

/** Teaches the scores of a game that goes by length alone. @param {BoggleRules} rules @returns {Lesson[]} */
function byLength({ lengths, each_further_letter: further }) {
  const longer = further
    ? `Each further letter adds ${counted(further, "point")}.`
    : `Past ${Object.keys(lengths).at(-1)} letters, the points stay the same.`;
  return [{ picture: lengthTable("Points", lengths), text: `Longer words score more. ${longer}` }];
}

/** Teaches the scores of a game whose tiles have values. @param {BoggleRules} rules @returns {Lesson[]} */
function byValue({ letters, factors, bonus }) {
  const adds = "A word scores the numbers on its tiles, added up.";
  if (Object.keys(factors).length)
    return [
      {
        picture: sample(null, letters),
        text: `${adds} A tile such as RE- can only begin a word, -ING can only end one, and B/C is either letter.`,
      },
      {
        picture: lengthTable("Points", factors, "×"),
        text: "A word with so many letters, or more, has its points multiplied.",
      },
    ];
  return [
    {
      picture: sample(null, letters, MULTIPLIERS),
      text: `${adds} DL and TL, or 2L and 3L, double and triple a letter. DW and TW do so to the whole word.`,
    },
    { picture: lengthTable("Bonus", bonus, "+"), text: "A longer word earns a bonus as well." },
  ];
}

/** Says how long a round is. @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");

/** Lists the steps that teach a game. @param {string} game @returns {Lesson[]} */
export function howToPlay(game) {
  const rules = FACTS.rules[game];
  const joining = {
    picture: sample(STAR),
    text: `Join letters that touch, at a side or a corner: here, STAR. A word needs ${rules.shortest} letters or more, and uses no tile twice.`,
  };
  if (isPuzzle(game))
    return [
      joining,
      {
        picture: sample(RAIN),
        text: "Tiles can be used again in other words: here, RAIN. Find all of the day's words to win. There is no clock, and rare words are only a bonus.",
      },
      {
        text: "Give us the board and the words that you have. Each hint tells a little more: where the rest start, their first letters, and then one word.",
      },
    ];
  const time = duration(rules.seconds ?? 0);
  const scores = Object.keys(rules.letters).length ? byValue(rules) : byLength(rules);
  const round = isBoxed(game)
    ? `Everyone has ${time} to write down words. A word that two players have scores for neither, and the most points win. This phone can roll the dice, run the timer and score the lists.`
    : `You have ${time} to swipe all the words that you can. Give us a screenshot, and we show what to swipe, in order. Words marked “rare” score well, but the game may refuse a few.`;
  return [joining, ...scores, { text: round }];
}
