// A worker that starts a Python of its own, loads the app into it, and stores its memory.
// Workers have no localStorage, so nothing of the user's can get inside.
import { writeImage } from "./image.js";
import { store } from "./shelf.js";

async function make({ urls, compiled, onIos, address }) {
  const bytes = async (name) => new Uint8Array(await (await fetch(urls[name])).arrayBuffer());
  importScripts(urls["pyodide.asm.js"]); // reading it as a module would drop the page's compiled copy
  globalThis.ashneonBoot = {
    makingSnapshot: true,
    onIos,
    emscripten: globalThis.pyodideAsm,
    files: { ...compiled, "stdlib.zip": bytes("stdlib.zip"), "app.pack": bytes("app.pack") },
  };
  const pyodide = await (await import(urls["interpreter.js"])).started;
  pyodide.runPython("import snapshot");
  await store(address, await writeImage(pyodide).arrayBuffer());
}

onmessage = ({ data }) => make(data).then(() => postMessage(null), (error) => postMessage(`${error}`));
