// Writes Pyodide's WebAssembly and its script, both trimmed, into a folder.
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { shrunk } from "./shrink.js";

const { folder, extension } = await json(process.stdin);
const stock = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);
const wasm = stock("pyodide.asm.wasm");
const script = stock("pyodide.asm.mjs", "utf8");

// Pyodide exports all of CPython and libc for any extension, and links each name at every start.
// Those stay that a script mentions, or that the interpreter or our one extension imports.
const LINKING = /var [\w$,]+;function assignWasmExports\(wasmExports\)\{([^{}]+)\}/;
const [linking, assignments] = LINKING.exec(script) ?? [];
if (!linking) throw new Error("pyodide.asm.mjs has changed: mend LINKING in runtime.js.");
const mentioned = new Set((script.replace(linking, "") + stock("pyodide.mjs", "utf8")).match(/[\w$]+/g));
const modules = [wasm, readFileSync(extension)].map((bytes) => new WebAssembly.Module(bytes));
for (const { name } of modules.flatMap(WebAssembly.Module.imports)) mentioned.add(name);
const exported = WebAssembly.Module.exports(modules[0]).map(({ name }) => name);
const needed = new Set(exported.filter((name) => mentioned.has(name) || mentioned.has(`_${name}`)));
const kept = assignments.split(";").filter((line) => needed.has(/wasmExports\["(.+?)"\]/.exec(line)[1]));
const variables = kept.flatMap((line) => line.match(/[\w$]+(?==)/g));
const trimmed = `var ${variables};function assignWasmExports(wasmExports){${kept.join(";")}}`;

writeFileSync(`${folder}/pyodide.asm.mjs`, script.replace(linking, () => trimmed));
writeFileSync(`${folder}/pyodide.asm.wasm`, shrunk(wasm, needed));
console.log("null");
