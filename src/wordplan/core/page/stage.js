// What is on the screen. A handler only changes state; the page is then drawn again and saved.

import { Refusal } from "./api.js";
import { button, form } from "./controls.js";
import { h, handlerOf, part, patch, sentence } from "./dom.js";
import { TAB, kept, resumed, save } from "./memory.js";
import { steadily } from "./steady.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} View every screen has the same parts, in the same places
 * @property {Child[]} [top] one line, with Undo at its end
 * @property {Child} [board]
 * @property {Child[]} pane the part that scrolls
 * @property {Child} [keys]
 * @property {Child[]} [dock] a harmless button, then the main one
 * @property {string} [mode] when it changes, the pane starts again from its top
 *
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Child[]} [body]
 * @property {[string, () => unknown]} [action] the label and the work of its main button
 * @property {() => unknown} [submit] for a sheet whose body has its own button
 *
 * @typedef {object} Screen
 * @property {() => View} view
 * @property {Record<string, (state: any) => Sheet>} [sheets] by name
 * @property {(file: File) => unknown} [onFile] for a file that is pasted or dropped
 * @property {() => boolean} [shunsPictures] if so, one that is shared to the app starts a new game
 * @property {(key: string) => unknown} [onKey] for a real keyboard
 *
 * @typedef {{ text: string, trouble?: boolean, action?: [string, () => unknown] }} Notice
 */

const NOT_KEPT =
  "this browser's storage is full or switched off, so a half-entered board will not outlast this tab";

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
/** The sheets that are open, as plain data; the last one shows. */
const open = kept("sheets", { stack: /** @type {{ name: string }[]} */ ([]) });
if (!resumed) open.stack = [];

/** @type {Screen} */
export let screen = { view: () => ({ pane: [] }) };
/** @type {Notice | null} */
let notice = null;
/** @type {{ text: string, stop: AbortController } | null} */
let job = null;
/** While the app's planner is not ready. @type {{ text: string, share?: number } | null} */
let loading = null;
/** @type {Element[]} */
let followed = [];
let [warned, steppingBack, shown] = [false, false, 0];

/** @param {Screen} next */
export function show(next) {
  screen = next;
  shown += 1;
  draw();
}

/** Drop all that belonged to the last screen. */
export function clearStage() {
  [open.stack, notice] = [[], null];
  dropJob();
}

export function draw() {
  if (!save() && !warned) [warned, notice] = [true, { text: NOT_KEPT }];
  const state = open.stack.at(-1);
  const sheet = state && screen.sheets?.[state.name]?.(state);
  steadily(() => {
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

/** Whatever has just been marked `data-follow` is scrolled into view. */
function followMarks() {
  const marked = [...document.querySelectorAll("[data-follow]")];
  for (const one of marked) if (!followed.includes(one)) one.scrollIntoView({ block: "nearest" });
  followed = marked;
}

/** @param {View} view @param {boolean} inFront */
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

function noticeView() {
  const quiet = { class: "quiet" };
  if (job) {
    const text = h("p", "grow", loading?.text ?? job.text);
    return h(
      "div",
      { class: "notice", id: "busy", "data-follow": true },
      h("span", "spinner"),
      text,
      button("Stop", dropJob, quiet),
    );
  }
  if (!notice) return loading && loadingView(loading);
  const { text, trouble, action } = notice;
  const id = trouble ? "trouble" : "notice";
  return h(
    "div",
    {
      class: `notice ${id}`,
      id,
      role: trouble ? "alert" : null,
      "data-key": text,
      "data-follow": true,
    },
    h("p", "grow", sentence(text)),
    action && button(action[0], () => ((notice = null), action[1]()), quiet),
    button("OK", () => (notice = null), quiet),
  );
}

/** @param {{ text: string, share?: number }} loading */
const loadingView = ({ text, share }) =>
  h(
    "div",
    { class: "notice", id: "loading" },
    h("p", "grow", text),
    share === undefined
      ? h("span", "spinner")
      : h("progress", { max: 100, value: 100 * share, "aria-label": "Downloaded" }),
  );

/** @param {{ text: string, share?: number } | null} state */
export function setLoading(state) {
  loading = state;
}

/** @param {Sheet} sheet */
function sheetView({ title, body = [], action, submit = action?.[1] }) {
  const main = action && h("button", { class: "primary", "data-key": action[0] }, action[0]);
  const view = form(
    () => submit?.(),
    "frame",
    h("h2", { class: "top", id: "sheet-title" }, title),
    h("div", "pane stack", ...body),
    h("div", "foot", noticeView(), h("div", "dock", button("Close", closeSheet), main)),
  );
  return h("div", { "data-key": title }, view);
}

/** @template {{ name: string }} State @param {State} state */
export function openSheet(state) {
  open.stack.push(state);
}

export function closeSheet() {
  open.stack.pop();
}

export function closeSheets() {
  open.stack = [];
}

/** An open sheet has an entry in the history, so that Back closes it. */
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

/** For a screen reader. @param {string} text */
export function announce(text) {
  part("spoken").textContent = text;
}

/** Say what happened, perhaps with a way to take it back. @param {string} text @param {Notice["action"]} [action] */
export function tell(text, action) {
  notice = { text, action };
  announce(sentence(text));
}

/** @param {string} text @param {Notice["action"]} [action] */
export function complain(text, action) {
  notice = { text, action, trouble: true };
}

/** Show that something slow is going on. Newer work stops it, so that no late answer is used. @template T @param {string} text @param {(signal: AbortSignal) => Promise<T>} work */
export async function slowly(text, work) {
  dropJob();
  const mine = (job = { text, stop: new AbortController() });
  announce(text);
  try {
    const answer = await work(mine.stop.signal);
    mine.stop.signal.throwIfAborted();
    return answer;
  } finally {
    if (job === mine) job = null;
  }
}

export function dropJob() {
  job?.stop.abort();
  job = null;
}

/** Run an action, draw before and after it waits, and say so if it fails. @param {() => unknown} action */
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

/** The same for what the player does, which also puts the last complaint away. @param {() => unknown} action */
export function act(action) {
  if (notice?.trouble && !notice.action) notice = null;
  return attempt(action);
}

for (const type of ["click", "input", "change", "submit", "keydown"]) {
  addEventListener(type, (event) => {
    const handler = handlerOf(event);
    if (handler) act(() => handler(event));
  });
}
addEventListener("popstate", () => {
  if (!steppingBack && !history.state?.sheet) closeSheet();
  steppingBack = false;
  draw();
});
// Escape, or a phone's own Back, closes the dialog without asking.
dialog.addEventListener("close", () => !dialog.open && dialog.firstChild && act(closeSheet));
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && !dialog.querySelector("[data-asleep]")) act(closeSheet);
});
