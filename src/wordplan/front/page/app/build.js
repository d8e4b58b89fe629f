// What tools/build-app says of this version of the app.

/**
 * `parts` has each large file's size, under its path.
 * @type {{ version: string, parts: Record<string, number> }}
 */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** This is the app's own address. */
export const HOME = new URL(".", location.href).href;

/** This is the cache of this version's files, as service.js names it. */
export const CACHE = `${HOME} ${BUILD.version}`;
