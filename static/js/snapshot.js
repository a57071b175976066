// The page's side of the memory snapshot, which spares a start all of Python's loading.
// `data-snapshot` on <html> ends as "restored", "stored" or "none".
import { onIos } from "./ios.js";
import { offline, scope, version } from "./offline.js";
import { retrieve, store } from "./snapshot/shelf.js";
import { stored } from "./stored.js";

const AT_RISK = "ashneon:snapshot";
const root = document.documentElement;
// The memory depends on the release, and on which of Pyodide's helpers the browser can run.
const address = `${scope}snapshot?${new URLSearchParams({ version, onIos, browser: navigator.userAgent })}`;
let restored = false;

// A note that outlives only a crash of the tab in plain sight, such as for lack of memory.
const noteRisk = () => stored(() => document.hidden || sessionStorage.setItem(AT_RISK, address));
const endRisk = () => stored(() => sessionStorage.removeItem(AT_RISK));
const crashed = stored(() => sessionStorage.getItem(AT_RISK)) === address;
endRisk();
addEventListener("pagehide", endRisk);
addEventListener("visibilitychange", endRisk);

// Until the next release, browser version or Repair.
const doWithout = () => store(address, new ArrayBuffer(0));

async function read() {
  if (crashed) await doWithout();
  const buffer = await retrieve(address);
  restored = Boolean(buffer?.byteLength);
  if (restored) noteRisk();
  return restored ? buffer : null;
}

export const readSnapshot = () => read().catch(() => null);

// After a failure. It answers whether a snapshot was in use, and the next start will be without.
export const blameSnapshot = async () => restored && doWithout().then(() => true, () => false);

async function make(urls, compiled) {
  const worker = new Worker(urls["maker.js"]);
  noteRisk();
  const failure = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("The worker did not run.");
    worker.postMessage({ urls, compiled, onIos, address });
  }).catch(String);
  worker.terminate();
  endRisk();
  if (!failure) return true;
  console.warn("No snapshot:", failure);
  await doWithout();
}

// Called once the app runs. The maker takes its files from the offline copy, so it waits for that.
export async function keepSnapshot(urls, compiled) {
  endRisk();
  while (!restored && offline.state() !== "ready") {
    await new Promise((resolve) => addEventListener("ashneon:offline", resolve, { once: true }));
  }
  // One tab at a time, and the next finds it made.
  const makeIfMissing = async () => !(await caches.match(address)) && make(urls, compiled);
  const made = await navigator.locks.request(address, makeIfMissing).catch(() => false);
  root.dataset.snapshot = restored ? "restored" : made ? "stored" : "none";
}
