// What is on the screen. A handler only changes state; the page is then drawn again and saved.

import { Refusal, call } from "./api.js";
import { button, form, quiet } from "./controls.js";
import { h, handlerOf, part, patch, sentence } from "./dom.js";
import { TAB, kept, resumed, save } from "./memory.js";
import { spinner } from "./parts.js";
import { steadily } from "./steady.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} View What a screen shows. Every screen has the same parts, in the same places.
 * @property {Child[]} [top] This is one line, with Undo at its end.
 * @property {Child} [board]
 * @property {Child[]} pane This is the part that scrolls.
 * @property {Child} [keys]
 * @property {Child[]} [dock] It holds a harmless button, then the main one.
 * @property {string} [mode] When this changes, the pane starts again from its top.
 *
 * @typedef {object} Sheet A dialog that covers the screen.
 * @property {string} title
 * @property {Child[]} [body]
 * @property {[string, () => unknown]} [action] These are the label and the work of its main button.
 * @property {() => unknown} [submit] A sheet whose body has its own button gives the work here.
 *
 * @typedef {object} Screen What an address opens.
 * @property {() => View} view
 * @property {() => Child[]} [header] The frame adds this.
 * @property {Record<string, (state: any) => Sheet>} [sheets] Each is under the name that
 *   `openSheet` takes.
 * @property {(file: File) => unknown} [onFile] It takes a file that is pasted or dropped.
 * @property {() => boolean} [shunsPictures] If true, a picture shared to the app goes to the first
 *   screen.
 * @property {(key: string) => unknown} [onKey] It takes a key of a real keyboard.
 *
 * @typedef {{ text: string, trouble?: boolean, action?: [string, () => unknown] }} Notice
 */

const NOT_KEPT =
  "this browser's storage is full or switched off, so a half-entered board will not outlast this tab";

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
/** The open sheets are kept as plain data, so that they outlast the tab. The last one shows. */
const open = kept("sheets", { stack: /** @type {{ name: string }[]} */ ([]) });
if (!resumed) open.stack = [];

/** @type {Screen} */
export let screen = { view: () => ({ pane: [] }) };
/** @type {Notice | null} */
let notice = null;
/**
 * This is the slow work that is under way, if any.
 * @type {{ text: string, stop: AbortController } | null}
 */
let job = null;
/**
 * This shows while the app's planner is not ready.
 * @type {{ text: string, share?: number } | null}
 */
let loading = null;
/** These have been scrolled into view already. @type {Element[]} */
let followed = [];
// These say whether the player was told that nothing is kept, whether our own step back in the
// history is under way, and how many screens have been shown, which gives each its own elements.
let [warned, steppingBack, shown] = [false, false, 0];

/** Puts another screen on the stage. @param {Screen} next */
export function show(next) {
  screen = next;
  shown += 1;
  draw();
}

/** Drops all that belonged to the last screen. */
export function clearStage() {
  [open.stack, notice] = [[], null];
  dropJob();
}

/** Saves the tab's record, and makes the page match the state. */
export function draw() {
  if (!save() && !warned) [warned, notice] = [true, { text: NOT_KEPT }];
  const state = open.stack.at(-1);
  const sheet = state && screen.sheets?.[state.name]?.(state);
  steadily(() => {
    if (screen.header) patch(part("tabs"), screen.header());
    patch(part("screen"), [frame(screen.view(), !sheet)]);
    patch(dialog, sheet ? [sheetView(sheet)] : []);
    if (sheet && !dialog.open) dialog.showModal();
    if (!sheet && dialog.open) dialog.close();
    if (document.activeElement === document.body) {
      (sheet ? dialog : part("screen")).focus({ preventScroll: true });
    }
    followMarks();
  });
  matchHistory();
}

/** Scrolls into view whatever has just been marked `data-follow`. */
function followMarks() {
  const marked = [...document.querySelectorAll("[data-follow]")];
  for (const one of marked) if (!followed.includes(one)) one.scrollIntoView({ block: "nearest" });
  followed = marked;
}

/**
 * Lays out a view. The notice is in it only if no sheet covers it.
 * @param {View} view
 * @param {boolean} inFront
 */
function frame({ top, board, pane, keys, dock, mode }, inFront) {
  return h(
    "div",
    { class: board ? "frame with-board" : "frame", "data-key": shown },
    top && h("div", "top row", ...top),
    board,
    h("div", { class: "pane stack", "data-key": mode }, ...pane),
    h("div", "foot", inFront && noticeView(), keys, dock && h("div", "dock", ...dock)),
  );
}

/** Draws the line at the foot: slow work if there is any, else a notice, else the app's loading. */
function noticeView() {
  /** @param {string} id @param {string} text @param {Child[]} ending */
  const line = (id, text, ...ending) => {
    const role = id === "trouble" ? "alert" : null;
    const marks = {
      "data-key": id === "notice" || role ? text : id,
      "data-follow": id !== "loading",
    };
    return h("div", { class: `notice ${id}`, id, role, ...marks }, h("p", "grow", text), ...ending);
  };
  if (job) return line("busy", loading?.text ?? job.text, spinner(), quiet("Stop", dropJob));
  if (notice) {
    const { text, trouble, action } = notice;
    const offer = action && quiet(action[0], () => ((notice = null), action[1]()));
    return line(
      trouble ? "trouble" : "notice",
      sentence(text),
      offer,
      quiet("OK", () => (notice = null)),
    );
  }
  const bar = loading?.share && h("progress", { value: loading.share, "aria-label": "Downloaded" });
  return loading && line("loading", loading.text, bar || spinner());
}

