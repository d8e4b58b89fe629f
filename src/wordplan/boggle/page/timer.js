// The Timer tab, for a table that plays a round from one phone. kept.js says what a timer holds.

import { button, choiceField, primary } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { small } from "../../core/page/parts.js";
import { announce, draw, tell } from "../../core/page/stage.js";
import { drawn } from "./board.js";
import { FACTS, preferFor, state, usual } from "./kept.js";
import { duration } from "./lessons.js";
import { change, step } from "./round.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */

const LENGTHS = [60, 90, 120, 180, 240, 300, 600]; // seconds
const TICK = 200; // ms; often enough that no second is seen to be skipped
const BEEPS = [0, 0.4, 0.8, 1.6, 2, 2.4]; // seconds from the end
const BEEP = { seconds: 0.25, hertz: 880 };
const BUZZES = [400, 150, 400, 150, 800]; // ms: on, off, on…

/** @type {AudioContext | undefined} */
let speaker;
/** This keeps the screen from sleeping. @type {Promise<WakeLockSentinel | void> | undefined} */
let awake;
/** This is the interval that watches a running timer, or 0. */
let ticking = 0;

/** Gives the seconds of a whole round. @param {string} rules */
const lengthOf = (rules) => usual.games[rules]?.timer ?? FACTS.rules[rules].seconds ?? 0;

/** Gives the fields of a round that waits for its timer to be started. @param {string} rules */
export const timed = (rules) => ({
  inPlay: true,
  tab: "Timer",
  timer: { left: 1000 * lengthOf(rules) },
});

/** Gives the milliseconds that are left. */
function timeLeft() {
  /** @type {import("./kept.js").Timer} */
  const timer = state.round.timer ?? timed(state.round.rules).timer;
  return timer.ends ? Math.max(timer.ends - Date.now(), 0) : timer.left;
}

/** Writes the time that is left, like 2:05. */
export function clockFace() {
  const seconds = Math.ceil(timeLeft() / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Readies the speaker and keeps the screen on, as a browser lets a page do after a tap. */
function stayAlert() {
  if (!state.round.timer?.ends || document.hidden) return;
  if (navigator.userActivation?.hasBeenActive !== false && window.AudioContext)
    (speaker ??= new AudioContext()).resume().catch(() => {});
  letSleep();
  awake = navigator.wakeLock?.request("screen").catch(() => {});
}

const letSleep = () => awake?.then((lock) => lock?.release());

/** Sounds and shakes the phone, as far as it can do either. */
function ring() {
  navigator.vibrate?.(BUZZES);
  if (speaker?.state !== "running") return;
  for (const after of BEEPS) {
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency: BEEP.hertz });
    tone.connect(speaker.destination);
    tone.start(speaker.currentTime + after);
    tone.stop(speaker.currentTime + after + BEEP.seconds);
  }
}

/** Watches a running timer, whichever screen is open, until it stops or its time is up. */
export function watchTimer() {
  if (ticking || !state.round.timer?.ends) return;
  let shown = clockFace();
  stayAlert();
  ticking = window.setInterval(() => {
    if (state.round.timer?.ends && !timeLeft()) {
      state.round.timer = { left: 0 };
      ring();
      (location.hash.startsWith("#/boggle") ? announce : tell)("Time is up.");
    }
    if (!state.round.timer?.ends) {
      clearInterval(ticking);
      ticking = 0;
      letSleep();
    }
    if (!ticking || shown !== clockFace()) draw();
    shown = clockFace();
  }, TICK);
}

// A reload silences the speaker until the next tap, and a hidden page loses its hold on the screen.
addEventListener("click", stayAlert);
document.addEventListener("visibilitychange", stayAlert);

/** Makes the list of a round's lengths. The choice holds for later rounds. */
function lengthChoice() {
  const { rules } = state.round;
  const options = LENGTHS.map((seconds) => [`${seconds}`, duration(seconds)]);
  return choiceField("A round lasts", options, `${lengthOf(rules)}`, (seconds) => {
    preferFor(rules, { timer: Number(seconds) });
    state.round.timer &&= timed(rules).timer;
  });
}

/**
 * Draws the timer under a large board.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function timerTab(view) {
  const { round } = state;
  const [left, running] = [timeLeft(), !!round.timer?.ends];
  // With the dice in view of all, a stray tap must not cover them with a sheet.
  const board = drawn(view, { tapped: () => {} });
  if (!left) {
    const again = () => step(timed(round.rules), "setting the timer again");
    return {
      mode: "over",
      above: 1,
      status: ["Pencils down", "Next, type each player's words."],
      board,
      pane: [
        h("div", { id: "timer", class: "row over" }, h("h2", {}, "Time is up")),
        button("Set the timer again", again),
      ],
      main: primary("Score the round", () => change({ tab: "Players" })),
    };
  }
  const start = () => (round.timer = { left, ends: Date.now() + left });
  const pause = () => (round.timer = { left: timeLeft() });
  const end = () => step({ timer: { left: 0 } }, "ending the round");
  const fresh = !running && left === 1000 * lengthOf(round.rules);
  const face = h("div", { role: "timer" }, h("h2", {}, clockFace()));
  const words = `Words need ${view.shortest} letters or more.`;
  return {
    status: [running ? "Write down your words" : fresh ? "Pencils ready?" : "Paused", words],
    board,
    above: 1,
    pane: [
      h(
        "div",
        { id: "timer", class: "row" },
        face,
        fresh ? lengthChoice() : button("End now", end),
      ),
      small("Leave this page open to hear the end."),
      fresh &&
        round.timer &&
        button("Play with no timer", () => step({ timer: null }, "showing the letters")),
    ],
    main: running ? primary("Pause", pause) : primary(fresh ? "Start the timer" : "Go on", start),
  };
}
