// Which screen the address asks for.

import { boggleScreen } from "./boggle.js";
import { attempt, button, complain, fill, h, part } from "./dom.js";
import { gamesScreen } from "./games.js";
import { playScreen } from "./play.js";
import { reviewScreen } from "./review.js";
import { startScreen } from "./start.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Stage
 * @property {AbortSignal} left fires when the player leaves the screen
 * @property {(...children: Child[]) => void} show
 * @property {(file: File) => unknown} [onFile] for a file that is pasted or dropped
 */

/** @type {Record<string, [string, (stage: Stage, id: string) => unknown]>} */
const SCREENS = {
  "": ["New game", startScreen],
  game: ["Play", playScreen],
  review: ["Review", reviewScreen],
  games: ["My games", gamesScreen],
  boggle: ["Boggle", boggleScreen],
};

let leaving = new AbortController();
/** @type {Stage | undefined} */
let stage;

async function route() {
  const [, name = "", id = ""] = location.hash.split("/");
  const [title, screen] = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""];
  leaving.abort();
  const left = (leaving = new AbortController()).signal;
  const main = part("screen");
  const mine = (stage = { left, show: (...children) => left.aborted || fill(main, ...children) });
  document.querySelector("dialog")?.close();
  document.title = `${title} · wordplan`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  complain();
  main.replaceChildren();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    await screen(mine, encodeURIComponent(id));
  } catch (error) {
    if (!main.firstChild) mine.show(h("div", "narrow stack", button("Try again", route)));
    throw error;
  }
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const file = data?.files[0];
  if (!file) return;
  event.preventDefault();
  attempt(() => stage?.onFile?.(file));
}

addEventListener("hashchange", () => attempt(route));
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
attempt(route);
