// What tools/build-app says of this version of the app.

/**
 * `parts` has each large file's size, under its path. `data` has the same for each game whose data
 * is fetched only when it is opened, under the game's folder.
 * @type {{ version: string, parts: Record<string, number>, data: Record<string, Record<string, number>> }}
 */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** This is the app's own address. */
export const HOME = new URL(".", location.href).href;

/** This is the cache of this version's files, as service.js names it. */
export const CACHE = `${HOME} ${BUILD.version}`;

/** This is the cache of the games' data, which all versions share. service.js names it too. */
export const DATA_CACHE = `${HOME}data`;
