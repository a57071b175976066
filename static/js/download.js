// Fetches the large files, and reports how much of them has arrived. Python can start without the
// app's own code, so that comes last, while Python starts.
import { servedOffline } from "./offline.js";

export const APP = "app.pack";

export class DownloadError extends Error {}

export function download(urls, sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  async function count(name, response) {
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      size += chunk.value.length;
      arrived += chunk.value.length;
      onProgress(arrived / total);
    }
    // A cut connection, or a host that answers every address with its front page.
    if (size !== sizes[name]) throw new Error(`${size} of ${sizes[name]} bytes`);
  }

  const responses = {};
  function get(name, after) {
    responses[name] = after ? after.then(() => fetch(urls[name])) : fetch(urls[name]);
    return responses[name]
      .then((response) => {
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        // The offline copy arrives at once, and counting it would mean reading it twice.
        if (!servedOffline) return count(name, response.clone());
      })
      .catch((error) => Promise.reject(error instanceof DownloadError ? error : new DownloadError(`${name}: ${error.message}`)));
  }

  const runtime = Promise.all(Object.keys(sizes).flatMap((name) => (name === APP ? [] : get(name))));
  return { responses, runtime, finished: Promise.all([runtime, get(APP, !servedOffline && runtime)]) };
}

export function compile(response) {
  // Streaming insists on this type, which some hosts do not know.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

export function importScript(url) {
  return import(url).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(error.message) : error;
  });
}

export function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new DownloadError(src));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
