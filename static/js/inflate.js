// The build gzips our zips itself, since hosts compress only the types that they know.
// The service worker stores them inflated, and marked so, which spares every later start the work.
const MARK = "Ashneon-Inflated";

export async function inflated(response) {
  if (response.headers.has(MARK)) return response;
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  // Read whole, so that a damaged file fails here.
  return new Response(await new Response(stream).arrayBuffer(), { headers: { [MARK]: "yes" } });
}
