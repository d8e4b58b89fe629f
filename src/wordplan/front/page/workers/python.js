// Starting Python. It comes in a few large *parts*, each a gzipped archive of files.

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
  const reader = (await fetch(address)).body?.getReader();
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
      .then((opened) => opened.put(home + path, new Response(bytes)))
      .catch(() => {});
    return bytes;
  };
  return Promise.all(Object.keys(parts).map(obtained)).catch(() => Promise.reject(NO_DOWNLOAD));
}

/** Puts files into Python's file system. @param {any} pyodide @param {Files} files */
export function install(pyodide, files) {
  for (const [path, content] of Object.entries(files)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
}

/**
 * Starts Pyodide, which is Python for a browser, with our files in place.
 * @param {Files} files
 * @param {(error: unknown) => void} fail
 */
export async function startPython(files, fail) {
  const { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library, ...installed } = files;
  const folder = new URL("../pyodide/", import.meta.url).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)),
  ).catch(() => Promise.reject(NO_DOWNLOAD));
  // Pyodide fetches two files, which are here already. From now on nothing else can be fetched.
  const given = new Map([
    ["pyodide.asm.wasm", new Response(wasm, { headers: { "content-type": "application/wasm" } })],
    ["python_stdlib.zip", new Response(library)],
  ]);
  globalThis.fetch = async (url) => given.get(String(url).replace(folder, "")) ?? Response.error();
  // It would only log this failure, and then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => Promise.reject(fail(error)));
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[`/app/${name}`]);
  const pyodide = await loadPyodide({
    indexURL: folder,
    createPyodideModule,
    lockFileContents: JSON.parse(text("pyodide-lock.json")),
    env: JSON.parse(text("environment.json")),
  });
  install(pyodide, installed);
  return pyodide;
}
