// The first script. It keeps the page readable and honest until Python is ready.
// Its words are in index.html, from ashneon/app/shell.py; `data-boot` on <html> picks among them.
import { DownloadError } from "./download.js";
import { afterPaint } from "./frames.js";
import { onIos } from "./ios.js";
import { makeUpLag } from "./lag.js";
import { keepOffline, offline, servedOffline } from "./offline.js";
import { blameSnapshot, keepSnapshot } from "./snapshot.js";
import { startPython } from "./start.js";
import { stored } from "./stored.js";
import { showLastScreen } from "./waking.js";

const root = document.documentElement;
const files = JSON.parse(document.currentScript.dataset.files);
for (const name in files.urls) files.urls[name] = new URL(files.urls[name], location.href).href;

const each = (selector, action) => document.querySelectorAll(`#boot ${selector}`).forEach(action);

function chosenLanguage() {
  const wishes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const chosen = stored((storage) => storage.getItem("ashneon:language"));
  return [chosen, ...wishes].find((code) => files.languages.includes(code)) ?? files.languages[0];
}

// Starting Python holds the page still, so it waits for the first frame, if one is coming.
function painted() {
  return new Promise((resolve) => {
    if (document.hidden) return resolve();
    addEventListener("visibilitychange", resolve, { once: true });
    afterPaint(resolve);
  });
}

function showProgress(share) {
  each("progress", (bar) => (bar.value = share));
  if (share === 1 && root.dataset.boot === "loading") root.dataset.boot = "starting";
}

function faultOf(error) {
  if (error instanceof DownloadError) return "download";
  const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  // A browser that has an offline copy has run the app, so there it is the file that is damaged.
  return tooOld && !servedOffline ? "browser" : "crash";
}

function showFault(fault, details) {
  root.dataset.boot = "failed";
  each(".boot-fault", (alert) => (alert.hidden = false));
  each(`[data-fault="${fault}"]`, (message) => (message.hidden = false));
  each("pre", (box) => (box.textContent = `${details}\n${navigator.userAgent}`));
  each("[data-retry]", (button) => (button.onclick = () => location.reload()));
  each("[data-repair]", (button) => (button.onclick = offline.repair));
}

async function boot() {
  if (!window.WebAssembly?.Tag) return showFault("browser", "This browser lacks WebAssembly exceptions.");
  makeUpLag();
  const firstFrame = painted();
  const handOver = showLastScreen(firstFrame);
  let compiled;
  try {
    compiled = await startPython(files, firstFrame, showProgress);
  } catch (error) {
    const fault = faultOf(error);
    return fault !== "download" && (await blameSnapshot()) ? location.reload() : showFault(fault, error);
  }
  delete root.dataset.boot;
  handOver();
  keepOffline();
  keepSnapshot(files.urls, compiled);
}

root.lang = chosenLanguage();
root.dataset.boot = "loading";
window.ashneonBoot = { urls: files.urls, onIos };
window.ashneonOffline = offline;
addEventListener("ashneon:crash", ({ detail }) => {
  blameSnapshot();
  showFault("stopped", detail);
});
boot();
