// Talking to the planner. Every request goes through `transport`.

/** @import { Update } from "wordplan-api" */

const LOST =
  "wordplan cannot be reached. Check that it is running, then try again; nothing is lost";
const FAILED = "that did not work. Try again; nothing is lost";

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @typedef {(method: string, path: string, body?: object, signal?: AbortSignal) => Promise<Response>} Transport */

/** @type {Transport} */
let transport = askServer;

/** For the app, which has no server. @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** @type {Transport} */
function askServer(method, path, body, signal) {
  const raw = body instanceof Blob;
  return fetch(`api${path}`, {
    method,
    signal,
    body: raw ? body : JSON.stringify(body),
    headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
  });
}

/** @param {unknown} error @returns {never} */
function lost(error) {
  throw error instanceof TypeError ? new Refusal(LOST, 0) : error;
}

/** @type {Transport} */
async function request(method, path, body, signal) {
  const response = await transport(method, path, body, signal).catch(lost);
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new Refusal(problem?.error ?? FAILED, response.status);
}

/** Once the signal has fired, no answer is given. @template T @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<T>} */
export async function call(method, path, body, signal) {
  const response = await request(method, path, body, signal);
  const answer = response.status === 204 ? null : await response.json().catch(lost);
  signal?.throwIfAborted();
  return answer;
}

/** Read a stream of updates to its end. @param {string} path @param {AbortSignal} signal @param {(update: Update) => void} each */
export async function follow(path, signal, each) {
  const { body } = await request("GET", path, undefined, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value } = await reader.read().catch(lost);
    signal.throwIfAborted();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const update of lines.map((line) => JSON.parse(line))) {
      if (update.error) throw new Refusal(update.error, 400);
      each(update);
    }
  }
}

/** Hands an answer to the player as a file, and gives that file. @param {string} path @param {string} name */
export async function download(path, name) {
  const file = await (await request("GET", path)).blob().catch(lost);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return file;
}

/** A game's name is chosen here, so that a request sent twice makes one game. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
