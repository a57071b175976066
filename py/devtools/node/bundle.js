// Bundles the scripts and styles, and prints each output with the files that went into it.
import { json } from "node:stream/consumers";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { patchPyodide, trimPyScript } from "./patches.js";

const { styles, runtime, runtimeInfo, extension } = await json(process.stdin);
const common = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  outdir: "assets",
  legalComments: "none", // licences.txt has them in full
  logLevel: "warning",
};
const modern = { ...common, format: "esm", target: "es2022" };

const results = await Promise.all([
  // Old syntax, so that a browser too old for the app can still say so.
  build({
    ...common,
    entryPoints: ["static/js/boot.js"],
    target: "es2017",
    supported: { "dynamic-import": true },
  }),
  build({ ...modern, entryPoints: ["static/js/page.js", "static/js/qr.js"] }),
  build({ ...common, entryPoints: ["static/js/snapshot/maker.js"] }),
  // Chrome keeps a classic script compiled, and with this banner all of it.
  build({
    ...common,
    stdin: { contents: 'import create from "./pyodide.asm.mjs"; self.pyodideAsm = create;', resolveDir: runtime },
    outdir: undefined,
    outfile: "assets/pyodide.asm.js",
    banner: { js: "//# allFunctionsCalledOnLoad" },
    plugins: [patchPyodide],
    define: { "import.meta.url": "location.href" },
    external: ["node:*", "ws"],
    logLevel: "error",
  }),
  build({
    ...modern,
    entryPoints: ["static/js/interpreter.js"],
    define: { RUNTIME_INFO: JSON.stringify(runtimeInfo), EXTENSION: JSON.stringify(extension) },
    plugins: [patchPyodide],
    external: ["node:*", "ws"],
  }),
  build({
    ...modern,
    entryPoints: { pyscript: "./node_modules/@pyscript/core/src/core.js" },
    plugins: [trimPyScript()],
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