/**
 * Says how far the app's planner is from ready, or with null that it is.
 * @param {{ text: string, share?: number } | null} state
 */
export const setLoading = (state) => (loading = state);

/** Says whether a request would have to wait for the app's planner to start. */
export const isLoading = () => loading !== null;

/** Lays out a sheet: its title, its body and its buttons. @param {Sheet} sheet */
function sheetView({ title, body = [], action, submit = action?.[1] }) {
  const main = action && h("button", { class: "primary", "data-key": action[0] }, action[0]);
  const close = button("Close", closeSheet, { "data-closes": true });
  const view = form(
    () => submit?.(),
    "frame",
    h("h2", { class: "top", id: "sheet-title" }, title),
    h("div", "pane stack", ...body),
    h("div", "foot", noticeView(), h("div", "dock", close, main)),
  );
  return h("div", { "data-key": title }, view);
}

/**
 * Opens the screen's sheet of that name, above any other, and hands it the state.
 * @template {{ name: string }} State
 * @param {State} state
 */
export const openSheet = (state) => void open.stack.push(state);

export const closeSheet = () => void open.stack.pop();

export const closeSheets = () => void (open.stack = []);

/**
 * Goes from a sheet to an address, which takes the sheet's place in the history. A screen that is
 * open already is opened afresh.
 * @param {string} address
 */
export function leaveFor(address) {
  history.replaceState({ tab: TAB, sheet: false }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Gives an open sheet an entry in the history, so that Back closes it. */
function matchHistory() {
  if (steppingBack) return;
  const [wanted, there] = [open.stack.length > 0, Boolean(history.state?.sheet)];
  if (wanted && !there) history.pushState({ tab: TAB, sheet: true }, "");
  else if (history.state?.tab !== TAB) history.replaceState({ tab: TAB, sheet: there }, "");
  if (there && !wanted) {
    steppingBack = true;
    history.back();
  }
}

/** Has a screen reader say something. @param {string} text */
export const announce = (text) => void (part("spoken").textContent = text);

/**
 * Says what happened, perhaps with a way to take it back.
 * @param {string} text
 * @param {Notice["action"]} [action]
 */
export function tell(text, action) {
  notice = { text, action };
  announce(sentence(text));
}

/**
 * Says what went wrong, perhaps with a way to try again.
 * @param {string} text
 * @param {Notice["action"]} [action]
 */
export function complain(text, action) {
  notice = { text, action, trouble: true };
}

/** Takes a notice away if it has this text, which is no longer true. @param {string} text */
export function withdraw(text) {
  if (notice?.text === text) notice = null;
}

/**
 * Does slow work, and shows that it is going on. Newer work stops it, so that no late answer is
 * used.
 * @template T
 * @param {string} text
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function slowly(text, work) {
  dropJob();
  const mine = (job = { text, stop: new AbortController() });
  announce(text);
  try {
    const answer = await work(mine.stop.signal);
    mine.stop.signal.throwIfAborted();
    return answer;
  } finally {
    if (job === mine) endJob();
  }
}

/**
 * Makes one request as slow work, and gives its answer.
 * @template T
 * @param {string} text
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export const ask = (text, method, path, body) =>
  slowly(text, (signal) => call(method, path, body, signal));

/** Stops the slow work, if there is any. */
export function dropJob() {
  job?.stop.abort();
  endJob();
}

/** Stops showing the slow work, to a screen reader too. */
function endJob() {
  if (part("spoken").textContent === job?.text) announce("");
  job = null;
}

/**
 * Runs an action, draws before and after it waits, and says so if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    const result = action();
    if (result instanceof Promise) await Promise.all([result, draw()]);
  } catch (error) {
    if (error instanceof Refusal) complain(error.message);
    else if (!(error instanceof Error && error.name === "AbortError")) {
      complain("something went wrong on this page. Reload it; nothing is lost");
      reportError(error);
    }
  }
  draw();
}

/**
 * Attempts something that the player does, after putting away a notice that it makes stale: a
 * complaint with no remedy, or an offer such as Undo, which was about the thing done before.
 * @param {() => unknown} action @param {boolean} closing To close a sheet leaves an offer standing.
 */
export function act(action, closing = false) {
  if (notice?.trouble ? !notice.action : notice?.action && !closing) notice = null;
  return attempt(action);
}

for (const type of ["click", "input", "change", "submit", "keydown"]) {
  addEventListener(type, (event) => {
    const [handler, target] = [handlerOf(event), /** @type {Element} */ (event.target)];
    if (handler) act(() => handler(event), target.matches("[data-closes]"));
  });
}
addEventListener("popstate", () => {
  if (!steppingBack && !history.state?.sheet) closeSheet();
  steppingBack = false;
  draw();
});
// Escape, or a phone's own Back, closes the dialog without asking.
dialog.addEventListener("close", () => !dialog.open && dialog.firstChild && act(closeSheet, true));
// A tap outside the sheet closes it, unless its controls are still ignoring taps: see steady.js.
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && !dialog.querySelector("[data-asleep]")) act(closeSheet, true);
});
