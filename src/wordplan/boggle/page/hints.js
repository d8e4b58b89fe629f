// Hints: counts, then first letters, then one word.

import { call } from "../../core/page/api.js";
import { anotherBoard, drawn } from "./board.js";
import { state } from "./kept.js";
import { answers, boardOf, change, countsText, refuse, wordsHad } from "./round.js";
import { button, field, form, numberInput, primary, textArea } from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { kept } from "../../core/page/memory.js";
import { closeSheets, complain, openSheet, slowly } from "../../core/page/stage.js";

/** @import { BoggleHints, BoggleLength, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Sheet } from "../../core/page/stage.js" */

const MOST_EXPLAINED = 3;
/** The counts have fields at least up to this length, since the game may know longer words. */
const LONGEST_OFFERED = 9;

const entry = kept("boggle hints", { text: "" });

/** The words that do not count stay in the box, to be corrected. */
async function addWords() {
  const { round } = state;
  /** @type {BoggleHints} */
  const { found, refused } = await slowly("Checking the words…", (signal) =>
    call("POST", "/boggle/hints", { ...boardOf(round), have: entry.text }, signal),
  );
  const done = [...new Set([...round.done, ...found])];
  if (done.length > round.done.length)
    await change({ done, level: Math.min(round.level, 2) }, "the added words");
  entry.text = refused.map(({ word }) => word).join(" ");
  const reasons = refused.slice(0, MOST_EXPLAINED).map(({ word, says }) => `${word}: ${says}`);
  if (reasons.length) complain(reasons.join("; "));
}

function wordsForm() {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    return addWords();
  };
  const label = "Type or paste your words";
  const box = textArea(entry.text, (text) => (entry.text = text), {
    rows: 1,
    placeholder: label,
    "aria-label": label,
    onkeydown,
  });
  return form(addWords, "row", box, h("button", {}, "Add"));
}

const editCounts = () => openSheet({ name: "counts", counts: { ...state.round.counts } });

/** A field for each length, so that a phone's number pad is enough. @param {BoggleView} view @param {{ counts: Record<number, string> }} sheet @returns {Sheet} */
export function countsSheet({ words, tiles, shortest }, { counts }) {
  const offered = Math.min(LONGEST_OFFERED, tiles.join("").length);
  const known = [...words.map(({ word }) => word.length), ...Object.keys(counts).map(Number)];
  const longest = known.reduce((most, length) => Math.max(most, length), offered);
  const lengths = Array.from({ length: longest - shortest + 1 }, (_, at) => shortest + at);
  const set = async (/** @type {[string, string][]} */ entries) => {
    const given = Object.fromEntries(entries.filter(([, count]) => count));
    // Counts that cannot be right are refused here, while they can still be corrected.
    await slowly("Checking the counts…", (signal) =>
      call("POST", "/boggle/hints", { ...boardOf(state.round), counts: countsText(given) }, signal),
    );
    await change({ counts: given }, "the change to the counts");
    closeSheets();
  };
  const fields = lengths.map((length) =>
    field(
      `${length} letters`,
      numberInput(counts[length] ?? "", (count) => (counts[length] = count), { max: 9999 }),
    ),
  );
  return {
    title: "The game's own counts",
    body: [
      h("p", "soft", "How many words of each length does it ask for in all, found or not?"),
      h("div", "fields narrow", ...fields),
      !!countsText(state.round.counts) && button("Go back to the estimate", () => set([])),
    ],
    action: ["Use these counts", () => set(Object.entries(counts))],
  };
}

/** @param {BoggleLength} length */
function lengthLine({ letters, left, first_letters }) {
  const shapes = [...new Set(first_letters)].map((shape) => {
    const times = first_letters.filter((other) => other === shape).length;
    return h("span", {}, shape, times > 1 && h("small", {}, ` ×${times}`));
  });
  return h(
    "li",
    {},
    h("span", "grow", `${letters} letters`),
    h("span", "points", String(left)),
    shapes.length > 0 && h("p", "shapes", ...shapes),
  );
}

/** @param {BoggleView} view @returns {Tab} */
export function hintsTab(view) {
  const [{ round }, { hints }] = [state, answers];
  if (!hints) {
    const dock = [anotherBoard(), primary("Get hints", () => change({}))];
    const counts = !!countsText(round.counts) && button("Change the counts", editCounts);
    return { board: drawn(view), pane: [wordsForm(), counts], dock };
  }
  const { word, left, rarer, by_start, by_length, estimated, caveats } = hints;
  const level = (/** @type {number} */ level) => () => change({ level });
  const remove = (/** @type {string} */ gone) =>
    change({ done: round.done.filter((x) => x !== gone) }, `removing ${gone}`);
  const main = word
    ? primary("Got it", () => change({ done: [...round.done, word.word], level: 2 }, word.word))
    : !left
      ? primary(estimated ? "None left, we think" : "You have them all")
      : primary(round.level === 1 ? "Show first letters" : "Show one word", level(round.level + 1));
  const other = word
    ? button("The game refused it", () => refuse(word.word).then(level(2)))
    : anotherBoard();
  const starts = (/** @type {number} */ place) =>
    by_start[place] && !word
      ? [{ order: String(by_start[place]), says: `${by_start[place]} start here` }]
      : [];
  const mine = wordsHad().map((one) => button(one, () => remove(one), { title: "Remove" }));
  return {
    mode: String(round.level),
    board: drawn(view, { trace: word, marks: starts }),
    pane: [
      word && h("h2", "word", word.word),
      wordsForm(),
      h(
        "h2",
        { id: "left" },
        `${counted(left, "word")} left `,
        rarer > 0 && h("small", {}, `and ${rarer} rarer`),
      ),
      h(
        "div",
        { class: "row", id: "caveats" },
        h("small", "grow", caveats.join(" ") || "By the game's own counts."),
        button(estimated ? "Enter its counts" : "Change the counts", editCounts, {
          class: "quiet",
        }),
      ),
      h("ul", round.level > 1 ? "lines" : "lengths", ...by_length.map(lengthLine)),
      left > 0 && h("small", {}, "A cell's number is how many of them can start there."),
      round.level > 1 && button("Hide the letters", level(1)),
      mine.length > 0 && h("h3", {}, `You have ${mine.length}. Tap one to remove it.`),
      h("div", "found", ...mine),
      answers.lapsed.length > 0 &&
        h(
          "small",
          { id: "lapsed" },
          `${counted(answers.lapsed.length, "word")} that you entered cannot count on the board as it now is.`,
        ),
    ],
    dock: [other, main],
  };
}
