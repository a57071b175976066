// The service worker. The build puts RELEASE, a version and its files, in front of this.
// A release is stored whole or not at all, and takes over only when a page asks it to.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const home = self.registration.scope;

// The cache would look for a request with the very headers that the file was stored under, and a
// start's requests have others. Accept-Encoding is added only later, so it does no harm.
const varies = (response) => !/^(accept-encoding)?$/i.test(response.headers.get("Vary") ?? "");

const forAnyRequest = {
  cacheWillUpdate({ response }) {
    if (!varies(response)) return response;
    const headers = new Headers(response.headers);
    headers.delete("Vary");
    return new Response(response.body, { headers });
  },

  // One that an earlier release stored is fetched again.
  cachedResponseWillBeUsed: ({ event, cachedResponse }) =>
    event.type === "install" && cachedResponse && varies(cachedResponse) ? null : cachedResponse,
};

const sameRelease = {
  // Workbox would download the unhashed files again; asking whether they changed is enough.
  requestWillFetch({ request }) {
    const unhashed = request.cache === "reload" && !request.url.startsWith(`${home}assets/`);
    return unhashed ? new Request(request, { cache: "no-cache" }) : request;
  },

  // The host may have moved on to another release, or answer anything with its front page.
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    if (new URL(request.url).pathname === new URL(home).pathname) {
      return (await response.clone().text()).includes(RELEASE.version) ? response : null;
    }
    return response.headers.get("Content-Type")?.startsWith("text/html") ? null : response;
  },
};

const precache = new PrecacheController({ plugins: [sameRelease, forAnyRequest] });
precache.precache(RELEASE.files);
registerRoute(new PrecacheRoute(precache));
const page = precache.createHandlerBoundToURL("./");
// Chat apps add a query of their own to links.
registerRoute(({ url }) => [home, `${home}index.html`].includes(url.origin + url.pathname), page);

// As a start reads it: from whichever cache answers first, for any request, to its end.
async function readable(url) {
  const response = await caches.match(precache.getCacheKeyForURL(url));
  return Boolean(response && !varies(response) && (await response.blob()).size);
}

const stored = () =>
  Promise.all(precache.getCachedURLs().map(readable)).then((each) => each.every(Boolean), () => false);

async function report(event) {
  // The user may have cleared the cache. Workbox fills it only during an install.
  const refill = () => precache.install({ type: "install", waitUntil() {} });
  const whole = (await stored()) || (await refill().then(stored, () => false));
  event.ports[0].postMessage({ version: RELEASE.version, whole });
}

// Where the browser can, it reads these from the cache itself, with no trip through this worker.
addEventListener("install", (event) => event.addRoutes?.({ condition: { urlPattern: "assets/*" }, source: "cache" }));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "report") event.waitUntil(report(event));
});
