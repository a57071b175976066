// The page's side of the service worker. Python draws the notices and buttons from `state()`.

const LOOK_FOR_UPDATES_MS = 60 * 60 * 1000;
const RETRY_TAKEOVER_MS = 3000;
const root = document.documentElement;
export const version = document.querySelector("meta[name=ashneon-version]").content;
export const scope = new URL(".", location.href).href;

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // some browsers throw here when storage is blocked
  }
}

const workers = serviceWorkers();
export const servedOffline = Boolean(workers?.controller);
let state = workers ? (servedOffline ? "ready" : "caching") : "unavailable";
let registration;

function become(next) {
  root.toggleAttribute("data-offline-ready", next === "ready" || next === "update");
  if (next === state) return;
  state = next;
  dispatchEvent(new Event("ashneon:offline"));
}

// The version that a worker holds, and whether the browser still has all its files.
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("report", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function review() {
  const { installing, waiting, active } = registration;
  if (waiting && active) return become("update");
  if (!installing && !waiting && !active) return become("failed");
  if (active?.state !== "activated") return become("caching");
  const held = await ask(active);
  // The versions differ when another tab has taken an update.
  if (held.version !== version || registration.waiting) become("update");
  else become(held.whole ? "ready" : "failed");
}

// Called once the app runs: the worker then finds the large files in the browser's HTTP cache.
export async function keepOffline() {
  if (!workers) return;
  try {
    registration = await workers.register("sw.js");
  } catch {
    return become("failed");
  }
  const watch = (worker) => worker?.addEventListener("statechange", review);
  [registration.installing, registration.waiting, registration.active].forEach(watch);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  review();

  // An installed app can stay open for days without loading a page.
  let lastLook = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - lastLook < LOOK_FOR_UPDATES_MS) return;
    lastLook = Date.now();
    registration.update().catch(() => {}); // offline; the next look will do
  });
}

// Chromium puts a takeover off, for up to five minutes, if a request wakes the old worker as it
// stops. It tries again whenever a page or a worker loads, and this one does nothing unless asked.
function retryTakeover(previous) {
  setTimeout(() => {
    previous?.terminate();
    if (registration.waiting) retryTakeover(new Worker(globalThis.ashneonBoot.urls["maker.js"]));
  }, RETRY_TAKEOVER_MS);
}

export const offline = {
  state: () => state,

  update() {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated") location.reload();
    });
    waiting.postMessage("take over");
    retryTakeover();
  },

  // Fetches the app afresh. Saves are in localStorage, which this leaves alone.
  async repair() {
    const { urls } = globalThis.ashneonBoot;
    try {
      // Without the host, clearing the offline copy would leave nothing to run.
      if (!(await fetch("sw.js", { cache: "no-store" })).ok) throw new Error();
    } catch {
      return alert(document.querySelector(`#boot > [lang=${root.lang}]`).dataset.noHost);
    }
    if (workers) {
      await (await workers.getRegistration())?.unregister();
      const ours = (await caches.keys()).filter((name) => name.endsWith(scope));
      await Promise.all(ours.map((name) => caches.delete(name)));
    }
    // The HTTP cache may hold the damaged file too.
    const refetch = async (url) => (await fetch(url, { cache: "reload" })).blob();
    await Promise.allSettled(Object.values(urls).map(refetch));
    location.reload();
  },
};
