// Bundles the scripts and styles, and prints each output with the files that went into it.
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { patched } from "./patches.js";

const { styles, runtimeInfo } = await json(process.stdin);
const common = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  outdir: "assets",
  legalComments: "none", // licences.txt has them in full
  logLevel: "warning",
};
const runtime = {
  ...common,
  format: "esm",
  target: "es2022",
  // Pyodide and PyScript get the files that boot.js is already downloading.
  define: {
    fetch: "ashneonBoot.fetch",
    "WebAssembly.instantiateStreaming": "ashneonBoot.instantiate",
    RUNTIME_INFO: JSON.stringify(runtimeInfo),
  },
};

// Parts of PyScript, and what we ship in their place.
const PYSCRIPT_PARTS = [
  // The editor, the terminal and the other plugins.
  [/@pyscript.core.src.plugins\.js$/, "export default {}"],
  [/@pyscript.core.src.plugins.(codemirror|donkey)\.js$/, "export default null"],
  // Its Python, which it would compile at every start. The build treats it as any library.
  [/@pyscript.core.src.stdlib.pyscript\.js$/, "export default {}"],
  // The source of its web worker.
  [/polyscript.esm.worker.xworker\.js$/, "export default null"],
  // Readers of TOML, of MicroPython's zips and of `packages`; index.html needs none of them.
  [/polyscript.esm.(3rd-party.\w+|interpreter.pyodide_graph)\.js$/, "export default null"],
  // Its stores in IndexedDB. We use none, and they stop it starting where storage is blocked.
  [/idb-map.(index|sync)\.js$/, "export default class { sync() {} close() {} }"],
];
const trimPyScript = {
  name: "trim PyScript",
  setup({ onLoad }) {
    for (const [filter, contents] of PYSCRIPT_PARTS) onLoad({ filter }, () => ({ contents }));
  },
};

const patchPyodide = {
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

const results = await Promise.all([
  // Old syntax, so that a browser too old for the app can still say so.
  build({
    ...common,
    entryPoints: ["static/js/boot.js"],
    target: "es2017",
    supported: { "dynamic-import": true },
  }),
  build({ ...common, format: "esm", target: "es2022", entryPoints: ["static/js/page.js", "static/js/qr.js"] }),
  // As a classic script, Chrome compiles this once, when the service worker stores it.
  build({
    ...common,
    entryPoints: ["./node_modules/pyodide/pyodide.asm.mjs"],
    globalName: "pyodideAsm",
    plugins: [patchPyodide],
    define: { "import.meta.url": "location.href" },
    external: ["node:*", "ws"],
    logLevel: "error",
  }),
  build({
    ...runtime,
    entryPoints: ["static/js/interpreter.js"],
    plugins: [patchPyodide],
    external: ["node:*", "ws"],
  }),
  build({
    ...runtime,
    entryPoints: { pyscript: "./node_modules/@pyscript/core/src/core.js" },
    plugins: [trimPyScript],
    logLevel: "error",
  }),
  build({ ...common, entryPoints: ["static/js/sw.js"] }),
  build({
    ...common,
    stdin: { contents: styles, loader: "css", resolveDir: resolve(".") },
    outdir: undefined,
    outfile: "assets/styles.css",
    target: ["safari16.4", "chrome112", "firefox121"],
    loader: { ".woff2": "file", ".svg": "dataurl" },
  }),
]).catch(() => process.exit(1));

const files = results
  .flatMap(({ outputFiles }) => outputFiles)
  .map(({ path, contents }) => [basename(path), Buffer.from(contents).toString("base64")]);
const inputs = results
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap((output) => Object.keys(output.inputs));
console.log(JSON.stringify({ files: Object.fromEntries(files), inputs }));
