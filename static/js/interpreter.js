// The interpreter that pyscript.toml names: Pyodide with our files, from a snapshot if there is one.
// It starts as soon as this module loads, with what start.js or the snapshot's maker has provided.
import { loadPyodide as load } from "pyodide";
import { readImage } from "./snapshot/image.js";

export { version } from "pyodide";

const boot = globalThis.ashneonBoot;
const HOME = "/home/pyodide";
const extensionPath = `${HOME}/${EXTENSION}`;

async function start(fail) {
  const snapshot = await boot.snapshot;
  const image = snapshot && readImage(snapshot);
  const [create, wasm, extension] = await Promise.all([
    boot.emscripten,
    boot.files["pyodide.asm.wasm"],
    boot.files["msgspec.wasm"],
    boot.files["stdlib.zip"], // without it, Pyodide would carry on
  ]);
  // Pyodide would only log a failure here, and wait for ever.
  boot.instantiate = (imports) =>
    WebAssembly.instantiate(wasm, imports).then(
      (instance) => ({ module: wasm, instance }),
      (error) => new Promise(() => fail(error)),
    );

  function addFiles(emscripten) {
    const { FS } = emscripten;
    FS.mkdirTree(extensionPath.slice(0, extensionPath.lastIndexOf("/")));
    // Linked before Python runs, the extension lies at the same addresses in every start, which a
    // snapshot depends on. Python only has to find a file of its name.
    FS.writeFile(extensionPath, "");
    emscripten.preloadedWasm[extensionPath] = emscripten.loadWebAssemblyModule(extension, {}, extensionPath, {});
  }

  const pyodide = await load({
    indexURL: "./", // unused, but Pyodide would guess it from a stack trace
    lockFileContents: { info: RUNTIME_INFO, packages: {} },
    env: { HOME, LANG: "C.UTF-8" }, // or it would be the browser's language of the day
    _makeSnapshot: boot.makingSnapshot,
    _loadSnapshot: image?.header,
    async createPyodideModule(settings) {
      settings.preRun.push(addFiles);
      const emscripten = await create(settings);
      image?.fill(emscripten);
      return emscripten;
    },
  });
  const packed = pyodide.pyimport("packed");
  if (!image) {
    pyodide.FS.writeFile(`${HOME}/app.pack`, await boot.files["app.pack"], { canOwn: true });
    packed.add_app();
  }
  packed.write_data();
  packed.destroy();
  await boot.page; // main.py needs it
  return pyodide;
}

export const started = new Promise((resolve, reject) => start(reject).then(resolve, reject));

// start.js reports a failure. PyScript is left waiting.
export const loadPyodide = () => started.catch(() => new Promise(() => {}));
