// Starting Python. It comes in a few large *parts*, each a gzipped archive of files.

import { release } from "./buffers.js";
import { loadLibraries, readSnapshot, saveSnapshot } from "./snapshot.js";

export const NO_DOWNLOAD =
  "wordplan could not be downloaded. It needs the internet this once; connect, then try again";

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files Each content is under its path. */

const GZIP = 0x1f; // the first byte of a gzipped file
const NEWLINE = 10;

/** Unzips a part, and fails unless it is whole. @param {Blob} part */
async function inflated(part) {
  const stream = part.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Splits an archive, which is a line of JSON with each file's size, and then the files.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Files}
 */
export function unpacked(bytes) {
  let at = bytes.indexOf(NEWLINE) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))));
  return Object.fromEntries(sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

/**
 * Downloads a file, and counts its bytes as they come.
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
async function fetched(address, count) {
  count(0); // so that the wait for its first bytes shows too
  // The browser's own cache may hold a damaged download, which a new try must not be given.
  const reader = (await fetch(address, { cache: "reload" })).body?.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    chunks.push(chunk);
    count(chunk.length);
  }
  return new Blob(chunks);
}

/**
 * Gives the archive of each part. A part that had to be fetched goes into the cache, where
 * service.js finds it, so that nothing is fetched twice. It is kept inflated, which shortens every
 * later start.
 * @param {Record<string, number>} parts has each part's size, under its path
 * @param {string} home is the app's address
 * @param {string} cache
 * @param {(received: number, size: number) => void} progress
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
export async function downloaded(parts, home, cache, progress) {
  let [received, size] = [0, 0];
  /** Gives one part's archive, from the cache or else by downloading and caching it. */
  const obtained = async (/** @type {string} */ path) => {
    const cached = await globalThis.caches?.match(home + path).catch(() => {});
    const held = cached && new Uint8Array(await cached.arrayBuffer());
    if (held && held[0] !== GZIP) return held;
    if (!held) size += parts[path];
    const count = (/** @type {number} */ bytes) => progress((received += bytes), size);
    const bytes = await inflated(held ? new Blob([held]) : await fetched(home + path, count));
    await globalThis.caches
      ?.open(cache)
      .then((opened) => opened.put(home + path, new Response(new Blob([bytes]))))
      .catch(() => {});
    return bytes;
  };
  return Promise.all(Object.keys(parts).map(obtained)).catch(() => Promise.reject(NO_DOWNLOAD));
}

/** Puts files into Python's file system. @param {{ FS: any }} python @param {Files} files */
export function install({ FS }, files) {
  for (const [path, content] of Object.entries(files)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

/**
 * Starts Pyodide, which is Python for a browser, with our files in place and our modules imported.
 * @param {Promise<Uint8Array<ArrayBuffer>[]>} archives
 * @param {import("./snapshot.js").Place} place
 * @param {(error: unknown) => void} fail
 */
export async function startPython(archives, place, fail) {
  const folder = new URL("../pyodide/", import.meta.url).href;
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) =>
    import(folder + name).catch(() => Promise.reject(NO_DOWNLOAD)),
  );
  const [parts, snapshot, { loadPyodide }, { default: createRuntime }] = await Promise.all([
    archives,
    readSnapshot(place),
    scripts[0],
    scripts[1],
  ]);
  /** @type {Files} */
  const files = Object.assign({}, ...parts.map(unpacked));
  const { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library, ...rest } = files;
  const { "pyodide-lock.json": lock, "environment.json": environment, ...installed } = rest;
  const parsed = (/** @type {Uint8Array} */ json) => JSON.parse(new TextDecoder().decode(json));
  // Pyodide fetches two files, which are here already. From now on nothing else can be fetched.
  // The interpreter does not go through its response, which would make two more copies of it.
  globalThis.fetch = async (url) =>
    String(url) === `${folder}python_stdlib.zip` ? new Response(library) : Response.error();
  // Pyodide would only log a failure, and then wait for ever.
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(wasm, imports).catch((error) => Promise.reject(fail(error)));

  /** Starts from a snapshot, or else afresh. @param {import("./snapshot.js").Snapshot} [from] */
  async function start(from) {
    let layout = "";
    const createPyodideModule = async (/** @type {any} */ settings) => {
      settings.onRuntimeInitialized = () => {
        try {
          install(settings, installed);
          layout = loadLibraries(settings, Object.keys(installed));
        } catch (error) {
          fail(error);
        }
      };
      const runtime = await createRuntime(settings);
      if (from && from.layout !== layout) throw new Error("the snapshot has another layout");
      if (from) runtime.growMemory(from.memory.byteLength);
      return runtime;
    };
    const pyodide = await loadPyodide({
      indexURL: folder,
      createPyodideModule,
      lockFileContents: parsed(lock),
      env: parsed(environment),
      ...(from ? { _loadSnapshot: from.memory } : { _makeSnapshot: true }),
    });
    if (from) return pyodide;
    pyodide.runPython("from wordplan.front.web.worker import preload; preload()");
    saveSnapshot(place, pyodide, layout).catch(console.warn);
    return pyodide;
  }

  const resumed = snapshot && (await start(snapshot).catch(console.warn));
  if (snapshot) release(snapshot.memory);
  const pyodide = resumed ?? (await start());
  release(wasm.buffer); // that part is compiled or copied by now, and none of it is read again
  return pyodide;
}
