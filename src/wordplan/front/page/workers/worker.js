// The worker: it runs front/web/worker.py, and stores what a request changed before it answers.

import { release } from "./buffers.js";
import { NO_DOWNLOAD, downloaded, install, startPython, unpacked } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import { readFiles, writeFiles } from "./storage.js";

/** @import { Job, News, Reply } from "./messages.js" */

const IDLE = 150; // ms without a request, after which the worker gets on with warming up
const TOO_OLD = "this browser is too old for wordplan. Update it, or try another";
const FULL =
  "this browser's storage is full, so that was not done. Free some space, then try again; " +
  "your games are as they were";
const NO_STORAGE =
  "this browser would not open its storage, so that was not done. Try again, or open wordplan anew";

const say = (/** @type {News} */ news) => postMessage(news);

/** This is the `Worker` of worker.py. @type {any} */
let routes;
/** @type {any} */
let pyodide;
/** This gives Python's bytes in one copy, where `toPy` takes two. @type {(from: Uint8Array) => any} */
let asBytes;
/** @type {import("./snapshot.js").Place} */
let place;
/** This is the edition of the stored files that `routes` holds. @type {number | null} */
let edition = null;
/** If storage was refused from the start, the files last only as long as this worker. */
let inMemory = false;
/** @type {ReturnType<typeof setTimeout>} */
let warming;

/**
 * Loads Python and the player's files.
 * @param {{ parts: Record<string, number>, later: string[], home: string, cache: string, lock: string }}
 *   app `later` names the games whose data the page will send when it is wanted.
 */
async function start({ parts, later, home, cache, lock }) {
  const forever = () => (say({ type: "alive" }), new Promise(() => {}));
  navigator.locks?.request(lock, forever).catch(() => {});
  place = { home, cache };
  const archives = downloaded(parts, home, cache, (received, size) =>
    say({ type: "loading", received, size }),
  );
  pyodide = await startPython(archives, place, fail);
  asBytes = pyodide.runPython("lambda array: array.to_bytes()");
  routes = pyodide.pyimport("wordplan.front.web.worker").Worker(later);
  inMemory = !(await catchUp());
  if (inMemory) say({ type: "unstored" });
  say({ type: "ready" });
}

/** Copies what Python returned, and frees the original. @param {any} proxy */
function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

/** Reloads the files if another tab has changed them, and says whether they could be read. */
async function catchUp() {
  const stored = await readFiles(edition).catch(() => null);
  if (stored?.files) {
    const files = pyodide.toPy(stored.files);
    routes.load(files);
    files.destroy();
    ({ edition } = stored);
  }
  return Boolean(stored);
}

/**
 * Says whether the page has revoked a job's address, which is how it stops the work.
 * @param {string} leash
 */
function stopWanted(leash) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", leash, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {string} error @returns {Reply} */
const refusal = (error) => ({
  status: 507,
  content: new TextEncoder().encode(JSON.stringify({ error })),
});

/** Answers one request, and stores what it changed. @param {Job} job @returns {Promise<Reply>} */
async function answer(job) {
  const { method, path, size, leash } = job;
  if (!inMemory && !(await catchUp())) return refusal(NO_STORAGE);
  const [stop, body] = [() => stopWanted(leash), asBytes(job.body)];
  const send = (/** @type {string} */ text) => say({ type: "lines", text });
  const [status, content] = taken(routes.answer(method, path, body, size, stop, send));
  body.destroy();
  const changes = taken(routes.changes());
  if (inMemory || !changes.length) return { status, content };
  // A GET stores only advice and reviews, which can stay in memory if there is no room.
  const [basis, needed] = [edition, method !== "GET"];
  try {
    edition = await writeFiles(changes, basis);
  } catch (error) {
    if (!needed) return { status, content };
    edition = null;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return refusal(full ? FULL : NO_STORAGE);
  }
  if (edition === null && needed) return answer(job); // another tab came in between
  say({ type: "stored" });
  return { status, content };
}

/** Installs a game's data, after which the game can warm up. @param {Job} job @returns {Reply} */
function takeData({ path: game, body }) {
  install(pyodide, unpacked(body));
  routes.warm_next(game);
  return { status: 204, content: new Uint8Array() };
}

/** Tells the page that this worker cannot go on. @param {unknown} error */
async function fail(error) {
  console.error(error);
  if (error !== NO_DOWNLOAD) await dropSnapshot(place);
  const tooOld = error instanceof WebAssembly.CompileError;
  say({ type: "failed", message: error === NO_DOWNLOAD ? error : tooOld ? TOO_OLD : undefined });
}

/** Loads, a step at a time, what later requests will need. */
function warmWhenIdle() {
  warming = setTimeout(() => routes.warm() && warmWhenIdle(), IDLE);
}

addEventListener("message", async ({ data }) => {
  clearTimeout(warming);
  try {
    if (!routes) await start(data);
    else say({ type: "reply", ...(data.method === "DATA" ? takeData(data) : await answer(data)) });
    if (data.body && data.method !== "DATA") release(data.body.buffer);
    warmWhenIdle();
  } catch (error) {
    fail(error);
  }
});
