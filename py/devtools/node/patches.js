// Our changes to Pyodide and PyScript, as plugins of esbuild. A build fails unless each finds its place.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";

const WATCHER = "polyscript/esm/index.js";

const PATCHES = {
  "pyodide.asm.mjs": [
    // Pyodide has two small modules that use WebAssembly GC, each with a fallback in JavaScript.
    // WebKit on iOS 18 accepts such modules and then crashes the tab (WebKit bug 293113).
    // Pyodide itself kept iOS on the fallbacks until 314.0.7.
    {
      purpose: "keeps iOS off the WebAssembly GC trampoline",
      place: /function getPyEMTrampolinePtr\(\)\{/g,
      text: "$&if(ashneonBoot.onIos)return 0;",
    },
    // Linking compiles a small module for each of 274 OpenGL functions, which Python never calls.
    {
      purpose: "leaves OpenGL unlinked",
      place: /if\(!value&&!entry\.required(?=\)\{entry\.value=0;)/g,
      text: '$&||symName.startsWith("emscripten_gl")',
    },
    // A snapshot expects Python to hold the JavaScript objects of Pyodide's event loop, which
    // sitecustomize.py defers.
    {
      purpose: "lets a snapshot do without the event loop",
      place: /(API\.config\.jsglobals,API\.public_api),API,\w+,API,\{\}\]/g,
      text: "$1]",
    },
  ],
  // PyScript would search every element that a tap adds for scripts and `py-` attributes.
  [WATCHER]: [
    {
      purpose: "stops watching the page once the app runs",
      place: /const mo = new MutationObserver\(\(records\) => \{/g,
      text: '$& if (document.documentElement.hasAttribute("data-ready")) return mo.disconnect();',
    },
  ],
  "pyodide.mjs": [
    // Pyodide would fetch its files itself, late, by fixed names, and with no word of progress.
    {
      purpose: "drops the request for the WebAssembly",
      place: /\w+\(\w+\+"pyodide\.asm\.wasm"\)/g,
      text: "{response:true}",
    },
    {
      purpose: "hands over the WebAssembly",
      place: /WebAssembly\.instantiateStreaming\(\w+,/g,
      text: "ashneonBoot.instantiate(",
    },
    {
      purpose: "hands over the standard library",
      place: /\w+\(\w+\)(?=;return async \w+=>\{\w+\.API\.pyVersionTuple=)/g,
      text: 'ashneonBoot.files["stdlib.zip"]',
    },
    {
      purpose: "keeps iOS off the WebAssembly GC error marker",
      place: /try\{let \w+=await WebAssembly\.compile\(/g,
      text: "if(ashneonBoot.onIos)return;$&",
    },
  ],
};

export function patched(file, source) {
  for (const { purpose, place, text } of PATCHES[file]) {
    if (source.match(place)?.length !== 1) {
      throw new Error(`${file} has changed: mend the patch in patches.js that ${purpose}.`);
    }
    source = source.replace(place, text);
  }
  return source;
}

export const patchPyodide = {
  name: "patch Pyodide",
  setup({ onLoad, onEnd }) {
    let found = false;
    onLoad({ filter: /pyodide(\.asm)?\.mjs$/ }, async ({ path }) => {
      found = true;
      return { contents: patched(basename(path), await readFile(path, "utf8")) };
    });
    onEnd(() => ({ errors: found ? [] : [{ text: "Pyodide's script has moved, and was not patched." }] }));
  },
};

// Files of PyScript, and what we ship in their place.
const STUBS = {
  // The editor, the terminal and a zip reader, which need packages that we do not install.
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default null",
  "@pyscript/core/src/plugins/donkey.js": "export default null",
  "polyscript/esm/3rd-party/zip.js": "export default null",
  // A copy of itself for workers, and a list of the packages that Pyodide could download.
  "polyscript/esm/worker/xworker.js": "export default null",
  "polyscript/esm/interpreter/pyodide_graph.js": "export default {}",
  // Its Python, which it would compile at every start. The build treats it as any library.
  "@pyscript/core/src/stdlib/pyscript.js": "export default {}",
  // Its stores in IndexedDB. We use none, and they stop it starting where storage is blocked.
  "idb-map/index.js": "export default class {}",
  "idb-map/sync.js": "export default class { sync() {} close() {} }",
};

export const trimPyScript = (stubs = STUBS) => ({
  name: "trim PyScript",
  setup({ onLoad, onEnd }) {
    const unused = new Set([...Object.keys(stubs), WATCHER]);
    for (const [file, contents] of Object.entries(stubs)) {
      onLoad({ filter: new RegExp(`${file.replaceAll("/", ".")}$`) }, () => (unused.delete(file), { contents }));
    }
    onLoad({ filter: /polyscript.esm.index\.js$/ }, async ({ path }) => {
      unused.delete(WATCHER);
      return { contents: patched(WATCHER, await readFile(path, "utf8")) };
    });
    const complain = (file) => ({ text: `PyScript no longer loads ${file}: mend its stub in patches.js.` });
    onEnd(() => ({ errors: [...unused].map(complain) }));
  },
});
