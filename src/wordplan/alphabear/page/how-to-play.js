// The steps of "How to play": Python's words for each rule, beside a small board of our own.

import { illustration, tapMarks } from "../../core/page/board.js";
import { FACTS, gameBoard } from "./facts.js";

/** @import { Rectangle } from "wordplan-api" */

/** @type {Record<string, string>} */
const KINDS = { "?": "hidden", "@": "cleared", "#": "stone" };
const PLAIN = [...Object.values(KINDS), "tile", "opening", "void", "frozen", "bonus"];

/** @type {Rectangle} */
const LARGEST = [0, 0, 3, 2];
/** @type {Rectangle} */
const BESIDE = [1, 2, 3, 3];

/**
 * Draws a small board.
 * @param {string} text has rows split by "/", of tiles such as C3, signs, and kinds of cell
 * @param {number[]} word has the places of the tiles to show as tapped
 * @param {Rectangle[]} rectangles
 */
function sample(text, word = [], rectangles = []) {
  const cells = text.split(/[ /]/).map((cell) => {
    const [, letters, timer] = cell.match(/^([A-Z])(\d)$/) ?? [];
    if (letters) return { kind: "tile", letters, timer: Number(timer) };
    return { kind: KINDS[cell] ?? cell, letters: cell === "ice" ? "E" : "" };
  });
  const board = { cells, width: cells.length / text.split("/").length, rectangles };
  const taps = word.map((place) => ({ place }));
  const marks = (/** @type {number} */ place) => tapMarks(taps, place);
  return illustration(gameBoard(board, marks, () => {}));
}

/** Lists the rules, and then the special cells. */
export function howToPlay() {
  const { rules, cells } = FACTS;
  const ended = "@ @ #/@ @ @/@ @ @";
  const specials = Object.entries(cells).filter(([kind]) => !PLAIN.includes(kind));
  return [
    { picture: sample("C3 ? V1/? ? A2/T4 E3 ?", [0, 5, 6]), text: `${rules.words} Here, CAT.` },
    { picture: sample("E4 E3 E2"), text: rules.timers },
    { picture: sample("C3 A2 T4", [0, 1, 2]), text: rules.scoring },
    {
      picture: sample("@ O3 #/N3 S3 @/@ E2 R3"),
      text: `${rules.opening} This is the board after CAT.`,
    },
    { picture: sample("V2 V1 #"), text: rules.stones },
    { picture: sample(ended, [], [LARGEST]), text: `${rules.ending} ${rules.rectangle}` },
    { picture: sample(ended, [], [LARGEST, BESIDE]), text: rules.rectangles },
    { text: rules.bears },
    { text: "Some levels have special cells. Tap one on any board to see what it does." },
    ...specials.map(([kind, { name, does }]) => ({
      picture: sample(kind),
      text: `${name}: ${does}`,
    })),
  ];
}
