// The page's end of the worker. It stands in for the server, and gives the same answers.
//
// The worker runs Python, and takes one request at a time. A *stream* is an answer that comes a
// line at a time, and a *leash* is how work is stopped: see `advance`. No work is cut short for
// another's sake, since that would change its answer. But a *background* stream is broken off for
// any other request, and begun again afterwards.

import { Refusal, newId, useTransport } from "../../../core/page/api.js";
import { gameInForce } from "../../../core/page/entries.js";
import { downloaded } from "../workers/python.js";
import { BUILD, CACHE, DATA_CACHE, HOME } from "./build.js";
import { decoded } from "./pictures.js";

/** @import { Transport } from "../../../core/page/api.js" */
/** @import { Job, News, Reply } from "../workers/messages.js" */
/**
 * @typedef {object} Request
 * @property {Omit<Job, "leash">} job
 * @property {string} name The page stops the work by this name.
 * @property {(response: Response) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {ReadableStreamDefaultController<Uint8Array>} [lines] This is set once a stream has
 *   begun.
 * @property {string} [leash] This is set once the worker has the job; see `advance`.
 * @property {boolean} [background]
 * @property {boolean} [brokenOff] If true, what it says is dropped until it begins again.
 */

const BREATH = 200; // ms before work begins again, in which the page may find that it has no use for it
const PATIENCE = 15_000; // ms, for work that has been told to stop
const CRASHED =
  "the planner stopped, perhaps for lack of memory. Try again; your games are as they were";

/**
 * This passes on what the worker says of itself, as events: `starting`, `loading`, `ready`,
 * `failed`, `stored`, `unstored`. A `loading` event names a `game` if it is about that game's data,
 * and `loaded` says that such a download has ended, well or badly.
 */
export const planner = new EventTarget();

/** @type {Worker | null} */
let worker = null;
let ready = false;
/** The worker has the first request, once it is ready. @type {Request[]} */
let queue = [];
/** This worker has these games' data, or soon will. @type {Map<string, Promise<unknown>>} */
const supplied = new Map();

/** Events wait here until the page has loaded and listens. @type {Event[] | null} */
let unheard = [];

/** Sends one of the planner's events. @param {string} type @param {unknown} [detail] */
function report(type, detail) {
  const event = new CustomEvent(type, { detail });
  if (unheard) unheard.push(event);
  else planner.dispatchEvent(event);
}

/** Sends the events so far, and from now on each as it comes. */
export function startReporting() {
  for (const event of unheard ?? []) planner.dispatchEvent(event);
  unheard = null;
}

/** Starts the worker that runs Python, unless it is running, and watches for its death. */
function startWorker() {
  if (worker) return;
  const mine = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  const lock = `wordplan worker ${newId()}`;
  const crashed = () => worker === mine && fail(CRASHED);
  worker = mine;
  report("starting");
  mine.onerror = crashed;
  mine.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
    // A worker that dies says nothing, but lets go of its lock.
    if (data.type === "alive") navigator.locks?.request(lock, crashed).catch(() => {});
    else if (data.type === "failed") fail(data.message ?? CRASHED);
    else hear(data);
  };
  mine.postMessage({
    parts: BUILD.parts,
    later: Object.keys(BUILD.data),
    home: HOME,
    cache: CACHE,
    lock,
  });
}

/**
 * Ends the worker, and refuses every request. The next one starts another worker.
 * @param {string} message
 */
function fail(message) {
  const refusal = new Refusal(message, 0);
  worker?.terminate();
  for (const request of queue) refuse(request, refusal);
  [worker, ready, queue] = [null, false, []];
  supplied.clear();
  report("failed", message);
}

/**
 * Fails a request, whether or not its stream has begun.
 * @param {Request} request
 * @param {unknown} error
 */
function refuse(request, error) {
  request.reject(error);
  request.lines?.error(error);
  request.lines = undefined;
  request.resolve = () => {};
  request.background = request.brokenOff = false;
}

/** Takes a message from the worker. @param {News} news */
function hear(news) {
  const [request] = queue;
  if (news.type === "lines") return stream(request, news.text);
  if (news.type === "reply") finish(request, news);
  else {
    ready ||= news.type === "ready";
    report(news.type, news);
  }
  if (queue.every((one) => one.brokenOff)) setTimeout(advance, BREATH);
  else advance();
}

/**
 * Gives a request its answer or, if it was broken off, leaves it to wait for another turn.
 * @param {Request} request
 * @param {Reply} reply
 */
function finish(request, { status, content }) {
  URL.revokeObjectURL(request.leash ?? "");
  request.leash = undefined;
  if (request.brokenOff) return;
  queue.shift();
  request.lines?.enqueue(content);
  // A stream that is refused as it begins again has the refusal for its last line.
  if (status !== 200) request.lines?.enqueue(new TextEncoder().encode("\n"));
  request.lines?.close();
  request.resolve(new Response(content.length ? content : null, { status }));
}

