// Loading, working offline, updates and the home screen: what the player is told of them.
//
// The *planner* is the app's Python, which runs in a worker: see planner.js.

import { Refusal } from "../../../core/page/api.js";
import { button, link } from "../../../core/page/controls.js";
import { h } from "../../../core/page/dom.js";
import { entries, gameInForce } from "../../../core/page/entries.js";
import { row, soft } from "../../../core/page/parts.js";
import { moreCards } from "../mine.js";
import { attempt, complain, draw, setLoading, withdraw } from "../../../core/page/stage.js";
import { BUILD, CACHE, HOME } from "./build.js";
import { noData, planner, startReporting, supplyData } from "./planner.js";

const STARTING = { text: "Starting the planner…" };
const UNSTORED =
  "this browser will not store anything, so your games will be gone when this tab closes. " +
  "Until then, Mine can back them up";

/** This is what the card about the app reports. */
const app = {
  offline: false,
  updated: false,
  /** These are the titles of the games whose data is not stored yet. @type {string[]} */
  unfetched: [],
  /** @type {"refused" | "for now" | "for good"} */
  storage: "for now",
  /**
   * This is the browser's offer to install the app.
   * @type {{ prompt: () => Promise<unknown> } | null}
   */
  offer: null,
};

/**
 * Listens for one of the planner's events, and draws the page after it.
 * @param {string} type
 * @param {(detail: any) => unknown} heard
 * @param {AddEventListenerOptions} [how]
 */
const on = (type, heard, how) =>
  planner.addEventListener(
    type,
    (event) => attempt(() => heard(/** @type {CustomEvent} */ (event).detail)),
    how,
  );

/**
 * Starts the service worker. This waits for the planner's download, which it would otherwise
 * repeat.
 */
async function keepOffline() {
  const service = navigator.serviceWorker;
  const registration = await service?.register("service.js").catch(() => {});
  if (!registration) return;
  // An installed app may stay open for weeks.
  addEventListener("focus", () => registration.update().catch(() => {}));
  await service.ready;
  app.offline = true;
}

/** Asks the browser never to clear the app's storage. */
async function askToPersist() {
  if (await navigator.storage?.persist().catch(() => false)) app.storage = "for good";
}

/** Finds the games that still need the internet for their data. */
async function findUnfetched() {
  const lacking = Object.keys(entries).map(async (game) => {
    const [path] = Object.keys(BUILD.data[game] ?? {});
    const stored = await globalThis.caches?.match(HOME + path).catch(() => {});
    return path && !stored ? [gameInForce(game).title] : [];
  });
  app.unfetched = (await Promise.all(lacking)).flat();
}

/** Fetches the data of a game that has been opened, and offers to try again. @param {string} game */
async function fetchData(game) {
  try {
    await supplyData(game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(error.message, ["Try again", () => fetchData(game)]);
  }
}

const STORAGE = {
  "for good": "Your games stay on this device, and the browser has agreed not to clear them.",
  "for now":
    "Your games stay on this device. A browser may clear a site that is little used, so add " +
    "wordplan to your home screen, and back up now and then.",
  refused: "This browser will not store your games. Back them up before you close this tab.",
};

/** Only Safari on an iPhone or an iPad has this property, which is true on the home screen. */
const IN_SAFARI = "standalone" in navigator && !navigator.standalone;
const IPHONE =
  "To add it, tap Share, then Add to Home Screen. That copy starts empty, since it has storage of " +
  "its own: back up here first, and restore the backup there.";

/** Says whether the app works offline and keeps its storage, and offers to install or update it. */
function appView() {
  const install = () => app.offer?.prompt().finally(() => (app.offer = null));
  const offline = app.offline
    ? "It works without the internet."
    : "For now it needs the internet to open.";
  const licences = link("Licences", `${BUILD.version}/licences.txt`, "quiet");
  return [
    h("p", { class: "soft", id: "offline" }, offline),
    ...app.unfetched.map((title) => soft(`${title} needs the internet once, when you open it.`)),
    soft(STORAGE[app.storage]),
    IN_SAFARI && soft(IPHONE),
    app.offer && button("Add to the home screen", install),
    app.updated && button("Open the new version", () => location.reload()),
    row(h("small", "grow", `Version ${BUILD.version}`), licences),
  ];
}

/**
 * This has what the player is waiting for: the planner under "", and a game's data under its folder.
 * @type {Map<string, { received: number, size: number }>}
 */
const awaited = new Map();
let shownPercent = 0;

/**
 * Notes how far one download has come, or without `bytes` that the wait for it is over. One line
 * shows them all. This says whether that line's percentage has changed.
 * @param {string} name
 * @param {{ received: number, size: number }} [bytes]
 */
function track(name, bytes) {
  if (bytes) awaited.set(name, bytes);
  else awaited.delete(name);
  const total = (/** @type {"received" | "size"} */ key) =>
    [...awaited.values()].reduce((sum, one) => sum + one[key], 0);
  const [received, size, before] = [total("received"), total("size"), shownPercent];
  shownPercent = size ? Math.floor((100 * received) / size) : 100;
  const text = `Downloading, this once: ${Math.floor(received / 1e6)} of ${Math.ceil(size / 1e6)} MB`;
  if (shownPercent < 100) setLoading({ text, share: shownPercent / 100 });
  else setLoading(awaited.size ? STARTING : null);
  return shownPercent !== before;
}

const starting = () => track("", { received: 0, size: 0 });

planner.addEventListener("loading", (event) => {
  const { game = "", received, size } = /** @type {CustomEvent} */ (event).detail;
  if (track(game, { received, size })) draw();
});
on("loaded", ({ game, whole }) => (track(game), whole && withdraw(noData(game))));
addEventListener("gameopened", (event) =>
  attempt(() => fetchData(/** @type {CustomEvent} */ (event).detail)),
);
on("ready", () => track(""));
on("ready", keepOffline, { once: true });
on("stored", askToPersist, { once: true });
on("unstored", () => ((app.storage = "refused"), complain(UNSTORED)));
on("starting", starting);
on("failed", (message) => (track(""), complain(message)));
/** This says whether a service worker serves this page already. */
let controlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () =>
  attempt(() => ([app.updated, controlled] = [controlled, true])),
);
addEventListener("beforeinstallprompt", (event) => (app.offer = /** @type {any} */ (event)));
navigator.storage?.persisted().then(
  (kept) => kept && (app.storage = "for good"),
  () => {},
);
// While this tab holds the lock, the service worker keeps this version's files.
navigator.locks?.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
moreCards.push({ title: "This app", load: findUnfetched, view: appView });
startReporting();
