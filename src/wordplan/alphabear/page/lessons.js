// Teaching the reader of screenshots from a corrected board, and the list of what it has learned.
//
// A *lesson* is what the reader learns from one corrected screenshot. A *kept* value or picture is
// in the browser's storage, and so outlasts the tab: see core/page/memory.js.

import { Refusal, call } from "../../core/page/api.js";
import { quiet } from "../../core/page/controls.js";
import { h, sentence } from "../../core/page/dom.js";
import { kept, keptPicture } from "../../core/page/memory.js";
import { lines, soft, wide } from "../../core/page/parts.js";
import { closeSheet, complain, openSheet, tell } from "../../core/page/stage.js";

/** @typedef {{ id: string, summary: string }} Lesson */

/** A kept picture and its corrected board wait here until the reader has answered. */
export const waiting = kept("lesson", { picture: "", board: "" });

/** Teaches the reader the lesson that is waiting, if any, and says how that went. */
export async function giveLesson() {
  const { picture, board } = waiting;
  if (!picture) return;
  try {
    const file = await keptPicture(picture);
    if (!file) throw new Refusal("this browser did not keep the picture", 404);
    await call("POST", `/screenshots/lessons?board=${encodeURIComponent(board)}`, file);
    tell("the reader has learned from your picture", ["See", () => (location.hash = "#/mine")]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const unanswered = error.status === 0;
    /** @type {[string, () => unknown]} */
    const retry = ["Try again", giveLesson];
    complain(`the reader learned nothing: ${error.message}`, unanswered ? retry : undefined);
    if (unanswered) return;
  }
  if (waiting.picture === picture) waiting.picture = waiting.board = "";
}

/** @type {Lesson[]} */
let lessons = [];

const load = async () => (lessons = await call("GET", "/screenshots/lessons"));

/** Has the reader forget a lesson, and reloads the list. @param {Lesson} lesson */
async function forget({ id }) {
  await call("DELETE", `/screenshots/lessons/${encodeURIComponent(id)}`);
  closeSheet();
  tell("the reader has forgotten that");
  await load();
}

/** Draws a lesson's line, with its Forget button. @param {Lesson} lesson */
function lessonLine(lesson) {
  const button = quiet("Forget", () => openSheet({ name: "forget", lesson }));
  return h("li", { "data-key": lesson.id }, wide(sentence(lesson.summary)), button);
}

/** This is the list on the Mine screen. @type {import("../../core/page/entries.js").Card} */
export const lessonsCard = {
  title: "What the reader learned",
  load,
  view: () =>
    lines("It learns when you correct the board in a screenshot.", lessons.map(lessonLine)),
  sheets: {
    forget: ({ lesson }) => ({
      title: "Forget this lesson?",
      body: [
        h("p", "card", sentence(lesson.summary)),
        soft("To teach it again, correct another screenshot."),
      ],
      action: ["Forget it", () => forget(lesson)],
    }),
  },
};
