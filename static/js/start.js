// Starts Pyodide and PyScript side by side, and settles when the app is ready or cannot be.
import { compile, download, importScript, loadScript } from "./download.js";
import { inflated } from "./inflate.js";

export async function startPython({ urls, sizes }, painted, onProgress) {
  const { responses, finished } = download(urls, sizes, onProgress);
  // Taking in the WebAssembly would hold up the first frame.
  const wasm = painted.then(() => responses["pyodide.asm.wasm"]).then(compile);
  try {
    await Promise.all([
      finished.then(() => onProgress(1)),
      wasm,
      painted.then(() => runScripts(urls, responses, wasm)),
    ]);
  } catch (error) {
    await finished; // a failed download is the cause of whatever else went wrong
    throw error;
  }
}

function runScripts(urls, responses, wasm) {
  const emscripten = loadScript(urls["pyodide.asm.js"]).then(() => window.pyodideAsm.default);
  const page = importScript(urls["page.js"]);
  let fail;
  const failed = new Promise((_resolve, reject) => (fail = reject));
  // PyScript leaves its failures unhandled. So do browser extensions, and theirs stop nothing.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (Object.values(urls).some((url) => `${reason?.stack}`.includes(url))) fail(reason);
  });

  // Given a broken file, Pyodide and PyScript would carry on without it. They are left waiting.
  const stop = (error) => new Promise(() => fail(error));
  const files = {};
  for (const [name, response] of Object.entries(responses)) {
    files[name] = name.endsWith(".zip") ? response.then(inflated).catch(stop) : response;
  }

  // For interpreter.js. The build also points Pyodide's and PyScript's own calls here.
  Object.assign(ashneonBoot, {
    emscripten,
    page,
    // They ask for each file by its plain name.
    fetch: (url) => files[`${url}`.split("/").pop()],
    async instantiate(_response, imports) {
      const module = await wasm;
      // Pyodide would only log a failure here, and wait for ever.
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(fail) };
    },
  });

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
