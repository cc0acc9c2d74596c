// Keeps the static site for use offline. `cargo xtask web` fills in the version and the files.
const VERSION = "unbuilt";
const FILES = ["index.html"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `pegsol ${worker.registration.scope} `;

worker.addEventListener("install", (event) => {
  const fresh = FILES.map((path) => new Request(path, { cache: "reload" }));
  event.waitUntil(caches.open(prefix + VERSION).then((cache) => cache.addAll(fresh)));
});

worker.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

worker.addEventListener("fetch", (event) => {
  const isHome = new URL(event.request.url).pathname === new URL(worker.registration.scope).pathname;
  const kept = caches.match(isHome ? "index.html" : event.request, { cacheName: prefix + VERSION, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
