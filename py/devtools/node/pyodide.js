// Runs one function of inside.py in Pyodide, whose bytecode no other Python can write.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { task, mounts, stdlib, options } = await json(process.stdin);
// A fixed hash seed keeps the bytecode, and so the files' names, the same from build to build.
// Column numbers only serve to underline source lines, which are not shipped; line numbers stay.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL: stdlib, env });
  // Enough of a page for the `pyscript` package to be imported, if the app asks for it.
  globalThis.document = {};
  pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
  const absent = { lazy_py_modules: {}, js_modules: {}, storage: {}, workers: {} };
  pyodide.registerJsModule("polyscript", { config: {}, ...absent });
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  pyodide.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));
  pyodide.runPython(`${task}(**options)`, { locals: pyodide.toPy({ options }) });
  console.log("null");
} catch (error) {
  console.error(error.message); // left to Node, it would come with a megabyte of minified source
  process.exitCode = 1;
}
