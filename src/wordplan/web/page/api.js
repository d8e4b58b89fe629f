// Talking to the server.

/** @import { Update } from "wordplan-api" */

const LOST =
  "wordplan cannot be reached. Check that it is running, then try again; your game is kept";

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @returns {never} */
function lost(error) {
  throw error instanceof TypeError ? new Refusal(LOST, 0) : error;
}

/** @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
async function request(method, path, body, signal) {
  const raw = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    signal,
    body: raw ? body : JSON.stringify(body),
    headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
  }).catch(lost);
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/** @template T @param {string} method @param {string} path @param {object} [body] @returns {Promise<T>} */
export async function call(method, path, body) {
  const response = await request(method, path, body);
  return (response.status === 204 ? Promise.resolve() : response.json()).catch(lost);
}

/** @param {string} path @param {AbortSignal} signal @param {(update: Update) => void} each */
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

/** Chosen here, so that a request sent twice makes one game. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
