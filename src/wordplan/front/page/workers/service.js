// The service worker: it keeps the app's files, and takes in a picture that is shared to it.
//
// Every file but index.html has its version in its address, so a tab cannot mix two versions. A new
// one is used only once all of it is here, and only by tabs that are opened after that.

/* global BUILD -- tools/build-app puts it above: the version, index.html, and each file's hash */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = service.registration.scope;
const CACHE = `${HOME} ${BUILD.version}`;

/** Stores every file of this version. One that an older version has is not fetched again. */
async function install() {
  const cache = await caches.open(CACHE);
  /** Stores one file, checking any download against its hash. */
  const add = async (/** @type {string[]} */ [path, integrity]) => {
    const address = HOME + path;
    if (await cache.match(address)) return;
    const unchanged = await caches.match(address);
    await cache.put(address, unchanged ?? (await fetch(address, { integrity })));
  };
  await Promise.all(Object.entries(BUILD.files).map(add));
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
    event.waitUntil(dropOldVersions());
  } else if (/^(parts|[0-9a-f]{12})\//.test(path)) {
    // The address begins with parts/, or with a version, which is 12 hexadecimal digits.
    // The file may be of an older version, for a tab that was open before the update.
    event.respondWith(caches.match(HOME + path).then((cached) => cached ?? fetch(request)));
  }
});
