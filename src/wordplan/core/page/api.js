// Talking to the *planner*, which is the Python that answers the page. Every request goes through
// `transport`. That is HTTP, except in the offline *app*, where Python runs inside the browser.

/** @import { Update } from "wordplan-api" */

const LOST =
  "wordplan cannot be reached. Check that it is running, then try again; nothing is lost";
const FAILED = "that did not work. Try again; nothing is lost";

/** A failure whose message is meant for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status is 0 if there was no answer
   * @param {boolean} noBoard says that a picture was opened, and no board was found in it
   */
  constructor(message, status, noBoard = false) {
    super(message);
    this.status = status;
    this.noBoard = noBoard;
  }
}

/**
 * @typedef {(method: string, path: string, body?: object, signal?: AbortSignal,
 *   background?: boolean) => Promise<Response>} Transport
 */

/** @type {Transport} */
let transport = askServer;

/** Sends all requests another way from now on. The app has no server. @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** Sends a request to the server. @type {Transport} */
function askServer(method, path, body, signal) {
  const raw = body instanceof Blob;
  return fetch(`api${path}`, {
    method,
    signal,
    body: raw ? body : JSON.stringify(body),
    headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
  });
}

/**
 * Turns the TypeError of a broken connection into a refusal.
 * @param {unknown} error
 * @returns {never}
 */
function lost(error) {
  throw error instanceof TypeError ? new Refusal(LOST, 0) : error;
}

/** Sends a request, and throws a Refusal unless it succeeds. @type {Transport} */
async function request(method, path, body, signal, background) {
  const response = await transport(method, path, body, signal, background).catch(lost);
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new Refusal(problem?.error ?? FAILED, response.status, problem?.no_board);
}

/**
 * Makes a request and gives its answer, or throws a refusal. It also throws once the signal has
 * fired.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(method, path, body, signal) {
  const response = await request(method, path, body, signal);
  const answer = response.status === 204 ? null : await response.json().catch(lost);
  signal?.throwIfAborted();
  return answer;
}

/**
 * Fetches rules and names that never change. They bypass `transport`: the app has them as files, so
 * that its first screen need not wait for Python.
 * @param {string} name
 */
export const loadFacts = async (name) =>
  (await fetch(new URL(`../../api/facts/${name}`, import.meta.url))).json();

/**
 * Reads a stream to its end, and passes on each update. Work that pauses is asked to go on. Each
 * time that it begins again, it sends its `work` and repeats what it has found.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(update: Update) => void} each
 * @param {boolean} [background] lets the app break the work off for any other request
 */
export async function follow(path, signal, each, background) {
  const { body } = await request("GET", path, undefined, signal, background);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, paused] = ["", false];
  while (reader) {
    const { done, value } = await reader.read().catch(lost);
    signal.throwIfAborted();
    if (done) break;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const update of lines.map((line) => JSON.parse(line))) {
      if (update.error) throw new Refusal(update.error, 400);
      if (update.paused) paused = true;
      else each(update);
    }
  }
  if (paused) await follow(path, signal, each, background);
}

/**
 * Hands an answer to the player as a file, and gives that file.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const file = await (await request("GET", path)).blob().catch(lost);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The address is kept for a minute, since the browser does not say when it has saved the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return file;
}

/**
 * Makes a random id. The page chooses a new game's id, so that a request sent twice makes one game.
 */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