/**
 * Passes on a stream's lines. An empty text begins the stream.
 * @param {Request} request
 * @param {string} text
 */
function stream(request, text) {
  if (request.brokenOff) return;
  if (!text && !request.lines) {
    const body = new ReadableStream({ start: (lines) => void (request.lines = lines) });
    request.resolve(new Response(body));
  }
  const line = text || `${JSON.stringify({ work: request.name })}\n`;
  request.lines?.enqueue(new TextEncoder().encode(line));
}

/** Gives the worker the next request if it is free, or breaks off work that is in the way. */
function advance() {
  if (!ready || !queue.length) return;
  const [first, urgent] = [queue[0], queue.find((one) => !one.background)];
  if (first.leash) {
    if (!urgent || !first.background || first.brokenOff) return;
    first.brokenOff = true;
    return stop(first);
  }
  const request = urgent ?? first;
  queue = [request, ...queue.filter((other) => other !== request)];
  // A busy worker hears no message, and shared memory needs headers that a file host does not
  // send. So the worker keeps trying this address, and stops its work once that is revoked.
  Object.assign(request, { leash: URL.createObjectURL(new Blob()), brokenOff: false });
  const handedOver = request.background ? [] : [request.job.body.buffer];
  worker?.postMessage({ ...request.job, leash: request.leash }, handedOver);
}

/**
 * Tells the work to give the best that it has, and ends a worker that does not.
 * @param {Request} request
 */
function stop(request) {
  URL.revokeObjectURL(request.leash ?? "");
  // Counted in ticks, since one long timer would run on while the phone holds the tab frozen.
  const { leash } = request;
  let waited = 0;
  const watch = setInterval(() => {
    if (queue[0]?.leash !== leash) clearInterval(watch);
    else if ((waited += 1000) > PATIENCE && request.lines) fail(CRASHED);
  }, 1000);
}

/**
 * Drops a request whose answer is no longer wanted.
 * @param {Request} request
 * @param {unknown} reason
 */
function abandon(request, reason) {
  if (!queue.includes(request)) return;
  refuse(request, reason);
  if (request.leash) stop(request);
  else queue = queue.filter((other) => other !== request);
}

/**
 * Turns a request's body into what Python reads: JSON, pixels or a file's bytes.
 * @param {object | undefined} body
 */
async function asBytes(body) {
  if (!(body instanceof Blob)) return new TextEncoder().encode(JSON.stringify(body));
  return (await decoded(body)) ?? new Uint8Array(await body.arrayBuffer());
}

/** Words the failure to download a game's data. @param {string} game */
export const noData = (game) =>
  `${gameInForce(game).title} could not be downloaded. It needs the internet this once; connect, ` +
  "or open wordplan anew";

/**
 * Gives the worker a game's data, from the cache or else by downloading it, unless the game has none
 * or that is done. The page does the downloading, so that other games' requests need not wait.
 * @param {string} game
 */
export async function supplyData(game) {
  if (!Object.hasOwn(BUILD.data, game)) return;
  const supply = async () => {
    const progress = (/** @type {number} */ received, /** @type {number} */ size) =>
      report("loading", { game, received, size });
    const archives = await downloaded(BUILD.data[game], HOME, DATA_CACHE, progress).catch(() => {});
    report("loaded", { game, whole: Boolean(archives) });
    if (archives) return enqueue({ method: "DATA", path: game, body: archives[0], size: 0 });
    supplied.delete(game);
    throw new Refusal(noData(game), 0);
  };
  if (!supplied.has(game)) supplied.set(game, supply());
  await supplied.get(game);
}

/**
 * Waits for a job's turn, and gives its answer.
 * @param {Request["job"]} job
 * @param {AbortSignal} [signal]
 * @param {boolean} [background]
 * @returns {Promise<Response>}
 */
function enqueue(job, signal, background) {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const request = { job, name: newId(), resolve, reject, background };
    signal?.addEventListener("abort", () => abandon(request, signal.reason));
    queue.push(request);
    startWorker();
    advance();
  });
}

/** Queues a request for the worker, or stops the one under way. @type {Transport} */
async function askWorker(method, path, body, signal, background) {
  if (method === "DELETE" && path.startsWith("/work/")) {
    if (queue[0]?.leash && path === `/work/${queue[0].name}`) stop(queue[0]);
    return new Response(null, { status: 204 });
  }
  startWorker();
  const bytes = await asBytes(body);
  const job = { method, path, body: bytes, size: body instanceof Blob ? body.size : bytes.length };
  // A game's own routes are /ask/GAME and those under /GAME.
  await supplyData(path.replace(/^\/(ask\/)?/, "").split(/[/?]/)[0]);
  return enqueue(job, signal, background);
}

useTransport(askWorker);
startWorker();
