// Which screen the address asks for, and what reaches it from outside the page.

import { Refusal } from "../../core/page/api.js";
import { boggleScreen } from "../../boggle/page/boggle.js";
import { link, primary } from "../../core/page/controls.js";
import { h, part, sentence } from "../../core/page/dom.js";
import { gamesScreen } from "../../alphabear/page/games.js";
import { mineScreen } from "./mine.js";
import { playScreen } from "../../alphabear/page/play.js";
import { sharedDealScreen } from "../../alphabear/page/practice.js";
import { progressScreen } from "../../alphabear/page/progress.js";
import { reviewScreen } from "../../alphabear/page/review.js";
import { giveLesson } from "../../alphabear/page/sketch.js";
import { act, attempt, clearStage, screen, show } from "../../core/page/stage.js";
import { startScreen } from "../../alphabear/page/start.js";

/** @import { Screen } from "../../core/page/stage.js" */

/** Each is given a signal that fires when the player leaves it, and the rest of the address.
 * @type {Record<string, [string, (left: AbortSignal, rest: string) => Screen | Promise<Screen>]>} */
const SCREENS = {
  "": ["New game", startScreen],
  game: ["Play", playScreen],
  review: ["Review", reviewScreen],
  practice: ["Practice", sharedDealScreen],
  progress: ["My progress", progressScreen],
  games: ["My games", gamesScreen],
  boggle: ["Boggle", boggleScreen],
  mine: ["Bears, words and lessons", mineScreen],
};

let leaving = new AbortController();

async function route() {
  const [, name = "", rest = ""] = location.hash.split("/");
  const [title, open] = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""];
  leaving.abort();
  const left = (leaving = new AbortController()).signal;
  document.title = `${title} · wordplan`;
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  show({
    view: () => ({
      pane: [h("span", { class: "spinner alone", role: "img", "aria-label": "Loading" })],
    }),
  });
  part("screen").focus();
  try {
    const opened = await open(left, encodeURIComponent(rest));
    if (!left.aborted) show(opened);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const view = () => ({
      pane: [h("p", { class: "note", id: "trouble", role: "alert" }, sentence(error.message))],
      dock: [link("My games", "#/games"), primary("Try again", route)],
    });
    if (!left.aborted) show({ view });
  }
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const file = data?.files[0];
  if (!file) return;
  event.preventDefault();
  act(() => screen.onFile?.(file));
}

/** A picture from another app goes to the screen that is open, if that can use it. @param {File} picture */
export async function givePicture(picture) {
  await opening;
  if (!screen.onFile || screen.shunsPictures?.()) {
    history.pushState(null, "", "#/");
    await arrive();
  }
  await attempt(() => screen.onFile?.(picture));
}

function arrive() {
  clearStage();
  return attempt(route);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key, target } = event;
  if (key === "Enter" && event.repeat) return event.preventDefault();
  if (!(target instanceof Element) || target.closest("input, textarea, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && target.matches("main, body, .pane")) {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.querySelector("main .dock .primary"))?.click();
  } else if (/^(\p{L}|Backspace|Escape)$/u.test(key)) {
    act(() => screen.onKey?.(key.length > 1 ? key : key.toUpperCase()));
  }
}

addEventListener("hashchange", arrive);
addEventListener("keydown", press);
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
const opening = attempt(route);
attempt(giveLesson);
