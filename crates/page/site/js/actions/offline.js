// Has the static site kept for use offline, and tells when a newer one has come.

import { words } from "../text/index.js";
import { notify } from "./notices.js";

export function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let hasWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hasWorker) notify(() => words.updateReady, { label: () => words.reload, run: () => location.reload() });
    hasWorker = true;
  });
  // Where it is refused, the page works all the same, but not offline.
  workers.register("service-worker.js").catch(() => {});
}
