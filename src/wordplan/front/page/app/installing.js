// Loading, working offline, updates and the home screen: what the player is told of them.
//
// The *planner* is the app's Python, which runs in a worker: see planner.js.

import { button, link } from "../../../core/page/controls.js";
import { h } from "../../../core/page/dom.js";
import { row, soft } from "../../../core/page/parts.js";
import { moreCards } from "../mine.js";
import { attempt, complain, draw, setLoading } from "../../../core/page/stage.js";
import { BUILD, CACHE } from "./build.js";
import { planner } from "./planner.js";

const STARTING = { text: "Starting the planner…" };
const UNSTORED =
  "this browser will not store anything, so your games will be gone when this tab closes. " +
  "Until then, Mine can back them up";

/** This is what the card about the app reports. */
const app = {
  offline: false,
  updated: false,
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

const STORAGE = {
  "for good": "Your games stay on this device, and the browser has agreed not to clear them.",
  "for now":
    "Your games stay on this device. A browser may clear a site that is little used, so add " +
    "wordplan to your home screen, and back up now and then.",
  refused: "This browser will not store your games. Back them up before you close this tab.",
};

/** Says whether the app works offline and keeps its storage, and offers to install or update it. */
function appView() {
  const install = () => app.offer?.prompt().finally(() => (app.offer = null));
  const offline = app.offline
    ? "It works without the internet."
    : "For now it needs the internet to open.";
  const licences = link("Licences", `${BUILD.version}/licences.txt`, "quiet");
  return [
    h("p", { class: "soft", id: "offline" }, offline),
    soft(STORAGE[app.storage]),
    app.offer && button("Add to the home screen", install),
    app.updated && button("Open the new version", () => location.reload()),
    row(h("small", "grow", `Version ${BUILD.version}`), licences),
  ];
}

let shownPercent = 0;
planner.addEventListener("loading", (event) => {
  const { received, size } = /** @type {CustomEvent} */ (event).detail;
  const percent = Math.floor((100 * received) / size);
  if (percent === shownPercent) return;
  shownPercent = percent;
  const text = `Downloading, this once: ${Math.floor(received / 1e6)} of ${Math.ceil(size / 1e6)} MB`;
  setLoading(percent < 100 ? { text, share: percent / 100 } : STARTING);
  draw();
});
on("ready", () => setLoading(null));
on("ready", keepOffline, { once: true });
on("stored", askToPersist, { once: true });
on("unstored", () => ((app.storage = "refused"), complain(UNSTORED)));
on("starting", () => setLoading(STARTING));
on("failed", (message) => (setLoading(null), complain(message)));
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
moreCards.push({ title: "This app", view: appView });
setLoading(STARTING);
