// What the page and the worker say to each other. The page sends a Job, which is one request. Its
// `leash` is an address that the page revokes to stop the work. A Job whose method is "DATA" has a
// game's folder as its path, and the archive of that game's data as its body. The worker sends News.

/**
 * @typedef {{ method: string, path: string, body: Uint8Array<ArrayBuffer>, size: number, leash: string }}
 *   Job
 */
/** @typedef {{ status: number, content: Uint8Array<ArrayBuffer> }} Reply */
/**
 * @typedef {{ type: "alive" | "ready" | "stored" | "unstored" }
 *   | { type: "loading", received: number, size: number }
 *   | { type: "failed", message?: string }
 *   | { type: "lines", text: string }
 *   | ({ type: "reply" } & Reply)} News
 */

export {};
