// What a tab is in the middle of. A phone may kill the tab at any moment, so all of it is
// written to localStorage after every change, in a record of the tab's own.

import { newId } from "./api.js";

const PREFIX = "wordplan tab ";
const MOST_TABS = 8;

/** A browser that keeps nothing can still play. @template T @param {() => T} action */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Preferences, which all tabs share. @template T @param {string} name @param {T} otherwise @returns {T} */
export const recalled = (name, otherwise) => ({
  ...otherwise,
  ...ifAllowed(() => JSON.parse(localStorage.getItem(name) ?? "{}")),
});

/** @param {string} name @param {object} value @returns {boolean} whether it was kept */
export const remember = (name, value) =>
  ifAllowed(() => (localStorage.setItem(name, JSON.stringify(value)), true)) ?? false;

/** Every tab's record, the newest first. */
function records() {
  const names = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return names
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => recalled(name, { name, at: 0, hash: "", parts: {} }))
    .sort((a, b) => b.at - a.at);
}

/** This tab's own record; or, if it has forgotten which that is, one that no open tab holds. */
async function inheritance() {
  const mine = ifAllowed(() => sessionStorage.getItem(PREFIX)) ?? history.state?.tab;
  const own = records().find(({ name }) => name === mine);
  if (own) return own;
  const locks = await navigator.locks?.query().catch(() => null);
  const free = records().filter(({ name }) => !locks?.held?.some((lock) => lock.name === name));
  return free.find(({ hash }) => hash && hash === location.hash) ?? free[0];
}

const inherited = await inheritance();
if (inherited && !location.hash) history.replaceState(null, "", inherited.hash || "#/");
/** A new name at each load, so that a duplicated tab parts from its original. */
export const TAB = PREFIX + newId();
/** @type {Record<string, object>} */
const parts = inherited?.parts ?? {};
/** Whether the tab is on the screen where the record left off. */
export const resumed = (inherited?.hash || "#/") === (location.hash || "#/");

/** A part of the record, to change in place. @template {object} T @param {string} name @param {T} fresh @returns {T} */
export const kept = (name, fresh) => (parts[name] = { ...fresh, ...parts[name] });

/** @returns {boolean} whether the browser kept it */
export const save = () => remember(TAB, { at: Date.now(), hash: location.hash, parts });

navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});
ifAllowed(() => sessionStorage.setItem(PREFIX, TAB));
if (save()) {
  const spare = records().filter(({ name }, age) => name === inherited?.name || age >= MOST_TABS);
  for (const { name } of spare) localStorage.removeItem(name);
}
// Another tab took this record for an abandoned one.
addEventListener("storage", (event) => event.key === TAB && save());

/** Pictures are too large for localStorage. @template T @param {(store: IDBObjectStore) => IDBRequest<T>} ask @returns {Promise<T | undefined>} */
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

/** @type {{ name: string, picture: Blob } | undefined} for a browser that stores none */
let lastPicture;

/** @param {Blob} picture @returns {Promise<string>} the name to put in the record */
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

/** @param {string} name */
export async function keptPicture(name) {
  if (lastPicture?.name === name) return lastPicture.picture;
  const bytes = await pictureStore((store) => store.get(name));
  return bytes && new Blob([bytes]);
}
