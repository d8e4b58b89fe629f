// The page's end of the worker. It stands in for the server, and gives the same answers.

import { Refusal, newId, useTransport } from "../../../core/page/api.js";
import { BUILD, CACHE, HOME } from "./build.js";
import { decoded } from "./pictures.js";

/** @import { Transport } from "../../../core/page/api.js" */
/** @import { Job, News } from "../workers/messages.js" */
/**
 * @typedef {object} Request
 * @property {Omit<Job, "leash">} job
 * @property {string} name by which the page stops it
 * @property {(response: Response) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {ReadableStreamDefaultController<Uint8Array>} [lines] once a stream has begun
 * @property {string} [leash] once the worker has it
 * @property {boolean} [long] whether it has had its turn, and must make way for the next
 */

const TURN = 1500; // ms
const PATIENCE = 15_000; // ms, for work that has been told to stop
const CRASHED =
  "the planner stopped, perhaps for lack of memory. Try again; your games are as they were";

/** What the worker says of itself, as events: `starting`, `loading`, `ready`, `failed`, `stored`, `unstored`. */
export const planner = new EventTarget();

/** @type {Worker | null} */
let worker = null;
let ready = false;
/** The first is the worker's, once it is ready. @type {Request[]} */
let queue = [];

/** @param {string} type @param {unknown} [detail] */
const report = (type, detail) => planner.dispatchEvent(new CustomEvent(type, { detail }));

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
  mine.postMessage({ parts: BUILD.parts, home: HOME, cache: CACHE, lock });
}

/** The next request starts another worker. @param {string} message */
function fail(message) {
  const refusal = new Refusal(message, 0);
  worker?.terminate();
  for (const request of queue) refuse(request, refusal);
  [worker, ready, queue] = [null, false, []];
  report("failed", message);
}

/** @param {Request} request @param {unknown} error */
function refuse(request, error) {
  request.reject(error);
  request.lines?.error(error);
  request.lines = undefined;
  request.resolve = () => {};
}

/** @param {News} news */
function hear(news) {
  const [request] = queue;
  if (news.type === "lines") return stream(request, news.text);
  if (news.type === "reply") {
    const { status, content } = news;
    request.lines?.enqueue(content);
    request.lines?.close();
    request.resolve(new Response(content.length ? content : null, { status }));
    URL.revokeObjectURL(queue.shift()?.leash ?? "");
  } else {
    ready ||= news.type === "ready";
    report(news.type, news);
  }
  advance();
}

/** @param {Request} request @param {string} text none at first */
function stream(request, text) {
  if (!text) {
    const body = new ReadableStream({ start: (lines) => void (request.lines = lines) });
    request.resolve(new Response(body));
  }
  const line = text || `${JSON.stringify({ work: request.name })}\n`;
  request.lines?.enqueue(new TextEncoder().encode(line));
}

function advance() {
  const [request, next] = queue;
  if (!ready || !request) return;
  if (request.long && next) stop(request);
  if (request.leash) return;
  // A busy worker hears no message, and shared memory needs headers that a file host does not
  // send. So the worker keeps trying this address, and stops its work once that is revoked.
  request.leash = URL.createObjectURL(new Blob());
  worker?.postMessage({ ...request.job, leash: request.leash }, [request.job.body.buffer]);
  setTimeout(() => ((request.long = true), advance()), TURN);
}

/** The work then gives the best that it has. @param {Request} request */
function stop(request) {
  URL.revokeObjectURL(request.leash ?? "");
  // Counted in ticks, since one long timer would run on while the phone holds the tab frozen.
  let waited = 0;
  const watch = setInterval(() => {
    if (queue[0] !== request) clearInterval(watch);
    else if ((waited += 1000) > PATIENCE && request.lines) fail(CRASHED);
  }, 1000);
}

/** @param {Request} request @param {unknown} reason */
function abandon(request, reason) {
  if (!queue.includes(request)) return;
  refuse(request, reason);
  if (request.leash) stop(request);
  else queue = queue.filter((other) => other !== request);
}

/** @param {object | undefined} body */
async function asBytes(body) {
  if (!(body instanceof Blob)) return new TextEncoder().encode(JSON.stringify(body));
  return (await decoded(body)) ?? new Uint8Array(await body.arrayBuffer());
}

/** @type {Transport} */
async function askWorker(method, path, body, signal) {
  if (method === "DELETE" && path.startsWith("/work/")) {
    if (path === `/work/${queue[0]?.name}`) stop(queue[0]);
    return new Response(null, { status: 204 });
  }
  startWorker();
  const bytes = await asBytes(body);
  const job = { method, path, body: bytes, size: body instanceof Blob ? body.size : bytes.length };
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const request = { job, name: newId(), resolve, reject };
    signal?.addEventListener("abort", () => abandon(request, signal.reason));
    queue.push(request);
    startWorker();
    advance();
  });
}

useTransport(askWorker);
startWorker();
