// Where the device keeps its one snapshot: inside the offline copy, so that an update or Repair
// clears it, and because WebKit's private tabs forget a cache that nobody holds open. Its address
// names what it is good for. An empty entry says that this device is to do without one.
const CHECKSUM = "Ashneon-Checksum";

// FNV-1a, a word at a time. `crypto.subtle` would copy all 20 MB before it began.
function checksum(buffer) {
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  let sum = buffer.byteLength;
  for (let place = 0; place < words.length; place++) sum = Math.imul(sum ^ words[place], 16777619);
  return `${sum}`;
}

async function emptied(address) {
  const scope = new URL(".", address).href;
  const name = (await caches.keys()).find((each) => each.endsWith(scope));
  if (!name) throw new Error("There is no offline copy.");
  const cache = await caches.open(name);
  await cache.delete(address, { ignoreSearch: true });
  return cache;
}

export async function store(address, buffer) {
  const headers = { [CHECKSUM]: checksum(buffer) };
  await (await emptied(address)).put(address, new Response(buffer, { headers }));
}

// Nothing if it is missing or damaged. A damaged one is removed.
export async function retrieve(address) {
  const entry = await caches.match(address);
  if (!entry) return null;
  const buffer = await entry.arrayBuffer().catch(() => null);
  if (buffer && checksum(buffer) === entry.headers.get(CHECKSUM)) return buffer;
  await emptied(address);
  return null;
}
