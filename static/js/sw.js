// The service worker. The build puts RELEASE, a version and its files, in front of this.
// A release is stored whole or not at all, and takes over only when a page asks it to.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const home = self.registration.scope;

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

const precache = new PrecacheController({ plugins: [sameRelease] });
precache.precache(RELEASE.files);
registerRoute(new PrecacheRoute(precache));
const page = precache.createHandlerBoundToURL("./");
// Chat apps add a query of their own to links.
registerRoute(({ url }) => [home, `${home}index.html`].includes(url.origin + url.pathname), page);

async function stored() {
  const copies = precache.getCachedURLs().map((url) => precache.matchPrecache(url));
  return (await Promise.all(copies)).every(Boolean);
}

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
