// The Hints tab. It gives away more at each level: counts, where the words start, their first
// letters, and then one word.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import {
  button,
  form,
  numberField,
  primary,
  quiet,
  submitButton,
  textArea,
} from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { kept } from "../../core/page/memory.js";
import {
  item,
  narrowFields,
  points,
  small,
  soft,
  subheading,
  wide,
} from "../../core/page/parts.js";
import { ask, closeSheets, complain, openSheet } from "../../core/page/stage.js";
import { drawn } from "./board.js";
import { FACTS, state } from "./kept.js";
import { answers, boardOf, change, countsText, wordsHad } from "./round.js";
import { rarity, strikeButton } from "./listed.js";

/** @import { BoggleHints, BoggleLength, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Sheet } from "../../core/page/stage.js" */

const { counts: COUNTS, first_letters: LETTERS, word: WORD } = FACTS.hint_levels;
const MOST_EXPLAINED = 3; // refused words; more would not fit in a notice
/** The counts have fields at least up to this length, since the game may know longer words. */
const LONGEST_OFFERED = 9;

/** This holds what is typed in the box for words, and for which round. */
const entry = kept("boggle hints", { text: "", round: state.round.id });

/**
 * Asks for hints on the round's board, only to have some input checked.
 * @param {string} doing
 * @param {object} input
 * @returns {Promise<BoggleHints>}
 */
const checked = (doing, input) =>
  ask(doing, "POST", "/boggle/hints", { ...boardOf(state.round), ...input });

/** Adds the typed words to those done. Any that do not count stay in the box, to be corrected. */
async function addWords() {
  const { round } = state;
  const { found, refused } = await checked("Checking the words…", { have: entry.text });
  const done = [...new Set([...round.done, ...found])];
  if (done.length > round.done.length) await change({ done }, "the added words");
  entry.text = refused.map(({ word }) => word).join(" ");
  const reasons = refused.slice(0, MOST_EXPLAINED).map(({ word, says }) => `${word} is ${says}`);
  if (refused.length > MOST_EXPLAINED) reasons.push("The others in the box do not count either");
  if (reasons.length) complain(reasons.join(". "));
}

/** Makes the box in which the player adds the words that they have found. */
function wordsForm() {
  if (entry.round !== state.round.id) Object.assign(entry, { text: "", round: state.round.id });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    return addWords();
  };
  const label = "Words you have found";
  const more = { rows: 1, placeholder: label, "aria-label": label, onkeydown };
  const box = textArea(entry.text, (text) => (entry.text = text), more);
  return form(addWords, "row", box, submitButton("Add"));
}

const editCounts = () => openSheet({ name: "counts", counts: { ...state.round.counts } });

/**
 * Makes the sheet for the game's own counts. Each length has a field, so that a phone's number pad
 * is enough.
 * @param {BoggleView} view
 * @param {{ counts: Record<number, string> }} sheet
 * @returns {Sheet}
 */
export function countsSheet({ words, tiles, shortest }, { counts }) {
  const offered = Math.min(LONGEST_OFFERED, tiles.join("").length);
  const known = [...words.map(({ word }) => word.length), ...Object.keys(counts).map(Number)];
  const longest = known.reduce((most, length) => Math.max(most, length), offered);
  const lengths = Array.from({ length: longest - shortest + 1 }, (_, at) => shortest + at);
  /** Keeps the counts that were filled in, and closes the sheet. */
  const set = async (/** @type {[string, string][]} */ entries) => {
    const given = Object.fromEntries(entries.filter(([, count]) => count));
    // Counts that cannot be right are refused here, while they can still be corrected.
    await checked("Checking the counts…", { counts: countsText(given) });
    await change({ counts: given }, "the change to the counts");
    closeSheets();
  };
  const boxes = lengths.map((size) => numberField(`${size} letters`, counts, size, { max: 9999 }));
  return {
    title: "The game's own counts",
    body: [
      soft("How many words of each length does it ask for in all, found or not?"),
      narrowFields(...boxes),
      !!countsText(state.round.counts) && button("Go back to the estimate", () => set([])),
    ],
    action: ["Use these counts", () => set(Object.entries(counts))],
  };
}

