// The player's files, in IndexedDB. Each write makes a new *edition* of them, so that a tab can
// tell when another has been there.

/** @typedef {[name: string, content: Uint8Array | undefined, changed: number]} StoredFile */

/**
 * Waits for a request of the database.
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Runs one transaction, so that all of the work is on disk or none is. The connection is new each
 * time, since Safari breaks those of a tab in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, notes: IDBObjectStore, edition: number) => T} work
 * @returns {Promise<Awaited<T>>}
 */
async function transact(mode, work) {
  const [opening, names] = [indexedDB.open("wordplan"), ["files", "notes"]];
  opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  const transaction = database.transaction(names, mode, { durability: "strict" });
  database.close(); // once the transaction is over
  const [files, notes] = names.map((name) => transaction.objectStore(name));
  const over = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = result(notes.get("edition")).then((edition) => work(files, notes, edition ?? 0));
  done.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([done, over]))[0];
}

/**
 * Reads the edition, and all the files unless that edition is the one held.
 * @param {number | null} held
 */
export const readFiles = (held) =>
  transact("readonly", async (files, _, edition) => ({
    edition,
    files: edition === held ? null : await result(files.getAll()),
  }));

/**
 * Writes changes that were made to the edition `basis`, and gives the new edition. If `basis` is no
 * longer the latest, it writes nothing and gives null.
 * @param {StoredFile[]} changes
 * @param {number | null} basis
 */
export const writeFiles = (changes, basis) =>
  transact("readwrite", (files, notes, edition) => {
    if (edition !== basis) return null;
    for (const [name, content, changed] of changes) {
      if (content) files.put([name, content, changed], name);
      else files.delete(name);
    }
    notes.put(edition + 1, "edition");
    return edition + 1;
  });
