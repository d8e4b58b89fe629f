// A *snapshot* is Python's memory just after it has imported our modules, which is most of a start.
// The first start of each version saves one, and later starts go on from it. It holds nothing of the
// player's, and is only a cache: without it, or if it does not fit, Python starts afresh.
//
// Memory has the addresses of compiled code in it, but not the code. So every start loads the same
// libraries in the same order before Python runs, and a snapshot is used only with its own *layout*.

import { release } from "./buffers.js";

/** @typedef {{ memory: ArrayBuffer, layout: string | null }} Snapshot */
/** @typedef {{ home: string, cache: string }} Place The app's address, and this version's cache. */

/** These are the compiled modules that ours import. */
const LIBRARY = /\/(msgspec\/_core|_multiarray_umath|_umath_linalg|_native)\.[^/]*\.so$/;
const ROOM = 500e6; // bytes of storage that must be free, so that a snapshot never crowds out a game

/**
 * Loads the libraries into a runtime that has not begun, and describes where that has put them.
 * @param {any} runtime is Emscripten's module
 * @param {string[]} paths are those of all our files
 */
export function loadLibraries(runtime, paths) {
  for (const path of paths.filter((path) => LIBRARY.test(path))) {
    runtime.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  }
  // Pyodide sets itself up by what the browser can do, and by whether it is an iPhone.
  return encodeURI([runtime.wasmTable.length, runtime._malloc(1), navigator.userAgent].join());
}

/** Reads the snapshot, if there is one. @param {Place} place @returns {Promise<Snapshot | undefined>} */
export async function readSnapshot({ home, cache }) {
  try {
    const saved = await caches.match(`${home}snapshot`, { cacheName: cache });
    return saved && { memory: await saved.arrayBuffer(), layout: saved.headers.get("layout") };
  } catch {
    return undefined;
  }
}

/**
 * Takes a snapshot now, and stores it in the background if there is room.
 * @param {Place} place
 * @param {any} pyodide
 * @param {string} layout
 */
export async function saveSnapshot({ home, cache }, pyodide, layout) {
  if (!globalThis.caches) return;
  const loaded = Object.keys(pyodide._module.LDSO.loadedLibsByName);
  if (loaded.some((path) => path.endsWith(".so") && !LIBRARY.test(path))) return;
  const memory = pyodide.makeMemorySnapshot();
  const unused = pyodide._module.HEAP8.length - pyodide._module._sbrk(0);
  const saved = new Response(new Blob([memory.subarray(0, memory.length - unused)]), {
    headers: { layout },
  });
  release(memory.buffer);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage > ROOM) await (await caches.open(cache)).put(`${home}snapshot`, saved);
}

/** Deletes the snapshot, in case it is to blame for a failure. @param {Place} place */
export const dropSnapshot = ({ home, cache }) =>
  globalThis.caches
    ?.open(cache)
    .then((opened) => opened.delete(`${home}snapshot`))
    .catch(() => {});
