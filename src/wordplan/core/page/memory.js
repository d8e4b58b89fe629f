// What a tab is in the middle of. A phone may kill the tab at any moment, so all of it is
// written to localStorage after every change, in a record of the tab's own.

import { newId } from "./api.js";

const PREFIX = "wordplan tab ";
const MOST_TABS = 8; // records of closed tabs pile up, and all share about 5 MB

/**
 * Tries to use the storage, and gives undefined if the browser refuses: the page still works.
 * @template T
 * @param {() => T} action
 */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Reads preferences, which all tabs share, on top of their defaults.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export const recalled = (name, otherwise) => ({
  ...otherwise,
  ...ifAllowed(() => JSON.parse(localStorage.getItem(name) ?? "{}")),
});

/**
 * Stores a value, and says whether the browser kept it.
 * @param {string} name
 * @param {object} value
 */
export const remember = (name, value) =>
  ifAllowed(() => (localStorage.setItem(name, JSON.stringify(value)), true)) ?? false;

/** Lists every tab's record, the newest first. */
function records() {
  const names = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return names
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => recalled(name, { name, at: 0, hash: "", parts: {} }))
    .sort((a, b) => b.at - a.at);
}

/**
 * Finds this tab's record. A killed tab has forgotten which it was, so it takes one that no open
 * tab holds.
 */
async function inheritance() {
  const mine = ifAllowed(() => sessionStorage.getItem(PREFIX)) ?? history.state?.tab;
  const own = records().find(({ name }) => name === mine);
  if (own) return own;
  const locks = await navigator.locks?.query().catch(() => null);
  const free = records().filter(({ name }) => !locks?.held?.some((lock) => lock.name === name));
  return free.find(({ hash }) => hash && hash === location.hash) ?? free[0];
}

// A tab that opens at no address goes to where its record left off.
const inherited = await inheritance();
if (inherited && !location.hash) history.replaceState(null, "", inherited.hash || "#/");
/**
 * The name of this tab's record is new at each load, so that a duplicated tab parts from its
 * original.
 */
export const TAB = PREFIX + newId();
/** @type {Record<string, object>} */
const parts = inherited?.parts ?? {};
/** This says whether the tab is on the screen where the record left off. */
export const resumed = (inherited?.hash || "#/") === (location.hash || "#/");

/**
 * Gives a named part of the record, on top of its defaults. Changes to it are saved at each draw.
 * @template {object} T
 * @param {string} name
 * @param {T} fresh
 * @returns {T}
 */
export const kept = (name, fresh) => (parts[name] = { ...fresh, ...parts[name] });

/** Writes the record, and says whether the browser kept it. */
export const save = () => remember(TAB, { at: Date.now(), hash: location.hash, parts });

// An open tab holds a lock with its record's name, which tells the other tabs to leave it alone.
navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});
ifAllowed(() => sessionStorage.setItem(PREFIX, TAB));
if (save()) {
  const spare = records().filter(({ name }, age) => name === inherited?.name || age >= MOST_TABS);
  for (const { name } of spare) localStorage.removeItem(name);
}
// If another tab takes this record for an abandoned one, it is written again.
addEventListener("storage", (event) => event.key === TAB && save());

/**
 * Makes one request of the pictures' database, since they are too large for localStorage. It gives
 * undefined on any failure.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
function pictureStore(ask) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("wordplan pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const change = opening.result.transaction("pictures", "readwrite");
      const request = ask(change.objectStore("pictures"));
      change.oncomplete = change.onabort = () => resolve(request.result);
      opening.result.close();
    };
  }).catch(() => undefined);
}

/**
 * The last picture is also held here, for a browser that stores none.
 * @type {{ name: string, picture: Blob } | undefined}
 */
let lastPicture;

/**
 * Stores a picture, drops those that no record names, and gives the name to put in the record.
 * @param {Blob} picture
 */
export async function keepPicture(picture) {
  const [name, bytes] = [newId(), await picture.arrayBuffer()];
  const wanted = JSON.stringify(records());
  lastPicture = { name, picture };
  for (const old of (await pictureStore((store) => store.getAllKeys())) ?? []) {
    if (!wanted.includes(String(old))) await pictureStore((store) => store.delete(old));
  }
  await pictureStore((store) => store.put(bytes, name));
  return name;
}

/** Fetches a stored picture, if the browser still has it. @param {string} name */
export async function keptPicture(name) {
  if (lastPicture?.name === name) return lastPicture.picture;
  const bytes = await pictureStore((store) => store.get(name));
  return bytes && new Blob([bytes]);
}
