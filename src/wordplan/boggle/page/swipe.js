// The plan for the clock, one word at a time.

import { anotherBoard, drawn } from "./board.js";
import { noPlan, prefer, preferFor, state } from "./kept.js";
import { change, hasPlan, refuse, step } from "./round.js";
import { announceTrace } from "./words.js";
import { button, field, form, numberInput, primary } from "../../core/page/controls.js";
import { counted, dotted, figure, h } from "../../core/page/dom.js";

/** @import { BoggleSwipe, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */

const WORDS_AHEAD = 3;

/** What has been typed in the clock's fields and not yet sent. @type {{ seconds?: string, pace?: string }} */
let typed = {};

async function setClock() {
  const { rules, ...round } = state.round;
  const { seconds = round.seconds, pace = round.pace } = typed;
  await change({ seconds, pace, plan: noPlan() }, "the new plan");
  preferFor(rules, { seconds });
  prefer({ pace });
  typed = {};
}

/** @param {BoggleView} view */
function clockForm(view) {
  const { seconds, pace } = { ...state.round, ...typed };
  const limits = { inputmode: "decimal", step: "any", max: 3600 };
  const time = numberInput(seconds, (value) => (typed.seconds = value), {
    ...limits,
    min: 1,
    placeholder: view.seconds,
    required: !view.seconds,
  });
  const speed = numberInput(pace, (value) => (typed.pace = value), {
    ...limits,
    min: 0.2,
    required: true,
  });
  return form(
    setClock,
    "card stack",
    h(
      "div",
      "fields narrow",
      field("Seconds", time),
      field("Your pace", speed),
      h("button", {}, "Plan"),
    ),
    h("small", {}, "Your pace is the seconds that a new word of five letters takes you."),
    h("small", {}, "A word's thin letters are on the same cells as in the word before."),
  );
}

/** The letters that the last word also began with are thin. @param {BoggleSwipe} swipe */
function largeWord({ word, letters, stem, score }) {
  const shared = letters.slice(0, stem).join("").length;
  return h(
    "div",
    { id: "swipe", style: `--letters: ${word.length};` },
    h("h2", {}, h("span", "stem", word.slice(0, shared)), word.slice(shared)),
    h("span", "points", figure(score)),
  );
}

/** @param {BoggleSwipe[]} swipes */
const total = (swipes) => swipes.reduce((sum, { score }) => sum + score, 0);

/** @param {BoggleView} view @returns {Tab} */
export function swipeTab(view) {
  const { round } = state;
  if (!hasPlan(round)) {
    const dock = [
      anotherBoard(),
      primary("Plan", round.seconds || view.seconds || typed.seconds ? setClock : false),
    ];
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
  const numbered = (/** @type {number} */ place) =>
    now.path.indexOf(place) > 0 ? [{ order: String(now.path.indexOf(place) + 1) }] : [];
  return {
    board: drawn(view, { trace: now, marks: numbered }),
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
