// The service worker: it keeps the app's files, and takes in a picture that is shared to it.
//
// Every file but index.html has its version in its address, so a tab cannot mix two versions. A new
// one is used only once all of it is here, and only by tabs that are opened after that.
//
// A game's data is fetched by the page, when that game is first opened. From then on it counts among
// the files that an update must have.

/* global BUILD -- tools/build-app puts it above: the version, index.html, and the hashes of `files` and `data` */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = service.registration.scope;
const CACHE = `${HOME} ${BUILD.version}`;
const DATA_CACHE = `${HOME}data`;

/** Takes the hash off the address of a game's data, which leaves what all its versions share. */
const unversioned = (/** @type {string} */ address) => address.replace(/-\w+\.bin$/, "");

/** Lists the addresses of the games' data that is stored, of any version. */
async function storedData() {
  if (!(await caches.has(DATA_CACHE))) return [];
  return (await (await caches.open(DATA_CACHE)).keys()).map(({ url }) => url);
}

/**
 * Stores one file, checking any download against its hash. One that an older version has is not
 * fetched again.
 * @param {string} name is the cache's
 * @param {string[]} file is its path and its hash
 */
async function store(name, [path, integrity]) {
  const [cache, address] = [await caches.open(name), HOME + path];
  if (await cache.match(address)) return;
  const unchanged = await caches.match(address);
  await cache.put(address, unchanged ?? (await fetch(address, { integrity })));
}

/** Stores this version's data for each game that the player has opened. */
async function updateData() {
  const opened = (await storedData()).map(unversioned);
  const wanted = Object.entries(BUILD.data).filter(([x]) => opened.includes(unversioned(HOME + x)));
  await Promise.all(wanted.map((file) => store(DATA_CACHE, file)));
}

/** Stores every file of this version that the player needs. */
async function install() {
  await Promise.all(Object.entries(BUILD.files).map((file) => store(CACHE, file)));
  await updateData();
  await service.skipWaiting();
}

/**
 * Deletes older versions that no tab uses. A tab holds a lock with the name of its version's cache.
 */
async function dropOldVersions() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  for (const name of older.filter((name) => name.startsWith(`${HOME} `))) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/** Deletes the data of other versions, once none of them is left and ours has taken its place. */
async function dropOldData() {
  await updateData(); // a tab of an older version may have opened a game since the update
  const versions = (await caches.keys()).filter((name) => name.startsWith(`${HOME} `));
  if (versions.some((name) => name !== CACHE)) return;
  for (const address of await storedData()) {
    if (!BUILD.data[address.replace(HOME, "")])
      await (await caches.open(DATA_CACHE)).delete(address);
  }
}

/**
 * Puts a shared picture in a cache, where the page looks for it when it opens.
 * @param {Request} request
 */
async function receive(request) {
  try {
    const picture = (await request.formData()).get("picture");
    await (await caches.open(`${HOME}shared`)).put(`${HOME}shared`, new Response(picture));
    return Response.redirect(HOME, 303);
  } catch {
    return Response.redirect(`${HOME}?unshared`, 303);
  }
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(HOME, "").replace(/[?#].*/s, "");
  if (request.method === "POST" && path === "share") {
    event.respondWith(receive(request));
  } else if (path === "" || path === "index.html") {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(BUILD.index, { headers }));
    event.waitUntil(dropOldVersions().then(dropOldData));
  } else if (/^(parts|[0-9a-f]{12})\//.test(path)) {
    // The address begins with parts/, or with a version, which is 12 hexadecimal digits.
    // The file may be of an older version, for a tab that was open before the update.
    event.respondWith(caches.match(HOME + path).then((cached) => cached ?? fetch(request)));
  }
});
