// The board, drawn as the game draws it, with as much as the player may see.

import { boardView, illustration } from "../../core/page/board.js";
import { listed, placesOf } from "./round.js";

/** @import { Marking, Path } from "../../core/page/board.js" */
/** @import { Round, Strand, Strands } from "./round.js" */
/**
 * @typedef {Strand & { mark: string, kind: string }} Shown A strand on show has a `mark`, which is at
 *   its first cell and beside it in the list, and the classes that it is drawn with.
 */

/** Numbers the words, and stars the spangram. @param {Strands} strands @returns {Shown[]} */
const marked = (strands) =>
  listed(strands).map((strand) => {
    const number = strands.words.indexOf(strand) + 1;
    const kind = `${number ? "theme" : "spangram"} ${strand.sure || strand.found ? "" : "unsure"}`;
    return { ...strand, mark: number ? String(number) : "★", kind };
  });

/** Lists what is on show: the whole answer, or else the player's words and one that a hint named. @param {Round} round */
export function onShow({ own, whole, hinted }) {
  if (whole?.partial) return marked(withOwn(own, whole.words));
  if (whole) {
    // The player's words keep their numbers.
    const number = (/** @type {Strand} */ { word }) => own.words.findIndex((x) => x.word === word);
    const [found, ours] = [true, false].map((is) => whole.words.filter((x) => x.found === is));
    found.sort((one, other) => number(one) - number(other));
    return marked({ ...whole, words: [...found, ...ours] });
  }
  const hint = hinted?.hint;
  if (!hint?.word) return marked(own);
  const named = { word: hint.word, path: hint.cells, sure: hint.sure, found: false };
  return marked(hint.is_spangram ? { ...own, spangram: named } : withOwn(own, [named]));
}

/** Puts some of our words after the player's. @param {Strands} own @param {Strand[]} ours @returns {Strands} */
const withOwn = (own, ours) => ({
  spangram: own.spangram,
  words: [...own.words, ...ours.filter(({ found }) => !found)],
});

/**
 * Draws letters, with what is marked on each cell, and some paths.
 * @param {(string | string[])[]} rows
 * @param {(place: number) => (Marking | false)[]} markings
 * @param {(place: number) => unknown} tapped
 * @param {Path[]} paths
 */
function drawn(rows, markings, tapped, paths) {
  const cells = rows
    .flatMap((row) => [...row])
    .map((x) => ({ kind: "cube", letters: x.toUpperCase() }));
  const tray = boardView({ cells, width: rows[0].length }, markings, tapped, paths);
  tray.classList.add("strands");
  return tray;
}

/** Draws some paths as a small picture. @param {string[]} rows @param {Path[]} paths */
export function sample(rows, paths) {
  const markings = (/** @type {number} */ place) =>
    paths.map(({ places, kind }) => places.includes(place) && { kind });
  return illustration(drawn(rows, markings, () => {}, paths));
}

/** Draws a round's board. @param {Round} round @param {(place: number) => unknown} tapped */
export function strandsBoard(round, tapped) {
  const width = round.own.board[0].length;
  const paths = onShow(round).map((one) => ({ ...one, places: placesOf(one.path, width) }));
  const hint = round.hinted?.hint;
  const ringed = placesOf(hint?.cells ?? [], width);
  /** @param {number} place @returns {(Marking | false)[]} */
  const markings = (place) => [
    round.doubtful.includes(place) && { kind: "doubtful", order: "?", says: "doubtful" },
    ringed.includes(place) && { kind: "hinted", says: "marked" },
    ...paths.map(({ places, kind, mark, word }) => {
      const step = places.indexOf(place) + 1;
      const says = `letter ${step} of ${word}`;
      return step > 0 && { kind, says, order: step === 1 ? mark : undefined };
    }),
  ];
  return drawn(round.own.board, markings, tapped, paths);
}
