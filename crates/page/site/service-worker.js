// Keeps the static site for use offline. `cargo xtask web` fills in the version and the files.
const VERSION = "unbuilt";
const FILES = ["index.html"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `pegsol ${worker.registration.scope} `;

/**
 * Many hosts redirect `index.html` to its folder. A browser refuses a redirected response as a page, so each response is
 * made anew before it is kept.
 * @type {(cache: Cache, path: string) => Promise<void>}
 */
async function keep(cache, path) {
  const response = await fetch(path, { cache: "reload" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await cache.put(path, new Response(await response.blob(), { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(prefix + VERSION);
  await Promise.all(FILES.map((path) => keep(cache, path)));
  // The worker before this one may serve no page at all, so it must not have to be closed first.
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const isHome = new URL(event.request.url).pathname === new URL(worker.registration.scope).pathname;
  const kept = caches.match(isHome ? "index.html" : event.request, { cacheName: prefix + VERSION, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
