// What tools/build-app says of this version of the app.

/** @type {{ version: string, parts: Record<string, number> }} each large file's size, by its path */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** The app's own address. */
export const HOME = new URL(".", location.href).href;

/** The cache of this version's files, as service.js names it. */
export const CACHE = `${HOME} ${BUILD.version}`;
