// Where the device keeps its one snapshot: a cache of its own, under an address that names what
// the snapshot is good for. An empty entry says that this device is to do without one.
const CHECKSUM = "Ashneon-Checksum";

async function checksum(buffer) {
  return new Uint32Array(await crypto.subtle.digest("SHA-1", buffer)).join();
}

export async function store({ cacheName, address }, buffer) {
  const headers = { [CHECKSUM]: await checksum(buffer) };
  await caches.delete(cacheName);
  await (await caches.open(cacheName)).put(address, new Response(buffer, { headers }));
}

export const find = ({ cacheName, address }) => caches.match(address, { cacheName });

// Nothing if it is missing or damaged. A damaged one is removed.
export async function retrieve(place) {
  const entry = await find(place);
  if (!entry) return null;
  const buffer = await entry.arrayBuffer().catch(() => null);
  if (buffer && (await checksum(buffer)) === entry.headers.get(CHECKSUM)) return buffer;
  await caches.delete(place.cacheName);
  return null;
}
