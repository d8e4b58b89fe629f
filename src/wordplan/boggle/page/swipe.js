// The Swipe tab: the plan for the clock, one word at a time.

import { form, numberField, primary, submitButton } from "../../core/page/controls.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { narrowFields, points, small, wide } from "../../core/page/parts.js";
import { boardNotes, drawn } from "./board.js";
import { noPlan, prefer, state } from "./kept.js";
import { announceTrace, commonOnly, rarity, strikeButton, wordButton } from "./listed.js";
import { change, hasPlan, step, wordsHad } from "./round.js";

/** @import { BoggleSwipe, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */

const WORDS_AHEAD = 3; // at most; only those show that fit on one line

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

/** Plans again with the typed clock. The pace holds for later boards, and the seconds do not. */
async function setClock() {
  // A field takes such numbers as 05 and .5, which a request does not.
  const [seconds, pace] = [clock().seconds, clock().pace].map((text) => text && `${Number(text)}`);
  await change({ seconds, pace, plan: noPlan() }, "the new plan");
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
      numberField("Seconds left", clock(), "seconds", time),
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
  return h("div", { id: "swipe", style }, spelled, wide(rarity(word), points(figure(score))));
}

/** @param {{ score: number }[]} swipes */
const total = (swipes) => swipes.reduce((sum, { score }) => sum + score, 0);

/**
 * Draws the next word to swipe, or the form that makes a plan.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function swipeTab(view) {
  const { round } = state;
  if (!hasPlan(round)) {
    const main = primary("Make a plan", !!(clock().seconds || view.seconds) && setClock);
    return { board: drawn(view), pane: [clockForm(view)], above: 1, main };
  }
  const listed = new Set(view.words.map(({ word }) => word));
  const left = round.plan.swipes.filter(
    ({ word }) => listed.has(word) && !round.done.includes(word),
  );
  const [now, next] = left;
  // The counts are of the whole round, which may have had several plans.
  const done = wordsHad().length;
  const made = total(view.words.filter(({ word }) => round.done.includes(word)));
  if (!now) {
    const more = () => change({ plan: noPlan() }, "the new plan");
    const said = round.plan.swipes.length
      ? `That was the plan. You have ${counted(done, "word")}, ${counted(made, "point")}.`
      : "No word is left that fits the time.";
    return {
      mode: "over",
      board: drawn(view),
      pane: [h("h2", {}, said), commonOnly(), clockForm(view)],
      above: 1,
      main: primary("More words", round.plan.swipes.length > 0 && more),
    };
  }
  const advance = () => {
    step({ done: [...round.done, now.word] }, now.word);
    announceTrace(next, view.width);
  };
  const ahead = left.slice(1, 1 + WORDS_AHEAD).map(({ word }) => wordButton(word));
  const later = h(
    "div",
    "ahead",
    small(ahead.length ? "Then" : "That is the last word."),
    ...ahead,
  );
  const buttons = h("div", "row given", commonOnly(), strikeButton(now.word));
  return {
    status: [
      `Word ${done + 1} of ${done + left.length}`,
      `${figure(made)} of ${counted(made + total(left), "point")}`,
    ],
    board: drawn(view, { trace: now }),
    // A note on the board takes its room from the words to come, and not from the buttons.
    pane: [
      largeWord(now),
      ...(boardNotes(view) ? [buttons, later] : [later, buttons]),
      clockForm(view),
    ],
    above: 2,
    main: primary("Next word", advance),
  };
}