/**
 * Shows how many words of one length are left, and how they begin if that is given.
 * @param {BoggleLength} length
 */
function lengthLine({ letters, left, first_letters }) {
  const shapes = [...new Set(first_letters)].map((shape) => {
    const times = first_letters.filter((other) => other === shape).length;
    return h("span", {}, shape, times > 1 && small(` ×${times}`));
  });
  const beginnings = shapes.length > 0 && h("p", "shapes", ...shapes);
  return item(wide(`${letters} letters`), points(`${left}`), beginnings);
}

/** Makes the button that gives away a little more. @param {BoggleHints} hints */
function nextHint({ word, left, estimated }) {
  const { level, starts, done } = state.round;
  if (word) return primary("Got it", () => change({ done: [...done, word.word] }, word.word));
  if (!left) return primary(estimated ? "None left, we think" : "You have them all");
  if (level >= LETTERS) return primary("Show one word", () => change({ level: WORD }));
  if (starts) return primary("Show first letters", () => change({ level: LETTERS }));
  return primary("Show where they start", () => change({ starts: true }));
}

/**
 * Draws the tab. Its main button asks for the next level of hint.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function hintsTab(view) {
  const [{ round }, { hints }] = [state, answers];
  if (!hints) {
    const main = primary("Get hints", () => change({}));
    const counts = !!countsText(round.counts) && button("Change the counts", editCounts);
    return { board: drawn(view), pane: [wordsForm(), counts], main };
  }
  const { word, left, rarer, by_start, by_length, estimated, caveats } = hints;
  const remove = (/** @type {string} */ gone) =>
    change({ done: round.done.filter((x) => x !== gone) }, `removing ${gone}`);
  const lettered = round.level >= LETTERS;
  const numbered = (lettered || round.starts) && !word && left > 0;
  const starts = (/** @type {number} */ at) =>
    numbered &&
    by_start[at] > 0 && { order: `${by_start[at]}`, says: `${by_start[at]} start here` };
  // Lapsed words were done before the board or its rules were changed.
  const lapsed = `${counted(answers.lapsed.length, "word")} that you entered cannot count on the board as it now is.`;
  const basis = h("small", "grow", caveats.join(" ") || "By the game's own counts.");
  const mine = wordsHad().map((one) =>
    button(one, () => remove(one), { title: "Remove" }, one, rarity(one)),
  );
  const lengths = h("ul", lettered ? "lines" : "lengths", ...by_length.map(lengthLine));
  return {
    mode: `${round.level} ${round.starts}`,
    board: drawn(view, { trace: word, mark: starts }),
    above: 1,
    pane: [
      word &&
        h(
          "div",
          "row given",
          h("h2", "word", word.word),
          rarity(word.word),
          strikeButton(word.word),
        ),
      h(
        "h2",
        { id: "left" },
        `${counted(left, "word")} left `,
        rarer > 0 && small(`and ${counted(rarer, "rare one")}`),
      ),
      numbered &&
        small(
          "A cell's number is how many of them can start there. A word that can start on two cells counts on both.",
        ),
      lettered && lengths, // what was asked for comes first
      wordsForm(),
      !lettered && lengths,
      h(
        "div",
        { class: "row", id: "caveats" },
        basis,
        quiet(estimated ? "Enter its counts" : "Change the counts", editCounts),
      ),
      (lettered || round.starts) &&
        button("Hide the hints", () => change({ level: COUNTS, starts: false })),
      mine.length > 0 && subheading(`You have ${mine.length}. Tap one to remove it.`),
      h("div", "found", ...mine),
      answers.lapsed.length > 0 && small(lapsed),
    ],
    main: nextHint(hints),
  };
}
