// Starts Pyodide and PyScript side by side, and settles when the app is ready or cannot be.
import { APP, compile, download, importScript, loadScript } from "./download.js";
import { servedOffline } from "./offline.js";
import { readSnapshot } from "./snapshot.js";

const COMPILED = ["pyodide.asm.wasm", "msgspec.wasm"];

// It resolves to the compiled WebAssembly, by name.
export async function startPython({ urls, sizes }, painted, onProgress) {
  // The network is slow, so it starts at once. The offline copy would only hold up the first frame.
  if (servedOffline) await painted;
  const { responses, runtime, finished } = download(urls, sizes, onProgress);
  const snapshot = readSnapshot();
  const files = {};
  for (const [name, response] of Object.entries(responses)) {
    // WebAssembly is compiled as it arrives. Python gets only files that are known to be whole.
    const [after, read] = COMPILED.includes(name) ? [painted, compile] : [name === APP ? finished : runtime, bytes];
    files[name] = after.then(() => response).then(read);
  }
  try {
    await Promise.all([
      finished.then(() => onProgress(1)),
      ...Object.values(files),
      painted.then(() => runScripts(urls, files, snapshot)),
    ]);
  } catch (error) {
    await finished; // a failed download is the cause of whatever else went wrong
    throw error;
  }
  return Object.fromEntries(await Promise.all(COMPILED.map(async (name) => [name, await files[name]])));
}

const bytes = async (response) => new Uint8Array(await response.arrayBuffer());

function runScripts(urls, files, snapshot) {
  const emscripten = loadScript(urls["pyodide.asm.js"]).then(() => window.pyodideAsm);
  const page = importScript(urls["page.js"]);
  let fail;
  const failed = new Promise((_resolve, reject) => (fail = reject));
  // PyScript leaves its failures unhandled. So do browser extensions, and theirs stop nothing.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (Object.values(urls).some((url) => `${reason?.stack}`.includes(url))) fail(reason);
  });

  Object.assign(ashneonBoot, { emscripten, page, files, snapshot }); // for interpreter.js

  async function startPyScript() {
    const { hooks } = await importScript(urls["pyscript.js"]);
    // PyScript reports an exception in main.py here, and nowhere else.
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => {
        console.error(error);
        if (error instanceof Error) fail(error);
      };
    });
  }

  const ready = new Promise((resolve) => {
    const attributeFilter = ["data-ready"];
    new MutationObserver(resolve).observe(document.documentElement, { attributeFilter });
  });
  const pyodide = importScript(urls["interpreter.js"]).then(({ started }) => started);
  return Promise.race([failed, Promise.all([emscripten, page, pyodide, startPyScript(), ready])]);
}
