// The Swipe tab: the plan for the clock, one word at a time.

import { button, form, numberField, primary, submitButton } from "../../core/page/controls.js";
import { counted, dotted, figure, h } from "../../core/page/dom.js";
import { narrowFields, points, small } from "../../core/page/parts.js";
import { anotherBoard, drawn } from "./board.js";
import { noPlan, prefer, preferFor, state } from "./kept.js";
import { change, hasPlan, refuse, step } from "./round.js";
import { announceTrace } from "./words.js";

/** @import { BoggleSwipe, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */

const WORDS_AHEAD = 3; // as many as fit on one line

/**
 * The clock's fields hold this until it is sent. It starts afresh when the round's clock changes.
 */
let typed = { seconds: "", pace: "", basis: "" };

/** Gives what the clock's fields hold. */
function clock() {
  const { id, seconds, pace } = state.round;
  const basis = `${id} ${seconds} ${pace}`;
  return (typed = typed.basis === basis ? typed : { seconds, pace, basis });
}

/** Plans again with the typed clock, and remembers it for the next round. */
async function setClock() {
  const [{ rules }, { seconds, pace }] = [state.round, clock()];
  await change({ seconds, pace, plan: noPlan() }, "the new plan");
  preferFor(rules, { seconds });
  prefer({ pace });
}

/** Makes the form for the round's seconds and the player's pace. @param {BoggleView} view */
function clockForm({ seconds }) {
  const limits = { inputmode: "decimal", step: "any", max: 3600, required: true };
  const time = { ...limits, min: 1, placeholder: seconds, required: !seconds };
  return form(
    setClock,
    "card stack",
    narrowFields(
      numberField("Seconds", clock(), "seconds", time),
      numberField("Your pace", clock(), "pace", { ...limits, min: 0.2 }),
      submitButton("Plan"),
    ),
    small("Your pace is the seconds that a new word of five letters takes you."),
    small("A word's thin letters are on the same cells as in the word before."),
  );
}

/**
 * Shows the word to swipe now. The letters that the last word also began with are thin.
 * @param {BoggleSwipe} swipe
 */
function largeWord({ word, letters, stem, score }) {
  const shared = letters.slice(0, stem).join("").length;
  const spelled = h("h2", {}, h("span", "stem", word.slice(0, shared)), word.slice(shared));
  const style = `--letters: ${word.length};`;
  return h("div", { id: "swipe", style }, spelled, points(figure(score)));
}

/** @param {BoggleSwipe[]} swipes */
const total = (swipes) => swipes.reduce((sum, { score }) => sum + score, 0);

/**
 * Draws the next word to swipe, or the form that makes a plan.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function swipeTab(view) {
  const { round } = state;
  if (!hasPlan(round)) {
    const dock = [anotherBoard(), primary("Plan", !!(clock().seconds || view.seconds) && setClock)];
    return { board: drawn(view), pane: [clockForm(view)], dock };
  }
  const listed = new Set(view.words.map(({ word }) => word));
  const swipes = round.plan.swipes.filter(({ word }) => listed.has(word));
  const left = swipes.filter(({ word }) => !round.done.includes(word));
  const [now, next] = left;
  const made = total(swipes) - total(left);
  if (!now) {
    const more = () => change({ plan: noPlan() }, "the new plan");
    const said = round.plan.swipes.length
      ? `That was the plan: ${counted(swipes.length, "word")}, ${counted(made, "point")}.`
      : "No word is left that fits the time.";
    return {
      mode: "over",
      board: drawn(view),
      pane: [h("h2", {}, said), clockForm(view)],
      dock: [anotherBoard(), primary("More words", round.plan.swipes.length > 0 && more)],
    };
  }
  const advance = () => {
    step({ done: [...round.done, now.word] }, now.word);
    announceTrace(next, view.width);
  };
  const ahead = left.slice(1, 1 + WORDS_AHEAD).map(({ word }) => word);
  const progress = dotted(
    `${swipes.length - left.length + 1} of ${swipes.length}`,
    `${figure(made)} of ${counted(total(swipes), "point")}`,
  );
  const numbered = (/** @type {number} */ at) =>
    now.path.indexOf(at) > 0 && { order: `${now.path.indexOf(at) + 1}` };
  return {
    board: drawn(view, { trace: now, mark: numbered }),
    pane: [
      largeWord(now),
      h("small", "ahead", ahead.length ? `Then ${ahead.join(", ")}` : "The last word"),
      h("small", { id: "progress" }, progress),
      clockForm(view),
      anotherBoard(),
    ],
    dock: [button("The game refused it", () => refuse(now.word)), primary("Next word", advance)],
  };
}
