// The interpreter that pyscript.toml names: Pyodide with our precompiled standard library.
// It starts as soon as this module loads, without waiting for PyScript to ask.
import { loadPyodide as load } from "pyodide";

export { version } from "pyodide";

const { emscripten, page } = globalThis.ashneonBoot;

export const started = load({
  indexURL: "./", // unused, but Pyodide would guess it from a stack trace
  stdLibURL: "./stdlib.zip",
  lockFileContents: { info: RUNTIME_INFO, packages: {} },
  createPyodideModule: async (settings) => (await emscripten)(settings),
}).then(async (pyodide) => {
  await page; // main.py needs it
  pyodide.unpackArchive = (buffer) => unpack(buffer, pyodide.FS);
  return pyodide;
});

export const loadPyodide = () => started;

// Pyodide's own unpacking imports zipfile, shutil and tempfile. Our zips arrive inflated,
// so their files can be handed over as they lie.
function unpack(buffer, FS) {
  const FILE_HEADER = 0x04034b50;
  const zip = new DataView(buffer);
  const text = new TextDecoder();
  for (let at = 0; zip.getUint32(at, true) === FILE_HEADER; ) {
    const size = zip.getUint32(at + 18, true);
    const nameLength = zip.getUint16(at + 26, true);
    const start = at + 30 + nameLength + zip.getUint16(at + 28, true);
    const path = `${FS.cwd()}/${text.decode(new Uint8Array(buffer, at + 30, nameLength))}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(buffer, start, size), { canOwn: true });
    at = start + size;
  }
}
