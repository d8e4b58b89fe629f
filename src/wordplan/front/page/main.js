// The page's frame. It opens the screen that the address asks for, and passes it keys and files.

import { Refusal } from "../../core/page/api.js";
import { link, primary } from "../../core/page/controls.js";
import { h, part, sentence } from "../../core/page/dom.js";
import { addressParts, entries } from "../../core/page/entries.js";
import { heading } from "../../core/page/parts.js";
import { act, attempt, clearStage, screen, show } from "../../core/page/stage.js";
import * as games from "./games.js";
import { headerSheets, headerView } from "./header.js";
import { homeScreen } from "./home.js";
import { MINE, mineScreen } from "./mine.js";

const everyEntry = Object.values(Object.assign(entries, games));
/** @type {import("../../core/page/entries.js").Entry["screens"]} */
const screens = Object.assign(
  { "": ["Help with word games", homeScreen], mine: [MINE, mineScreen] },
  ...everyEntry.map((entry) => entry.screens),
);

/** Adds a style sheet to the page, and waits for it. @param {URL} address */
const addStyles = ({ href }) =>
  new Promise((done) => {
    const sheet = h("link", { rel: "stylesheet", href });
    document.head.append(Object.assign(sheet, { onload: done, onerror: done }));
  });

const styled = Promise.all(everyEntry.flatMap((entry) => entry.styles).map(addStyles));

/** This is aborted when the player leaves the present screen. */
let leaving = new AbortController();

/** Opens the screen that the address names, or says why it cannot. */
async function route() {
  const { name, rest } = addressParts(location.hash);
  const known = Object.hasOwn(screens, name) ? name : "";
  const [title, open] = screens[known];
  const game = Object.keys(entries).find((game) => known in entries[game].screens);
  leaving.abort();
  const left = (leaving = new AbortController()).signal;
  document.title = `${title} · wordplan`;
  /** Shows a screen under the header. @param {import("../../core/page/stage.js").Screen} opened */
  const framed = (opened) =>
    show({
      ...opened,
      header: () => headerView(known, game),
      sheets: { ...headerSheets(game), ...opened.sheets },
    });
  const waiting = { class: "spinner alone", role: "img", "aria-label": "Loading" };
  framed({ view: () => ({ top: [h("h1", "unseen", title)], pane: [h("span", waiting)] }) });
  part("screen").focus();
  // The app fetches a game's data at this event.
  if (game) dispatchEvent(new CustomEvent("gameopened", { detail: game }));
  try {
    const [opened] = await Promise.all([open(left, encodeURIComponent(rest)), styled]);
    if (!left.aborted) framed(opened);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const view = () => ({
      top: [heading("That did not open")],
      pane: [h("p", { class: "note", id: "trouble", role: "alert" }, sentence(error.message))],
      dock: [link("Home", "#/"), primary("Try again", route)],
    });
    if (!left.aborted) framed({ view });
  }
}

/**
 * Gives a pasted or dropped file to the screen.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const file = data?.files[0];
  if (!file) return;
  event.preventDefault();
  act(() => screen.onFile?.(file));
}

/**
 * Gives a picture from another app to the open screen or, if that cannot use it, to the first.
 * @param {File} picture
 */
export async function givePicture(picture) {
  await opening;
  if (!screen.onFile || screen.shunsPictures?.()) {
    history.pushState(null, "", "#/");
    await arrive();
  }
  await attempt(() => screen.onFile?.(picture));
}

/** Leaves the last screen, and opens the one that the address names. */
function arrive() {
  clearStage();
  return attempt(route);
}

/**
 * Takes a key that no field wants. Enter presses the main button, and a letter goes to the screen.
 * @param {KeyboardEvent} event
 */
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
for (const { resume } of everyEntry) if (resume) attempt(resume);
