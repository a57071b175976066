import binaryen from "binaryen";

// What Pyodide uses already. Allowed more, Binaryen could write what an older Safari cannot run.
const FEATURES =
  binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt |
  binaryen.Features.CallIndirectOverlong |
  binaryen.Features.ExceptionHandling |
  binaryen.Features.Multivalue |
  binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt |
  binaryen.Features.ReferenceTypes |
  binaryen.Features.SignExt;

/**
 * The WebAssembly with only these exports, and without the code that just the others reached.
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {Set<string>} needed
 */
export function shrunk(wasm, needed) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
    if (!needed.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  if (!module.validate()) throw new Error("Pyodide needs more: add to FEATURES in shrink.js.");
  return module.emitBinary();
}
